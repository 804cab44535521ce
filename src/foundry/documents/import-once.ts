const importing = new Map<string, Promise<Actor | undefined>>();

/** The world's own copy of a compendium Actor, imported if there is none: one person, however often dragged. */
export async function importOnce(actor: Actor): Promise<Actor | undefined> {
  const { uuid } = actor;
  const id = actor.id ?? "";
  const pack = game.packs.get(actor.pack ?? "");
  if (!pack) return actor;
  const existing = game.actors.get(id) ?? game.actors.find(({ _stats }) => _stats.compendiumSource === uuid);
  if (existing) return existing;

  // The typings cannot tell that an Actor's pack holds Actors.
  const actors = game.actors as unknown as {
    importFromCompendium(
      pack: unknown,
      id: string,
      data: object,
      options: object,
    ): Promise<Actor | undefined>;
  };
  const imported =
    importing.get(uuid) ??
    actors.importFromCompendium(pack, id, {}, { keepId: true }).finally(() => importing.delete(uuid));
  importing.set(uuid, imported);
  return imported;
}
