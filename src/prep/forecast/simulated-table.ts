import type { Command } from "../../table/commands.ts";
import { decide } from "../../table/decide.ts";
import type { GameEvent } from "../../table/events.ts";
import type { World } from "../../table/world.ts";

export const REFEREE = "referee";

// One id serves every command: none is ever resent, and cards with the same few ids are quicker to copy.
const CONTEXT = { id: "forecast", sender: REFEREE, open: Number };

/** A world in which a GM sends every command, and hidden values are plain numbers. */
export class SimulatedTable {
  world: World;
  /** The kinds of event that have happened. */
  readonly seen = new Set<GameEvent["type"]>();

  constructor(world: World) {
    this.world = world;
  }

  /** The events, or null if the rules refuse it. */
  try(command: Command): GameEvent[] | null {
    const decision = decide(this.world, command, CONTEXT);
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
