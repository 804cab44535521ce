// What `npm start` serves.
import { spawn } from "node:child_process";
import { button } from "./fixtures/case-file.js";
import { expect, test, untilReady } from "./fixtures/index.js";
import { compendiumEntry, dialog, drag, openTab, sidebarEntry } from "./fixtures/interface.js";
import { actionWindow, panel, receipts } from "./fixtures/play.js";

const previewTest = test.extend({
  previewUrl: async ({ dist }, use) => {
    const env = { ...process.env, PORT: "0", SUBTERFUGE_DIST: dist };
    const server = spawn(process.execPath, ["--import", "tsx", "test/host/preview.js"], { env });
    let said = "";
    const url = new Promise((resolve, reject) => {
      server.stdout.on("data", (text) => {
        const [found] = /http:\/\/127\.0\.0\.1:\d+\//.exec(text) ?? [];
        if (found) resolve(found);
      });
      server.stderr.on("data", (text) => (said += text));
      server.on("close", () => reject(new Error(`The preview stopped: ${said}`)));
    });
    await use(await url);
    server.kill();
  },
});

previewTest.skip(({ profile }) => profile !== "v14", "the preview has one profile");

previewTest(
  "the preview seats a GM and a player in one browser, with a mission under way",
  { tag: "@faults" },
  async ({ page, context, previewUrl, consoleErrors }) => {
    consoleErrors.watch(context, "preview");
    await page.goto(previewUrl);
    await expect(page.getByText("This is a preview")).toBeVisible();
    await expect(page.getByText("npm run install:foundry")).toBeVisible();
    const takeSeat = async (name) => {
      const opened = context.waitForEvent("page");
      await page.getByRole("link", { name }).click();
      const seat = await opened;
      await untilReady(seat);
      return seat;
    };
    const gm = await takeSeat("Gamemaster");
    const player = await takeSeat("Player 1");
    await expect(player.locator("#preview-notice")).toBeVisible();
    expect(await gm.evaluate(() => game.user.isGM)).toBe(true);
    const seen = await player.evaluate(() => {
      const { pool, mission } = game.system.api.world().table;
      const map = canvas.scene.toObject().levels[0].background.src;
      return { pool, status: mission.status, owns: game.user.character.isOwner, map };
    });
    expect(seen).toEqual({ pool: 20, status: "active", owns: true, map: expect.stringMatching(/\.svg$/) });

    await test.step("the first roll goes as the README tells it", async () => {
      await button(panel(player), "My spy").click();
      await button(player.locator(".s3-character"), "Charm").click();
      await button(actionWindow(player), "Commit").click();
      await button(panel(gm), /^Fair/).click();
      await button(panel(player), /^Roll$/).click();
      await expect(receipts(gm)).toContainText("Charm");
    });

    const names = await gm.evaluate(() => ({
      gear: game.packs.get("subterfuge.gear").index.contents[0].name,
      mission: game.system.api.world().table.mission.name,
    }));
    await gm.bringToFront();
    const items = await openTab(gm, "items");
    await drag(await compendiumEntry(gm, "subterfuge.gear", names.gear), items.locator(".directory-list"));
    await expect(await sidebarEntry(gm, "items", names.gear)).toBeVisible();

    await (await compendiumEntry(gm, "subterfuge.missions", names.mission)).click();
    await gm.getByRole("button", { name: "Import Adventure" }).click();
    await expect(dialog(gm)).toContainText("already in the world");
  },
);
