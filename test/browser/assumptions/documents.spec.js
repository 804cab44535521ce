import { createDocument, expect, reload, seedSpy, sourceOf, untilSeen } from "../fixtures/index.js";
import { test } from "../fixtures/shared-seats.js";

const ID = "assumption000001";

test("a subtype from the manifest gets its data model and its defaults", async ({ gm }) => {
  const id = await createDocument(gm, "Actor", { name: "Ada", type: "character" });
  const system = await gm.evaluate((actor) => {
    const { system } = game.actors.get(actor);
    return { modelled: system instanceof CONFIG.Actor.dataModels.character, bank: system.bank };
  }, id);
  expect(system).toEqual({ modelled: true, bank: 0 });
});

test("keepId keeps a document's id and those of its Items", async ({ gm }) => {
  const items = [{ _id: "assumption000002", name: "Locks", type: "skill" }];
  await createDocument(gm, "Actor", { _id: ID, name: "Ada", type: "character", items }, { keepId: true });
  expect(await sourceOf(gm, `Actor.${ID}.Item.assumption000002`)).toMatchObject({ name: "Locks" });
});

test("a write's own options, and its user, reach the hooks of other clients", async ({ gm, player }) => {
  const id = await seedSpy(gm, { name: "Ada", owner: 1 });
  await player.evaluate(() => {
    Hooks.once("updateActor", (_actor, _changes, { probe }, userId) => {
      globalThis.heard = { probe, isGM: game.users.get(userId).isGM };
    });
  });
  await gm.evaluate((actor) => void game.actors.get(actor).update({ name: "Eve" }, { probe: 7 }), id);
  await expect.poll(() => player.evaluate(() => globalThis.heard)).toEqual({ probe: 7, isGM: true });
});

test("an update is applied, and its hook called, before its promise resolves", async ({ gm }) => {
  const id = await seedSpy(gm, { name: "Ada" });
  const order = await gm.evaluate(async (actor) => {
    const seen = [];
    Hooks.once("updateActor", ({ name }) => seen.push(`hook ${name}`));
    const update = game.actors.get(actor).update({ name: "Eve" });
    seen.push(`sent ${game.actors.get(actor).name}`);
    await update;
    return [...seen, "resolved"];
  }, id);
  expect(order).toEqual(["sent Ada", "hook Eve", "resolved"]);
});

test("an update merges objects and replaces arrays", async ({ gm }) => {
  const flags = { world: { kept: 1, list: [1, 2, 3] } };
  const id = await createDocument(gm, "Actor", { name: "Ada", type: "character", flags });
  await gm.evaluate(
    async (actor) => void (await game.actors.get(actor).update({ "flags.world.list": [9] })),
    id,
  );
  expect((await sourceOf(gm, `Actor.${id}`)).flags.world).toEqual({ kept: 1, list: [9] });
});

test("an update that changes nothing counts as written only without a diff", async ({ gm }) => {
  const id = await seedSpy(gm, { name: "Ada" });
  const written = (diff) =>
    gm.evaluate(
      async ([_id, options]) => (await Actor.updateDocuments([{ _id, name: "Ada" }], options)).length,
      [id, { diff }],
    );
  expect([await written(true), await written(false)]).toEqual([0, 1]);
});

test("a hook's veto leaves a document out of a batch, with no error", async ({ gm }) => {
  const names = await gm.evaluate(async () => {
    Hooks.once("preCreateActor", () => false);
    const created = await Actor.createDocuments(["Ada", "Eve"].map((name) => ({ name, type: "character" })));
    return created.map(({ name }) => name);
  });
  expect(names).toEqual(["Eve"]);
});

test("an untrimmed text field keeps its spaces and its markup", async ({ gm, player }) => {
  const notes = "  <script>1 < 2</script>\n";
  const id = await seedSpy(gm, { name: "Ada", owner: 1, notes });
  await untilSeen(player, `Actor.${id}`);
  expect((await sourceOf(player, `Actor.${id}`)).system.notes).toBe(notes);
});

