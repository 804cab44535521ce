import { expect } from "../fixtures/index.js";
import { test } from "../fixtures/shared-seats.js";

const register = (seat, key, scope = "world") =>
  seat.evaluate(
    (given) => {
      const onChange = (value) => (globalThis[`${given.key}Heard`] = value);
      game.settings.register("subterfuge", given.key, {
        scope: given.scope,
        type: Object,
        default: {},
        onChange,
      });
    },
    { key, scope },
  );
const get = (seat, key) => seat.evaluate((name) => game.settings.get("subterfuge", name), key);
const set = (seat, key, value) =>
  seat.evaluate((given) => game.settings.set("subterfuge", ...given), [key, value]);

test("a world setting is replaced whole, and every client's onChange is called", async ({ gm, player }) => {
  for (const seat of [gm, player]) await register(seat, "probeWhole");
  await set(gm, "probeWhole", { first: 1 });
  await set(gm, "probeWhole", { "dotted.key": 2 });
  expect(await gm.evaluate(() => globalThis.probeWholeHeard)).toEqual({ "dotted.key": 2 });
  await expect.poll(() => player.evaluate(() => globalThis.probeWholeHeard)).toEqual({ "dotted.key": 2 });
});

test("a stored setting can be read where it is not registered, and deleted", async ({ gm, player }) => {
  await register(gm, "probeOld");
  await set(gm, "probeOld", { stored: true });
  const stored = () =>
    player.evaluate(
      () => game.settings.storage.get("world").find(({ key }) => key === "subterfuge.probeOld")?.value,
    );
  await expect.poll(stored).toEqual({ stored: true });
  await gm.evaluate(async () => {
    await game.settings.storage
      .get("world")
      .find(({ key }) => key === "subterfuge.probeOld")
      .delete();
  });
  await expect.poll(stored).toBeUndefined();
});

test("a player may not write a world setting", async ({ player, consoleErrors }) => {
  consoleErrors.allow(/permission/i);
  await register(player, "probeGuarded");
  await set(player, "probeGuarded", { forged: true }).catch(() => {});
  expect(await get(player, "probeGuarded")).toEqual({});
});

test("a client setting stays in its browser", async ({ gm, player }) => {
  for (const seat of [gm, player]) await register(seat, "probeLocal", "client");
  await set(gm, "probeLocal", { key: "secret" });
  expect(await gm.evaluate(() => localStorage.getItem("subterfuge.probeLocal"))).toContain("secret");
  expect(await get(player, "probeLocal")).toEqual({});
});
