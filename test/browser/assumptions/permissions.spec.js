import { createDocument, expect, seedSpy, sourceOf, untilSeen } from "../fixtures/index.js";
import { test } from "../fixtures/shared-seats.js";

// Foundry may log a refusal as well as reject it.
test.beforeEach(({ consoleErrors }) => consoleErrors.allow(/permission/i));

test("a plain Player may not create an Actor", async ({ player }) => {
  const outcome = await player.evaluate(async () => {
    await Actor.create({ name: "Ada", type: "character" }).catch(() => {});
    return { may: game.user.can("ACTOR_CREATE"), actors: game.actors.size };
  });
  expect(outcome).toEqual({ may: false, actors: 0 });
});

test("a player may change the Actors that they own, and no others", async ({ gm, player }) => {
  const ids = [await seedSpy(gm, { name: "Ada", owner: 1 }), await seedSpy(gm, { name: "Bo", owner: 2 })];
  await untilSeen(player, `Actor.${ids[1]}`);
  const names = await player.evaluate(async (actors) => {
    await Promise.allSettled(actors.map((id) => game.actors.get(id).update({ name: "Eve" })));
    return actors.map((id) => game.actors.get(id).name);
  }, ids);
  expect(names).toEqual(["Eve", "Bo"]);
});

test("a player's browser holds the documents that they may not see", async ({ gm, player }) => {
  const id = await createDocument(gm, "Actor", { name: "The mole", type: "contact" });
  await untilSeen(player, `Actor.${id}`);
  expect(await player.evaluate((actor) => game.actors.get(actor).visible, id)).toBe(false);
  expect((await sourceOf(player, `Actor.${id}`)).name).toBe("The mole");
});

test("a GM may post under a player's name, and the server records who wrote last", async ({ gm, player }) => {
  const author = await player.evaluate(() => game.user.id);
  const writer = await gm.evaluate(() => game.user.id);
  const id = await createDocument(gm, "ChatMessage", { author, content: "First" });
  await untilSeen(player, `ChatMessage.${id}`);
  expect(await sourceOf(player, `ChatMessage.${id}`)).toMatchObject({
    author,
    _stats: { lastModifiedBy: writer },
  });

  const claim = { content: "Second", _stats: { lastModifiedBy: writer } };
  await player.evaluate(
    async ([message, data]) => void (await game.messages.get(message).update(data)),
    [id, claim],
  );
  expect((await sourceOf(player, `ChatMessage.${id}`))._stats.lastModifiedBy).toBe(author);
});

test("a player may not post under a GM's name", async ({ gm, player }) => {
  const author = await gm.evaluate(() => game.user.id);
  const posted = await player.evaluate(async (claimed) => {
    await ChatMessage.create({ author: claimed, content: "Forged" }).catch(() => {});
    return game.messages.some((message) => message.content === "Forged" && message.author.isGM);
  }, author);
  expect(posted).toBe(false);
});

test("a whisper reaches every browser, and is shown to its recipients alone", async ({ gm, player }) => {
  const whisper = [await gm.evaluate(() => game.user.id)];
  const id = await createDocument(gm, "ChatMessage", { content: "Psst", whisper });
  await untilSeen(player, `ChatMessage.${id}`);
  const visibleTo = (seat) => seat.evaluate((message) => game.messages.get(message).visible, id);
  expect([await visibleTo(gm), await visibleTo(player)]).toEqual([true, false]);
});
