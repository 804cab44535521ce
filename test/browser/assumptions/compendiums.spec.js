import { expect, seedSpy } from "../fixtures/index.js";
import { test } from "../fixtures/shared-seats.js";

test("each pack that the build compiles loads whole", async ({ gm }) => {
  const packs = await gm.evaluate(async () => {
    const ours = game.packs.filter(({ metadata }) => metadata.packageName === game.system.id);
    return Promise.all(ours.map(async (pack) => [pack.index.size, (await pack.getDocuments()).length]));
  });
  expect(packs.some(([indexed]) => indexed > 0)).toBe(true);
  for (const [indexed, loaded] of packs) expect(loaded).toBe(indexed);
});

test("an import from a compendium keeps the id when told to, and names its source", async ({ gm }) => {
  const { wanted, imported } = await gm.evaluate(async () => {
    const pack = game.packs.find(({ documentName }) => documentName === "Actor");
    const [{ _id, uuid }] = pack.index.contents;
    const actor = await game.actors.importFromCompendium(pack, _id, {}, { keepId: true });
    return { wanted: [_id, uuid], imported: [actor.id, actor._stats.compendiumSource] };
  });
  expect(imported).toEqual(wanted);
});

test("an Adventure's import keeps its ids, and tells preImportAdventure what it will create", async ({
  gm,
}) => {
  const { planned, present } = await gm.evaluate(async () => {
    const [adventure] = await game.packs
      .find(({ documentName }) => documentName === "Adventure")
      .getDocuments();
    let ids;
    Hooks.once("preImportAdventure", (_adventure, _options, toCreate) => {
      ids = toCreate.Actor.map(({ _id }) => _id);
    });
    await adventure.import({ dialog: false });
    return { planned: ids.sort(), present: game.actors.map(({ id }) => id).sort() };
  });
  expect(planned.length).toBeGreaterThan(0);
  expect(present).toEqual(planned);
});

test("a world compendium is unlocked, and its documents can be updated in place", async ({ gm }) => {
  const id = await seedSpy(gm, { name: "Ada" });
  const stored = await gm.evaluate(async (actor) => {
    const { CompendiumCollection } = foundry.documents.collections;
    const pack = await CompendiumCollection.createCompendium({
      name: "probe",
      label: "Probe",
      type: "Actor",
    });
    const { id: _id } = await pack.importDocument(game.actors.get(actor));
    await Actor.updateDocuments([{ _id, name: "Eve" }], { pack: pack.collection });
    return { locked: pack.locked, names: (await pack.getDocuments()).map(({ name }) => name) };
  }, id);
  expect(stored).toEqual({ locked: false, names: ["Eve"] });
});

test("a journal in a world compendium keeps its id, merges its flags, and is not there until made", async ({
  gm,
}) => {
  const seen = await gm.evaluate(async () => {
    const { CompendiumCollection } = foundry.documents.collections;
    await CompendiumCollection.createCompendium({ name: "shelf", label: "Shelf", type: "JournalEntry" });
    const pack = game.packs.get("world.shelf");
    await pack.configure({ ownership: { PLAYER: "NONE", ASSISTANT: "OWNER" } });
    const [_id, flags] = ["volume0000000000", (chunks) => ({ subterfuge: { chunks } })];
    const before = Boolean(await pack.getDocument(_id));
    const data = { _id, name: "Volume", flags: flags({ 0: "a" }) };
    await JournalEntry.create(data, { pack: pack.collection, keepId: true });
    await (await pack.getDocument(_id)).update({ flags: flags({ 1: "b" }) });
    pack.clear();
    return { before, chunks: (await pack.getDocument(_id)).getFlag("subterfuge", "chunks") };
  });
  expect(seen).toEqual({ before: false, chunks: { 0: "a", 1: "b" } });
});

test("an Adventure's scenes, saved for v13, arrive with their pictures and tokens, and inactive", async ({
  gm,
}) => {
  const scenes = await gm.evaluate(async () => {
    const [adventure] = await game.packs.get("subterfuge.missions").getDocuments();
    await adventure.import({ dialog: false });
    return game.scenes.map((scene) => {
      const { levels, background, tokens, active } = scene.toObject();
      const { src } = game.release.generation < 14 ? background : levels[0].background;
      return { src, active, peopled: tokens.some(({ actorId }) => game.actors.has(actorId)) };
    });
  });
  expect(scenes.length).toBeGreaterThan(0);
  for (const scene of scenes)
    expect(scene).toEqual({ src: expect.stringMatching(/\.svg$/), active: false, peopled: true });
});
