/** The world's own compendiums of Actors or Items. Those of systems and modules are never written. */
export const worldPacks = (): { id: string; locked: boolean }[] =>
  game.packs
    .filter(({ metadata }) => metadata.packageType === "world" && ["Actor", "Item"].includes(metadata.type))
    .map(({ collection, locked }) => ({ id: collection, locked }));
