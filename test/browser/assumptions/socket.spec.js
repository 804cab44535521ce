import { expect, secondTab } from "../fixtures/index.js";
import { test } from "../fixtures/shared-seats.js";

const userOf = (seat) => seat.evaluate(() => game.user.id);
const heardBy = (seat) => seat.evaluate(() => globalThis.probes);
const emit = (seat, probe, options = {}) =>
  seat.evaluate((given) => void game.socket.emit("system.subterfuge", ...given), [{ probe }, options]);

const listen = (seat) =>
  seat.evaluate(() => {
    const probes = (globalThis.probes = []);
    game.socket.on("system.subterfuge", ({ probe }, sender) => {
      if (probe) probes.push({ probe, sender, folders: game.folders.size });
    });
  });

test("the server names a message's sender, and does not send it back", async ({ gm, player }) => {
  await Promise.all([gm, player].map(listen));
  await emit(player, "asked");
  await expect.poll(() => heardBy(gm)).toMatchObject([{ probe: "asked", sender: await userOf(player) }]);
  await emit(gm, "answered");
  await expect.poll(() => heardBy(player)).toMatchObject([{ probe: "answered" }]);
});

test("a broadcast reaches the sender's other tab, and a message with recipients only them", async ({
  gm,
  player,
}) => {
  const tab = await secondTab(gm);
  await Promise.all([tab, player].map(listen));
  await emit(gm, "private", { recipients: [await userOf(player)] });
  await emit(gm, "public");
  await expect.poll(() => heardBy(player)).toMatchObject([{ probe: "private" }, { probe: "public" }]);
  await expect.poll(() => heardBy(tab)).toMatchObject([{ probe: "public" }]);
  await tab.close();
});

test("a message sent after a finished write arrives after it", async ({ gm, player }) => {
  await listen(player);
  await gm.evaluate(async () => {
    await Folder.create({ name: "Before", type: "Actor" });
    game.socket.emit("system.subterfuge", { probe: "after" });
  });
  await expect.poll(() => heardBy(player)).toMatchObject([{ probe: "after", folders: 1 }]);
});

test("userConnected tells of a user who comes and goes", async ({ gm, seat }) => {
  await gm.evaluate(() => {
    const probes = (globalThis.probes = []);
    Hooks.on("userConnected", (user, connected) => probes.push([user.name, connected, user.active]));
  });
  await (await seat("Player 2")).close();
  await expect
    .poll(() => heardBy(gm))
    .toEqual([
      ["Player 2", true, true],
      ["Player 2", false, false],
    ]);
});
