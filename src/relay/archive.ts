// The ledger's old entries. A chunk waits in a setting until it is safely on the shelf, so play does not depend
// on the shelf, and what a browser loads at login does not grow with the campaign.
import { unpackChunk } from "./chunk.ts";
import type { Summary } from "./entries.ts";
import { hashedId } from "./hashed-id.ts";
import { CHUNK_ENTRIES, VOLUME_CHUNKS } from "./limits.ts";
import type { Chunks, Shelf, Volume } from "./ports.ts";
import type { Archive } from "./stored.ts";

function volumeOf({ series }: Archive, index: number): Volume {
  const number = Math.floor(index / VOLUME_CHUNKS);
  const size = VOLUME_CHUNKS * CHUNK_ENTRIES;
  return { id: hashedId(series, number), first: number * size + 1, last: (number + 1) * size };
}

export const withChunk = (archive: Archive, chunk: string): Archive => ({
  ...archive,
  series: archive.series || hashedId(chunk),
  waiting: [...archive.waiting, chunk],
});

/** Copies the waiting chunks to the shelf, and gives the archive without them. Safe to repeat. */
export async function shelve(archive: Archive, shelf: Shelf): Promise<Archive> {
  const { shelved, waiting } = archive;
  const chunks = waiting.map((chunk, offset) => [shelved + offset, chunk] as const);
  const volumes = new Map(chunks.map(([index]) => volumeOf(archive, index)).map((each) => [each.id, each]));
  for (const volume of volumes.values()) {
    const own = chunks.filter(([index]) => volumeOf(archive, index).id === volume.id);
    // A chunk that is there stays: one made again, after its slots were reused, would lack entries.
    const missing = (held: Chunks) => own.filter(([index]) => !(index in held));
    const due = missing(await shelf.read(volume));
    if (!due.length) continue;
    await shelf.add(volume, Object.fromEntries(due));
    if (missing(await shelf.read(volume)).length) throw new Error("The ledger's old entries were not saved.");
  }
  return { ...archive, shelved: shelved + waiting.length, waiting: [] };
}

/** The chunks before the one at `end`, newest first. Null stands for one that was deleted or damaged. */
export async function* chunksBefore(
  end: number,
  archive: Archive,
  shelf: Shelf,
): AsyncGenerator<Summary[] | null> {
  const { shelved, waiting } = archive;
  let held: Chunks = {};
  for (let index = Math.min(end, shelved + waiting.length) - 1; index >= 0; index--) {
    const lastOfVolume = index === Math.min(end, shelved) - 1 || (index + 1) % VOLUME_CHUNKS === 0;
    if (index < shelved && lastOfVolume) held = await shelf.read(volumeOf(archive, index));
    yield unpackChunk(waiting[index - shelved] ?? held[index] ?? "");
  }
}
