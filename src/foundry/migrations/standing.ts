// How the format that a world is stored in compares with this release's.

export interface Format {
  /** Null until a GM has first opened the world. */
  version: number | null;
  /** Set before the first write of a migration, so that an older release keeps off a half-migrated world. */
  target: number | null;
  /** World compendiums that were locked at the time, and are migrated once they are not. */
  packs: string[];
}

export const NO_FORMAT: Format = { version: null, target: null, packs: [] };

export function standingOf({ version, target }: Format, current: number): "older" | "current" | "newer" {
  if (Math.max(version ?? 0, target ?? 0) > current) return "newer";
  return version !== null && version < current ? "older" : "current";
}
