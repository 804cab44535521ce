import type { Command } from "../../table/commands.ts";
import { decide } from "../../table/decide.ts";
import type { GameEvent } from "../../table/events.ts";
import type { World } from "../../table/world.ts";

export const REFEREE = "referee";

/** A world in which a GM sends every command, and hidden values are plain numbers. */
export class SimulatedTable {
  world: World;
  /** The kinds of event that have happened. */
  readonly seen = new Set<GameEvent["type"]>();
  #commands = 0;
  readonly #prefix: string;

  /** `prefix` keeps the ids of its new cards apart from those of the table that it goes on from. */
  constructor(world: World, prefix: string) {
    this.world = world;
    this.#prefix = prefix;
  }

  /** The events, or null if the rules refuse it. */
  try(command: Command): GameEvent[] | null {
    const id = `${this.#prefix}${this.#commands++}-`;
    const decision = decide(this.world, command, { id, sender: REFEREE, open: Number });
    if (!decision.ok) return null;
    this.world = decision.world;
    for (const { type } of decision.events) this.seen.add(type);
    return decision.events;
  }

  /** For what the policy has made sure is allowed, so that a slip in it cannot skew a forecast unseen. */
  do(command: Command): GameEvent[] {
    const events = this.try(command);
    if (!events) throw new Error(`The rules refused the forecast's ${JSON.stringify(command)}.`);
    return events;
  }
}
