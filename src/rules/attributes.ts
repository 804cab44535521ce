import { LADDER, NOTHING, type Rank } from "./ladder.ts";

export const ATTRIBUTES = ["athletics", "charm", "wits"] as const;
export type AttributeName = (typeof ATTRIBUTES)[number];

/** `rank` is the unhurt rank; `damage` counts the steps lost. */
export interface Attribute {
  rank: Rank;
  damage: number;
}
export type Attributes = Record<AttributeName, Attribute>;
export type Spread = Record<AttributeName, Rank>;

export const ATTRIBUTE_POINTS = 10;

export const attributeCost = (rank: Rank): number => rank - NOTHING;

export const spreadCost = (spread: Spread): number =>
  ATTRIBUTES.reduce((sum, name) => sum + attributeCost(spread[name]), 0);

export const legalSpreads = (): Spread[] =>
  LADDER.flatMap((athletics) =>
    LADDER.flatMap((charm) => LADDER.map((wits) => ({ athletics, charm, wits }))),
  ).filter((spread) => spreadCost(spread) === ATTRIBUTE_POINTS);

export const currentRank = ({ rank, damage }: Attribute): Rank => Math.max(NOTHING, rank - damage);

export const isAtNothing = (attribute: Attribute): boolean => currentRank(attribute) === NOTHING;

/** Every roll loses one for each Attribute at nothing. */
export const penalty = ({ athletics, charm, wits }: Attributes): number =>
  Number(isAtNothing(athletics)) + Number(isAtNothing(charm)) + Number(isAtNothing(wits));

export const isDead = (attributes: Attributes): boolean => penalty(attributes) === ATTRIBUTES.length;

/** Damage past nothing is lost, so that one healed rank always brings the Attribute back. */
export const withDamage = ({ rank }: Attribute, damage: number): Attribute => ({
  rank,
  damage: Math.max(0, Math.min(damage, rank - NOTHING)),
});
