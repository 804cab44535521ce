import * as v from "valibot";
import { CommandSchema, type Command } from "../../src/table/commands.ts";
import { decide } from "../../src/table/decide.ts";
import type { Decision, Step } from "../../src/table/decision.ts";
import type { Id, Sealed } from "../../src/table/records.ts";
import type { World } from "../../src/table/world.ts";

/** With one table and nobody to hide from, a seal is just the number. */
export const plainSeal = (value: number): Sealed => String(value);

/** A world in memory that takes commands as the writer does, and keeps the steps for undo. */
export class LocalTable {
  world: World;
  readonly steps: Step[] = [];
  #sent = 0;

  constructor(world: World) {
    this.world = world;
  }

  /** What would happen, with nothing changed. */
  ask(sender: Id, command: Command): Decision {
    const parsed = v.safeParse(CommandSchema, command);
    if (!parsed.success)
      return { ok: false, refusal: { reason: "malformed", data: { problem: parsed.issues[0].message } } };
    const id = `c${String(++this.#sent).padStart(11, "0")}0000`;
    const open = (seal: Sealed) => (/^-?\d+$/.test(seal) ? Number(seal) : null);
    return decide(this.world, parsed.output, { id, sender, open, lastStep: this.steps.at(-1) });
  }

  send(sender: Id, command: Command): Decision {
    const decision = this.ask(sender, command);
    if (!decision.ok) return decision;
    this.world = decision.world;
    if (decision.undid) this.steps.pop();
    if (decision.step) this.steps.push(decision.step);
    return decision;
  }
}
