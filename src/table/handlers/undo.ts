import { dequal } from "dequal/lite";
import { setAt, valueAt, type Change } from "../changes.ts";
import type { Step } from "../decision.ts";
import { refuse, Stop, type Draft } from "../draft.ts";
import type { GameEvent } from "../events.ts";
import { requireNoAction } from "../guards.ts";
import { tokenState } from "../queries.ts";
import type { Conflict } from "../refusals.ts";
import { announce } from "../settlement.ts";
import type { World } from "../world.ts";
import type { Handlers } from "./handler.ts";

/** Events that show players something which no undo can make them forget. */
const REVEALING = new Set<GameEvent["type"]>([
  "extracted",
  "secretIssued",
  "secretPassed",
  "shown",
  "sold",
  "soldFalse",
  "traded",
  "tradedFalse",
  "met",
  "objectiveRevealed",
  "challengeRevealed",
  "linkRevealed",
]);

const reveals = (event: GameEvent): boolean =>
  event.type === "roll" ? event.terms.secret !== null : REVEALING.has(event.type);

function wasEdited(world: World, { path, before, after }: Change): boolean {
  const now = valueAt(world, path);
  // An Item that the step removed cannot be put back on an Actor that has since been deleted.
  if (valueAt(world, path.slice(0, -1)) === undefined) return true;
  return !dequal(now, after) && !dequal(now, before);
}

function describe(world: World, { path, before, after }: Change): Conflict {
  const whole = before === undefined || after === undefined;
  const nameOf = (record: unknown) => (record as { name?: string } | undefined)?.name;
  const name = nameOf(whole ? (after ?? before) : valueAt(world, path.slice(0, -1))) ?? "";
  const now = valueAt(world, path);
  const numbers = typeof now === "number" && typeof before === "number" ? { now, restored: before } : {};
  return { name, field: whole ? "" : (path.at(-1) ?? ""), ...numbers };
}

/** A card that moved is a deletion and a creation. Keeping one without the other would double it. */
const isOtherHalf = (change: Change, kept: Change): boolean =>
  change.after === undefined && kept.before === undefined && change.path.at(-1) === kept.path.at(-1);

function reopen(draft: Draft, { settled }: Step): void {
  const action = settled ?? refuse("notAnAction");
  const { user } = action;
  // A player who has queued again keeps that place, and the action goes on without the token.
  const free = user !== null && tokenState(draft.world, user) !== "queued";
  draft.setTable({
    action: { ...action, user: free ? user : null },
    held: draft.table.held.filter((other) => other !== user),
  });
  if (action.phase === "judging") announce(draft, action, action.dice, null, false);
}

export const undoHandlers: Handlers<"undo"> = {
  undo(draft, command) {
    const step = draft.context.lastStep ?? refuse("nothingToUndo");
    if (step.id !== command.step) refuse("notLatestStep");
    requireNoAction(draft);

    const { world } = draft;
    const edited = step.changes.filter((change) => wasEdited(world, change));
    if (edited.length > 0 && !command.edited) {
      throw new Stop({ reason: "editedSince", conflicts: edited.map((change) => describe(world, change)) });
    }
    const kept = command.edited === "keep" ? edited : [];
    for (const change of step.changes) {
      if (kept.some((other) => other === change || isOtherHalf(change, other))) continue;
      draft.world = setAt(draft.world, change.path, change.before);
    }
    draft.undid = step.id;
    draft.events.push({ type: "undone", step: step.id, revealed: step.events.some(reveals) });
    if (command.reopen) reopen(draft, step);
  },
};
