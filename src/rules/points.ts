export const CURRENCIES = ["mission", "cover"] as const;
export type Currency = (typeof CURRENCIES)[number];

/** An amount in both currencies: a reward or a price. */
export type Points = Record<Currency, number>;

/** An amount in one currency: a bid or an overbid. */
export interface Stake {
  points: number;
  currency: Currency;
}

export const STARTING_COVER = 5;
export const POOL_PER_PLAYER = 5;
export const DEFAULT_BURN_VALUE = 3;
export const HEALING_PRICE: Points = { mission: 1, cover: 1 };

export const otherCurrency = (currency: Currency): Currency => (currency === "cover" ? "mission" : "cover");

/** Each paid player's share of the pool, rounded up. */
export const share = (pool: number, players: number): number => (players ? Math.ceil(pool / players) : 0);

/** The Cover that a true Secret buys in a crisis. */
export const tradeValue = (dice: number): number => Math.max(1, dice);
