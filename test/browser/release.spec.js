import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { writeRelease } from "../../scripts/release/write-release.ts";
import { startHost } from "../host/server/index.js";
import { worldOf } from "./fixtures/commands.js";
import { expect, test as base } from "./fixtures/index.js";
import { playAction, receipts } from "./fixtures/play.js";
import { BEST, seedRunningMission } from "./fixtures/running-mission.js";

const test = base.extend({
  /** A data folder into which the release has been unzipped, as Foundry's installer would. */
  installed: async ({ dist }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "subterfuge-release-"));
    const env = { GITHUB_REPOSITORY: "owner/name" };
    const { files } = writeRelease({ dist, out: folder, env, remotes: [] });
    for (const [path, bytes] of Object.entries(unzipSync(readFileSync(files.zip)))) {
      const file = join(folder, "systems/subterfuge", path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, bytes);
    }
    await use(folder);
    rmSync(folder, { recursive: true });
  },

  worldUrl: async ({ installed, profile, routePrefix }, use) => {
    const dist = join(installed, "systems/subterfuge");
    const host = await startHost({ dist, profile, prefix: routePrefix });
    await use(host.url);
    await host.close();
  },
});

test("the unzipped release plays a roll", { tag: "@faults" }, async ({ installed, gm, player }) => {
  const manifest = JSON.parse(readFileSync(join(installed, "system.json"), "utf8"));
  const pictures = [manifest.background, ...manifest.media.flatMap(({ url, thumbnail }) => [url, thumbnail])];
  expect(pictures.filter((path) => !existsSync(join(installed, path)))).toEqual([]);
  const filled = await gm.evaluate(async () => {
    for (const pack of game.packs) await pack.getIndex();
    return game.packs.filter(({ index }) => index.size).map(({ metadata }) => metadata.name);
  });
  expect(filled).toEqual(expect.arrayContaining(["missions", "contacts", "spies"]));

  await seedRunningMission(gm);
  const ada = await player(1);
  await playAction(ada, gm, { plan: { trait: "Charm" }, target: 0, dice: BEST });
  for (const seat of [gm, ada]) await expect(receipts(seat).last()).toContainText("Success");
  expect((await worldOf(ada)).table.action).toBeNull();
});
