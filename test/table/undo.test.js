import { expect, test } from "vitest";
import { setAt } from "../../src/table/changes.ts";
import { attribute, SampleTable, skill } from "./sample-table.js";

const edit = (t, path, value) => (t.world = setAt(t.world, path, value));

test("undo takes back a failed mission, leaves the queue, and owns up to a revealed Secret", () => {
  const t = new SampleTable();
  t.set({ of: "pool" }, 2);
  const before = t.world;
  t.act({ character: "vera", trait: skill("specialty"), secret: "lie" }, { target: "3" });
  expect(t.table.mission.status).toBe("failed");
  t.do("bob", { kind: "handIn" });
  expect(t.undo().events).toMatchObject([{ type: "undone", revealed: true }]);
  expect([t.world.characters, t.world.missions, t.table.mission, t.table.pool]).toEqual([
    before.characters,
    before.missions,
    before.table.mission,
    2,
  ]);
  expect(t.order).toEqual(["bob"]);
});

test("a second click on the same undo takes back nothing more", () => {
  const t = new SampleTable();
  const { step } = t.set({ of: "pool" }, 2);
  t.undo();
  expect(t.why("gm", { kind: "undo", step: step.id })).toBe("notLatestStep");
});

test.each([
  ["keep", 9],
  ["overwrite", 5],
])("after an edit by hand the GM is told, and may %s it", (edited, cover) => {
  const t = new SampleTable();
  t.do("gm", { kind: "grant", character: "otto", contact: "mole" });
  edit(t, ["characters", "otto", "cover"], 9);
  expect(t.undo().refusal).toEqual({
    reason: "editedSince",
    conflicts: [{ name: "otto", field: "cover", now: 9, restored: 5 }],
  });
  t.undo({ edited });
  expect([t.spy("otto").cover, t.table.pool, t.world.contacts.mole.holder]).toEqual([cover, 15, null]);
});

test("keeping a card that was edited after it moved does not double it", () => {
  const t = new SampleTable();
  t.do("gm", { kind: "move", from: "vera", to: "otto", card: { kind: "gear", id: "bug" } });
  edit(t, ["characters", "otto", "gear", "bug", "description"], "Rewired");
  t.undo({ edited: "keep" });
  expect([Object.keys(t.spy("vera").gear), Object.keys(t.spy("otto").gear)]).toEqual([["car"], ["bug"]]);
});

test("a settled action can be reopened and judged again with the same dice", () => {
  const t = new SampleTable();
  t.act({ character: "otto", trait: attribute("wits") }, { target: "2", objective: "theft" });
  t.undo({ reopen: true });
  const { events } = t.do("gm", { kind: "retarget", action: t.table.action.id, target: "0" });
  expect(events[0]).toMatchObject({ type: "roll", total: 0, success: true });
  expect([t.spy("otto").attributes.wits.damage, t.table.pool, t.table.turns]).toEqual([0, 18, { bob: 1 }]);
});
