// `game.system.api`, for macros and modules.
import { practiceRoll } from "./dice/rolls.ts";
import { currentWorld } from "./live-world.ts";
import { ask, send } from "./play.ts";
import { openSeal, sealValue } from "./seals/vault.ts";

export const api = {
  /** The game as plain records. Do not change them: send a command. */
  world: currentWorld,
  /** What the rules would say to a command from this user. It changes nothing. */
  ask,
  /** Carries out a command. Resolves to `{ok: true}` or `{ok: false, refusal}`, and never rejects. */
  send,
  /** Seals a hidden value, such as a ruling's target. */
  seal: sealValue,
  /** Opens a seal for a GM. Null for a player, or when this browser lacks the key. */
  open: openSeal,
  /** Posts a roll with no stakes. */
  practiceRoll,
};

export function registerApi(): void {
  Object.assign(game.system, { api });
}
