import { FUDGE_DICE } from "./dice.ts";

export interface Odds {
  wins: number;
  outOf: number;
}

/** Adds one die to a count of ways to reach each sum; `sides` counts its ways from its lowest value up. */
function addDie(ways: number[], sides: number[]): number[] {
  const next = new Array<number>(ways.length + sides.length - 1).fill(0);
  ways.forEach((count, sum) =>
    sides.forEach((weight, value) => (next[sum + value] = (next[sum + value] ?? 0) + count * weight)),
  );
  return next;
}

const known = new Map<number, number[]>();

function waysToRoll(netDice: number): number[] {
  let ways = known.get(netDice);
  if (ways) return ways;
  ways = [1];
  for (let die = 0; die < FUDGE_DICE; die++) ways = addDie(ways, [1, 1, 1]);
  for (let die = 0; die < Math.abs(netDice); die++) ways = addDie(ways, netDice > 0 ? [2, 1] : [1, 2]);
  known.set(netDice, ways);
  return ways;
}

/** The ways to meet a target, out of all equally likely rolls. Negative `netDice` are Vampire dice. */
export function odds(netDice: number, rankMinusTarget: number): Odds {
  const lowest = -FUDGE_DICE + Math.min(netDice, 0);
  let wins = 0;
  let outOf = 0;
  waysToRoll(netDice).forEach((count, index) => {
    outOf += count;
    if (lowest + index + rankMinusTarget >= 0) wins += count;
  });
  return { wins, outOf };
}

/** The same as a fraction from 0 to 1. */
export function chance(netDice: number, rankMinusTarget: number): number {
  const { wins, outOf } = odds(netDice, rankMinusTarget);
  return wins / outOf;
}
