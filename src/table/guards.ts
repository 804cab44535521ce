// Checks that several commands share.
import { isDead } from "../rules/attributes.ts";
import { CURRENCIES, type Points } from "../rules/points.ts";
import { refuse, Stop, type Draft } from "./draft.ts";
import { isBenched, runningMission, standing } from "./queries.ts";
import type { Character, Secret } from "./records.ts";
import { available } from "./stakes.ts";
import type { MissionRun } from "./world.ts";

export function requireAlive(draft: Draft, character: Character): void {
  draft.rule(!isDead(character.attributes), "dead", { name: character.name });
}

/** Alive and, while a mission runs, on it. */
export function requireInPlay(draft: Draft, character: Character): void {
  requireAlive(draft, character);
  draft.rule(!isBenched(draft.world, character.id), "notOnMission", { name: character.name });
}

/** In play, and not tied up by a crisis. */
export function requireFree(draft: Draft, character: Character): void {
  requireInPlay(draft, character);
  draft.rule(standing(draft.world, character) !== "crisis", "inCrisis", { name: character.name });
}

export function requireMission(draft: Draft): MissionRun {
  return runningMission(draft.world) ?? refuse("noMission");
}

export function requireNoAction(draft: Draft): void {
  if (draft.table.action) refuse("actionInProgress");
}

/** Refuses a price that cannot be met, and warns of one that takes a last point. */
export function requireAffordable(draft: Draft, character: Character, price: Points): void {
  for (const currency of CURRENCIES) {
    const needed = price[currency];
    if (needed === 0) continue;
    const has = available(draft.world, character, currency);
    const purse = currency === "cover" ? "cover" : runningMission(draft.world) ? "pool" : "bank";
    draft.rule(has >= needed, "cannotAfford", { purse, needed, has });
    if (has <= needed && purse !== "bank") draft.warn(purse === "cover" ? "lastCover" : "lastPool");
  }
}

/** Reads whether a Secret is false. A seal that will not open is never guessed. */
export function isFalse(draft: Draft, secret: Secret): boolean {
  const value = draft.context.open(secret.falsehood);
  if (value !== null) return value !== 0;
  throw new Stop({
    reason: "sealed",
    data: { name: secret.name },
    seal: { value: secret.falsehood, holds: "falsehood" },
  });
}