test("a duplicate names the document that it was made from", async ({ gm }) => {
  const id = await seedSpy(gm, { name: "Ada" });
  const stats = await gm.evaluate(
    async (actor) => (await game.actors.get(actor).clone({}, { save: true, addSource: true }))._stats,
    id,
  );
  expect(stats.duplicateSource).toBe(`Actor.${id}`);
});

test("importing JSON over a document replaces its data and keeps its id", async ({ gm }) => {
  const ids = [await seedSpy(gm, { name: "Ada", notes: "Hers" }), await seedSpy(gm, { name: "Eve" })];
  await gm.evaluate(async ([from, to]) => {
    await game.actors.get(to).importFromJSON(JSON.stringify(game.actors.get(from).toCompendium()));
  }, ids);
  expect(await sourceOf(gm, `Actor.${ids[1]}`)).toMatchObject({ name: "Ada", system: { notes: "Hers" } });
});

test("an unlinked token's Actor has the world Actor's id, and changes apart from it", async ({ gm }) => {
  const actorId = await seedSpy(gm, { name: "Ada", notes: "World" });
  const sceneId = await createDocument(gm, "Scene", { name: "Quay", active: false });
  const seen = await gm.evaluate(
    async ([actor, scene]) => {
      const parent = game.scenes.get(scene);
      const [token] = await parent.createEmbeddedDocuments("Token", [{ name: "Ada", actorId: actor }]);
      await token.update({ actorLink: false });
      await token.actor.update({ "system.notes": "Token" });
      const { id, isToken, system } = token.actor;
      return { id, isToken, notes: [system.notes, game.actors.get(actor).system.notes] };
    },
    [actorId, sceneId],
  );
  expect(seen).toEqual({ id: actorId, isToken: true, notes: ["Token", "World"] });
});

test("a token's first bar shows the manifest's primary attribute", async ({ gm }) => {
  const id = await seedSpy(gm, { name: "Ada", cover: 2 });
  const bar = await gm.evaluate(
    async (actor) => (await game.actors.get(actor).getTokenDocument()).getBarAttribute("bar1"),
    id,
  );
  expect(bar).toMatchObject({ attribute: "cover", value: 2 });
});

test("_preCreate is given what was asked for, not the defaults too", async ({ gm }) => {
  const id = await createDocument(gm, "Actor", { name: "Ada", type: "character" });
  expect(await sourceOf(gm, `Actor.${id}`)).toMatchObject({
    ownership: { default: 2 },
    prototypeToken: { actorLink: true, disposition: 1 },
  });
});

test("a source update that is not recursive replaces a new Actor's Items", async ({ gm }) => {
  const names = await gm.evaluate(() => {
    const items = ["Locks", "Wine"].map((name) => ({ _id: foundry.utils.randomID(), name, type: "skill" }));
    const actor = new CONFIG.Actor.documentClass({ name: "Ada", type: "character", items });
    actor.updateSource({ items: actor.toObject().items.slice(1) }, { recursive: false });
    return actor.toObject().items.map(({ name }) => name);
  });
  expect(names).toEqual(["Wine"]);
});

test("writes to an Actor and to its Items, sent together, all last", async ({ gm }) => {
  const id = await seedSpy(gm, { name: "Ada", skills: [{ name: "Locks" }, { name: "Wine" }] });
  await gm.evaluate(async (actor) => {
    const spy = game.actors.get(actor);
    const [locks, wine] = ["Locks", "Wine"].map((name) => spy.items.getName(name));
    await Promise.all([
      spy.createEmbeddedDocuments("Item", [{ name: "Radio", type: "gear" }]),
      spy.update({ "system.cover": 1 }),
      locks.update({ name: "Safes" }),
      wine.delete(),
    ]);
  }, id);
  await reload(gm);
  const { system, items } = await sourceOf(gm, `Actor.${id}`);
  expect([system.cover, items.map(({ name }) => name).sort()]).toEqual([1, ["Radio", "Safes"]]);
});
