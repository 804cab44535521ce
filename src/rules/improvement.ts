import { TERRIBLE, type Rank } from "./ladder.ts";
import type { Points } from "./points.ts";
import type { SkillKind } from "./skills.ts";

const cover = (points: number): Points => ({ mission: 0, cover: points });
const mission = (points: number): Points => ({ mission: points, cover: 0 });
const both = (mission: number, cover: number): Points => ({ mission, cover });

/** By the rank entered, from Terrible (a new skill) to Superb. */
const PRICES: Record<SkillKind | "attribute", (Points | null)[]> = {
  attribute: [null, both(1, 1), both(1, 2), both(2, 2), both(2, 3), both(3, 3), both(4, 4)],
  hobby: [2, 1, 1, 2, 2, 3, 3].map(cover),
  profession: [4, 1, 2, 3, 4, 5, 6].map(cover),
  specialty: [8, 2, 4, 6, 8, 10, 12].map(mission),
};

/** The price of entering `rank`, or null where the ladder ends. */
export const priceOfRank = (trait: SkillKind | "attribute", rank: Rank): Points | null =>
  PRICES[trait][rank - TERRIBLE] ?? null;
