/** A step on the Fudge ladder, from Terrible (−3) to Superb (+3). Totals may lie beyond it. */
export type Rank = number;

export const RANK_NAMES = ["terrible", "poor", "mediocre", "fair", "good", "great", "superb"] as const;
export type RankName = (typeof RANK_NAMES)[number];

export const TERRIBLE = -3;
export const MEDIOCRE = -1;
export const FAIR = 0;
export const GOOD = 1;
export const SUPERB = 3;
/** The floor for a hurt Attribute, one step below Terrible. */
export const NOTHING = -4;

export const LADDER: readonly Rank[] = RANK_NAMES.map((_, index) => TERRIBLE + index);

export function rankName(total: number): RankName | "subTerrible" | "transSuperb" {
  return RANK_NAMES[total - TERRIBLE] ?? (total < TERRIBLE ? "subTerrible" : "transSuperb");
}
