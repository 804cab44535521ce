import { expect, scriptDice, untilSeen } from "../fixtures/index.js";
import { test } from "../fixtures/shared-seats.js";

const roll = (seat, formula) =>
  seat.evaluate(async (text) => {
    const { total, dice } = await new foundry.dice.Roll(text).evaluate();
    return { total, faces: dice.map(({ results }) => results.map(({ result }) => result)) };
  }, formula);

test("Fudge dice store -1, 0 and +1, drawn from CONFIG.Dice.randomUniform", async ({ player }) => {
  await scriptDice(player, { fudge: [-1, 0, 1, 1] });
  expect(await roll(player, "4dF")).toEqual({ total: 1, faces: [[-1, 0, 1, 1]] });
});

test("a registered die's own total counts towards the roll's, even below zero", async ({ player }) => {
  await scriptDice(player, { d6: [5, 4, 2, 1, 6] });
  expect((await roll(player, "2dp + 3dv")).total).toBe(-1);
});

test("a message's roll is restored on other clients with its registered terms", async ({ gm, player }) => {
  await scriptDice(player, { fudge: [1, 1, 0, 0], extra: [1, 0] });
  const uuid = await player.evaluate(async () => (await new foundry.dice.Roll("4df + 2dp").toMessage()).uuid);
  await untilSeen(gm, uuid);
  const restored = await gm.evaluate((message) => {
    const [{ total, dice }] = fromUuidSync(message).rolls;
    return { total, power: dice[1] instanceof CONFIG.Dice.terms.p && dice[1].total };
  }, uuid);
  expect(restored).toEqual({ total: 3, power: 1 });
});

test("a roll can be built from saved data without being rolled", async ({ gm }) => {
  const restored = await gm.evaluate(() => {
    const saved = (name, data) => ({ class: name, options: {}, evaluated: true, ...data });
    const results = [{ result: 1, active: true }];
    const terms = [
      saved("VampireDie", { number: 1, faces: 6, modifiers: [], results }),
      saved("OperatorTerm", { operator: "+" }),
      saved("NumericTerm", { number: 3 }),
    ];
    const json = JSON.stringify(saved("Roll", { formula: "1dv + 3", terms, total: 2 }));
    const { total, dice } = foundry.dice.Roll.fromJSON(json);
    return [total, dice[0].total];
  });
  expect(restored).toEqual([2, -1]);
});

test("v13's rollMode and v14's messageMode make a roll blind", async ({ player }) => {
  const message = await player.evaluate(async () => {
    const option = game.release.generation < 14 ? { rollMode: "blindroll" } : { messageMode: "blind" };
    const { blind, isContentVisible, whisper } = await new foundry.dice.Roll("4df").toMessage({}, option);
    return { blind, isContentVisible, toGMs: whisper.map((id) => game.users.get(id).isGM) };
  });
  expect(message).toEqual({ blind: true, isContentVisible: false, toGMs: [true] });
});

test("a message with rolls, created with no mode, is public whatever mode the chat is in", async ({ gm }) => {
  const message = await gm.evaluate(async () => {
    const [setting, mode] =
      game.release.generation < 14 ? ["rollMode", "blindroll"] : ["messageMode", "blind"];
    const before = game.settings.get("core", setting);
    await game.settings.set("core", setting, mode);
    const rolls = [JSON.stringify(await new foundry.dice.Roll("4df").evaluate())];
    const { blind, whisper } = await ChatMessage.create({ rolls, whisper: [] });
    await game.settings.set("core", setting, before);
    return { blind, whisper };
  });
  expect(message).toEqual({ blind: false, whisper: [] });
});
