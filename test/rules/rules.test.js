import { expect, test } from "vitest";
import { legalSpreads } from "../../src/rules/attributes.ts";
import { diceFit } from "../../src/rules/dice.ts";
import { priceOfRank } from "../../src/rules/improvement.ts";
import { LADDER, rankName } from "../../src/rules/ladder.ts";
import { odds } from "../../src/rules/odds.ts";
import expectedOdds from "../fixtures/odds.json";

test("the odds are exactly those computed apart from the product", () => {
  expect(expectedOdds.length).toBeGreaterThan(100);
  for (const { netDice, rankMinusTarget, wins, outOf } of expectedOdds) {
    expect(odds(netDice, rankMinusTarget), `${netDice} dice at ${rankMinusTarget}`).toEqual({ wins, outOf });
  }
});

test("totals beyond the ladder are named, not clamped", () => {
  expect([-4, -3, 0, 3, 4].map(rankName)).toEqual([
    "subTerrible",
    "terrible",
    "fair",
    "superb",
    "transSuperb",
  ]);
});

test("there are 33 legal spreads", () => {
  expect(legalSpreads()).toHaveLength(33);
});

test.each([
  ["attribute", "- 1+1 1+2 2+2 2+3 3+3 4+4 -"],
  ["hobby", "0+2 0+1 0+1 0+2 0+2 0+3 0+3 -"],
  ["profession", "0+4 0+1 0+2 0+3 0+4 0+5 0+6 -"],
  ["specialty", "8+0 2+0 4+0 6+0 8+0 10+0 12+0 -"],
])("each rank of a %s has the book's price", (trait, prices) => {
  const found = [...LADDER, 4].map((rank) => priceOfRank(trait, rank));
  expect(found.map((price) => (price ? `${price.mission}+${price.cover}` : "-")).join(" ")).toBe(prices);
});

test.each([
  [[1, 0, -1, 0], [1, 0], 2, true],
  [[1, 0, -1, 0], [-1], -1, true],
  [[1, 2, 3, 1], [], 0, false],
  [[0, 0, 0.5, 0], [], 0, false],
  [[0, 0, 0], [], 0, false],
  [[0, 0, 0, 0], [1], 0, false],
  [[0, 0, 0, 0], [-1], 1, false],
  [[0, 0, 0, 0], [1], -1, false],
])("Fudge dice %j with %j fit %i net dice: %s", (fudge, extra, netDice, fits) => {
  expect(diceFit({ fudge, extra }, netDice)).toBe(fits);
});
