import { FAIR, GOOD, type Rank } from "./ladder.ts";
import type { Stake } from "./points.ts";

export const SKILL_KINDS = ["profession", "hobby", "specialty"] as const;
export type SkillKind = (typeof SKILL_KINDS)[number];

export const STARTING_RANKS: Record<SkillKind, Rank> = { profession: GOOD, hobby: FAIR, specialty: GOOD };

export const BIDS: Record<SkillKind, Stake> = {
  profession: { points: 2, currency: "cover" },
  hobby: { points: 1, currency: "cover" },
  specialty: { points: 2, currency: "mission" },
};
