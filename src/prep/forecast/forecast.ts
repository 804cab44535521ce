import { Random } from "../random.ts";
import { itinerary } from "./itinerary.ts";
import { playOnce, type Result } from "./play.ts";
import { setUp, type Scenario } from "./set-up.ts";

export const PLAYS = 1000;

export const CHANCES = ["success", "crisis", "blown", "death"] as const;

/** The chances run from 0 to 1. Those of a crisis, a blown cover and a death are for at least one spy. */
export interface Forecast extends Record<(typeof CHANCES)[number], number> {
  plays: number;
  /** The mean, and the range that holds eight plays in ten. */
  rolls: { mean: number; low: number; high: number };
  /** Each player's mean share, counting a failed mission as nothing. */
  share: number;
}

export interface ForecastOptions {
  plays?: number;
  seed?: string;
  /** Called twenty times or so, with the share of the plays that is done. */
  onProgress?: (done: number) => void;
}

/** Plays the mission through `decide`. The scenario needs a living spy, and plain numbers for its seals. */
export function forecast(scenario: Scenario, options: ForecastOptions = {}): Forecast {
  const { plays = PLAYS, seed = "", onProgress } = options;
  const world = setUp(scenario);
  const stops = itinerary(scenario.mission, scenario.contacts);
  const random = new Random(`${seed}/forecast`);
  const results: Result[] = [];
  while (results.length < plays) {
    results.push(playOnce(world, stops, random));
    if (results.length % Math.ceil(plays / 20) === 0) onProgress?.(results.length / plays);
  }
  const mean = (key: keyof Result) => results.reduce((sum, result) => sum + Number(result[key]), 0) / plays;
  const lengths = results.map(({ rolls }) => rolls).sort((a, b) => a - b);
  const at = (part: number) => lengths[Math.floor(plays * part)] ?? 0;
  return {
    plays,
    success: mean("success"),
    crisis: mean("crisis"),
    blown: mean("blown"),
    death: mean("death"),
    rolls: { mean: mean("rolls"), low: at(0.1), high: at(0.9) },
    share: mean("share"),
  };
}
