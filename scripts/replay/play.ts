import { plainSeal } from "../../src/table/memory-table.ts";
import { LocalTable } from "../simulation/local-table.ts";
import { differences, observe } from "./observe.ts";
import type { Scenario } from "./scenario.ts";
import { GM, openingCommands, preparedWorld } from "./set-up.ts";
import { playStep } from "./steps.ts";

function openTable(scenario: Scenario): LocalTable {
  const table = new LocalTable(preparedWorld(scenario, plainSeal));
  for (const build of openingCommands(scenario)) {
    const command = build(table.world);
    const decision = table.send(GM, command);
    if (!decision.ok)
      throw new Error(`the set-up was refused (${decision.refusal.reason}): ${JSON.stringify(command)}`);
  }
  // The set-up is not a step, so undo must not reach it.
  table.steps.length = 0;
  return table;
}

/** Plays until a step differs, and returns that step's differences. Steps are numbered from 1. */
export function playScenario(scenario: Scenario): string[] {
  const table = openTable(scenario);
  for (const [index, step] of scenario.steps.entries()) {
    const label = `step ${index + 1} (${step.do})`;
    try {
      const { refusal, events } = playStep(table, step);
      const actual: Record<string, unknown> = {
        refused: refusal !== undefined,
        ...observe(table.world, events),
      };
      // What a step leaves out is not compared, but it is expected to be accepted unless it says otherwise.
      const expected = { ...actual, refused: false, ...step.expect };
      const found = differences(expected, actual);
      if (found.length > 0)
        return found.map((line) => `${label}: ${line}${refusal ? ` [refused: ${refusal.reason}]` : ""}`);
    } catch (error) {
      return [`${label}: ${(error as Error).message}`];
    }
  }
  return [];
}
