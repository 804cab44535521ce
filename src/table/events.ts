// What happened, in terms that the ledger, the receipts and the recap put into words. Events carry names,
// not ids, so they still read well after a document is deleted. They never hold a hidden value.
import type { AttributeName } from "../rules/attributes.ts";
import type { Dice } from "../rules/dice.ts";
import type { Rank } from "../rules/ladder.ts";
import type { Refusal } from "./refusals.ts";
import type { CardKind, Terms } from "./world.ts";

export type Purse = "pool" | "cover" | "bank";

export type Cause =
  | "bid"
  | "overbid"
  | "exchange"
  | "healing"
  | "sale"
  | "falseSale"
  | "trade"
  | "burn"
  | "reward"
  | "joining"
  | "share"
  | "missionEnd"
  | "rest"
  | "improvement"
  | "set";

/** A roll as the whole table sees it. */
export interface RollEvent {
  type: "roll";
  /** The action's id. A later event with the same id replaces this one in chat. */
  action: string;
  character: string;
  /** The player who rolled, or for whom it was rolled. */
  player: string | null;
  who: string;
  attribute: AttributeName | null;
  intent: string;
  terms: Terms;
  /** Null, like `total`, when the GM ruled without a roll. */
  dice: Dice | null;
  total: number | null;
  /** Null while the GM has yet to judge it. */
  success: boolean | null;
  /** Null unless the world setting shows it. */
  target: Rank | null;
  /** False while it waits for the GM or for the roller's choice. */
  settled: boolean;
}

export type GameEvent =
  | RollEvent
  /** `who` is empty for the pool. */
  | { type: "points"; purse: Purse; who: string; before: number; after: number; cause: Cause }
  | {
      type: "damage" | "healed" | "attributeSet";
      who: string;
      attribute: AttributeName;
      before: Rank;
      after: Rank;
    }
  | { type: "attributeImproved"; who: string; attribute: AttributeName; after: Rank }
  | { type: "skillImproved" | "learned" | "skillSet"; who: string; skill: string; after: Rank }
  | { type: "created" | "died" | "crisis" | "blown" | "joined"; who: string }
  /** A held Secret's name is private, so these name none. */
  | { type: "extracted"; who: string; contact: string }
  | { type: "secretIssued"; who: string }
  | { type: "secretPassed"; who: string; to: string }
  | { type: "secretTakenBack"; who: string }
  | { type: "shown"; who: string; card: string; description: string; dice: number }
  | { type: "sold" | "soldFalse" | "traded" | "tradedFalse"; who: string; card: string }
  | { type: "issued" | "discarded" | "returned"; who: string; card: string }
  | { type: "passed"; who: string; to: string; card: string; kind: CardKind }
  | { type: "gearUsed" | "usesSet"; who: string; card: string; left: number }
  | { type: "acquired" | "granted" | "burned"; who: string; contact: string }
  | { type: "met" | "unmet" | "contactReset" | "contactEquipped"; contact: string }
  | { type: "started" | "succeeded" | "failed"; mission: string }
  | { type: "objectiveRevealed" | "objectiveCompleted"; objective: string }
  | { type: "linkRevealed"; from: string; to: string; label: string }
  | { type: "concealed"; what: string }
  | { type: "challengeRevealed" | "challengePassed" | "challengeFailed"; challenge: string }
  | {
      type: "challengeProgress";
      challenge: string;
      stage: number;
      successes: number;
      needed: number;
      failures: number;
      allowed: number;
    }
  | { type: "turnsSet"; who: string; before: number; after: number }
  /** The plan could no longer be carried out, so the action was cancelled at no cost. */
  | { type: "recheckFailed"; who: string; refusal: Refusal }
  | { type: "override"; refusal: Refusal }
  | { type: "retargeted" | "ruledSuccess" | "ruledFailure" | "actedFor" | "calledOff"; who: string }
  /** `revealed` is true when the step showed players something that undo cannot make them forget. */
  | { type: "undone"; step: string; revealed: boolean }
  /** A number changed outside any command. `what` is a purse or a language key's last part. */
  | { type: "edited"; who: string; what: Purse | AttributeName; before: number; after: number };

const FOR_THE_GM = new Set<GameEvent["type"]>([
  "unmet",
  "contactReset",
  "contactEquipped",
  "concealed",
  "turnsSet",
  "override",
  "retargeted",
  "recheckFailed",
  "edited",
]);

/** Whether players may read it, in chat or in a recap. */
export const isPublic = (event: GameEvent): boolean => !FOR_THE_GM.has(event.type);
