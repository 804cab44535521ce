import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { playScenario } from "../../scripts/replay/play.ts";
import { readScenario } from "../../scripts/replay/scenario.ts";

const FOLDER = "test/fixtures/scenarios";
const read = (name) => readScenario(readFileSync(join(FOLDER, name)));

test.each(readdirSync(FOLDER))("%s holds at every step", (name) => {
  expect(playScenario(read(name))).toEqual([]);
});

test("a step that should have been refused, or accepted, is a difference", () => {
  const scenario = read("two-missions.json");
  delete scenario.steps[5].expect.refused;
  expect(playScenario(scenario)).toEqual([
    "step 6 (roll): refused: expected false, got true [refused: atNothing]",
  ]);
  scenario.steps[0].expect.refused = true;
  expect(playScenario(scenario)).toEqual(["step 1 (start): refused: expected true, got false"]);
});

test("the command names the file, the step and the difference, and exits 1", () => {
  const folder = mkdtempSync(join(tmpdir(), "replay-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const scenario = read("two-missions.json");
  scenario.steps[2].expect.characters.otto.cover = 99;
  const [wrong, broken] = [join(folder, "wrong.json"), join(folder, "broken.json")];
  writeFileSync(wrong, `\uFEFF${JSON.stringify(scenario)}`);
  writeFileSync(broken, JSON.stringify({ ...scenario, steps: [{ do: "dance", expect: {} }] }));

  const run = (...files) =>
    spawnSync(process.execPath, ["--import", "tsx", "scripts/replay.ts", ...files], { encoding: "utf8" });
  const { status, stdout, stderr } = run(wrong, broken, join(FOLDER, "random-1.json"));
  expect(status).toBe(1);
  expect(stderr).toContain(`${wrong}: step 3 (roll): characters.otto.cover: expected 99, got 7`);
  expect(stderr).toContain(`${broken}: steps.0.do`);
  expect(stdout).toContain("random-1.json: all 120 steps hold");
  expect(run(join(FOLDER, "two-missions.json")).status).toBe(0);
});
