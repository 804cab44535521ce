// What is done to a document that arrives from outside: the sidebar, a compendium, an Adventure or a file.
import { dequal } from "dequal/lite";
import { FAIR } from "../../rules/ladder.ts";
import { currentWorld } from "../live-world.ts";
import { migrateSystem } from "../migrations/steps.ts";
import { underCurrentKey } from "../seals/current-key.ts";
import { sealValue } from "../seals/vault.ts";
import { warn } from "../warn.ts";
import { duplicateOf, isInPlay } from "./copies.ts";
import { isDuplicate } from "./origin.ts";
import { sourceOfActor } from "./records.ts";
import { reimported } from "./reimport.ts";
import { ownershipFor, tokenDefaults } from "./new-sources.ts";
import { isActorType, isItemType, type ActorSource, type ItemSource } from "./sources.ts";

/** Its hidden values go under the world's key. Any that it lacks start Fair, and true. */
export function admittedItem(item: ItemSource): ItemSource {
  if (!isItemType(item.type)) return item;
  const system = { ...migrateSystem(item.type, item.system ?? {}) };
  if (item.type === "secret" || item.type === "objective") system.rating ||= sealValue(FAIR);
  if (item.type === "secret") system.falsehood ||= sealValue(0);
  if (Array.isArray(system.stages))
    system.stages = system.stages.map((stage: { rank?: string }) => ({
      ...stage,
      rank: stage.rank || sealValue(FAIR),
    }));
  return { ...item, system: underCurrentKey(system) };
}

function isPlayed(id: string): boolean {
  const { characters, table } = currentWorld();
  return !!characters[id]?.owners.length || !!table.mission?.roster.some(({ character }) => character === id);
}

/** `replaces` is the world's Actor that it is imported over, if any. */
export function admittedActor(actor: ActorSource, replaces?: Actor): ActorSource {
  const system = isActorType(actor.type) ? migrateSystem(actor.type, actor.system) : actor.system;
  const admitted = { ...actor, system, items: actor.items.map(admittedItem) };
  if (!replaces || !isActorType(replaces.type)) return admitted;
  const existing = sourceOfActor(replaces);
  if (!isInPlay(existing, isPlayed(existing._id))) return admitted;
  warn("Documents.keptInPlay", { name: existing.name }, "info");
  return reimported(existing, admitted);
}

/** Amends an Actor that is about to be created. `source` is all of it, and `data` what its creator gave. */
export function admitNewActor(
  actor: Actor,
  source: ActorSource,
  data: Actor.CreateData,
  { keepId, byGM }: { keepId: boolean; byGM: boolean },
): void {
  const replaces = keepId && !actor.pack ? game.actors.get(source._id) : undefined;
  const isCopy = isDuplicate(actor) && !replaces;
  // A copy of a spy is not its player's second one.
  const copy = () => ({ ...duplicateOf(source), ownership: ownershipFor(source.type, [game.user.id]) });
  const admitted = admittedActor(isCopy ? copy() : source, replaces);
  for (const key of ["system", "items"] as const)
    if (!dequal(admitted[key], source[key]))
      actor.updateSource({ [key]: admitted[key] }, { recursive: false });

  // An import from a compendium arrives with its ownership cleared.
  const isChosen = "default" in (data.ownership ?? {}) && !actor._stats.compendiumSource;
  const ownership = { ...admitted.ownership, ...(!isChosen && ownershipFor(source.type)) };
  // The server may refuse the whole Actor of a player who says who else may see it.
  if (byGM && !dequal(ownership, source.ownership))
    actor.updateSource({ ownership } as object, { recursive: false });
  const unset = Object.entries(tokenDefaults(source.type)).filter(
    ([key]) => !(key in (data.prototypeToken ?? {})),
  );
  actor.updateSource({ prototypeToken: { ...Object.fromEntries(unset), actorLink: true } });
}
