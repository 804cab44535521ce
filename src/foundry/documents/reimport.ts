// Foundry imports over a document by replacing it. One that is in play takes the new text and keeps the rest.
import { wasPlayed } from "./play-state.ts";
import type { ActorSource, ActorType, ItemSource } from "./sources.ts";

const KEPT: Record<ActorType, string[]> = {
  character: ["attributes", "cover", "bank", "notes", "exit"],
  contact: ["met", "holder", "burned", "rewardPaid"],
  mission: ["status", "layers", "nodes", "links", "playerNotes"],
};

/** A file may give the same card another id, so a card is also known by its name. */
function mergedItems(existing: ItemSource[], incoming: ItemSource[]): ItemSource[] {
  const unmatched = new Set(incoming);
  const take = (test: (other: ItemSource) => boolean) => {
    const match = [...unmatched].find(test);
    if (match) unmatched.delete(match);
    return match;
  };
  const byId = existing.map((item) => take((other) => other._id === item._id));
  const merged = existing.map((item, index) => {
    const match = byId[index] ?? take((other) => other.type === item.type && other.name === item.name);
    return match && !wasPlayed(item) && !item.system.revealed ? { ...match, _id: item._id } : item;
  });
  return [...merged, ...unmatched];
}

/** What to store when `incoming` is imported over `existing`, which is in play. No card is removed. */
export function reimported(existing: ActorSource, incoming: ActorSource): ActorSource {
  if (incoming.type !== existing.type) return existing;
  const kept = Object.fromEntries(KEPT[existing.type].map((field) => [field, existing.system[field]]));
  return {
    ...incoming,
    system: { ...incoming.system, ...kept },
    // A spy's spent cards must not come back, nor its skills lose what they gained.
    items: existing.type === "character" ? existing.items : mergedItems(existing.items, incoming.items),
    ownership: existing.ownership,
  };
}
