import { FAIR } from "../../rules/ladder.ts";
import { sealValue } from "../seals/vault.ts";
import type { ItemSource } from "./sources.ts";

/** A card made in the sidebar has no hidden values yet: it starts Fair, and true. */
export function withSeals(item: ItemSource): ItemSource {
  const system = { ...item.system };
  if (system.rating === "") system.rating = sealValue(FAIR);
  if (system.falsehood === "") system.falsehood = sealValue(0);
  if (Array.isArray(system.stages))
    system.stages = system.stages.map((stage: { rank: string }) => ({
      ...stage,
      rank: stage.rank || sealValue(FAIR),
    }));
  return { ...item, system };
}
