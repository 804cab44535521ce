// The ledger's old entries. A chunk waits in a setting until it is safely on the shelf, so play does not depend
// on the shelf, and what a browser loads at login does not grow with the campaign.
import { unpackChunk } from "./chunk.ts";
import type { Summary } from "./entries.ts";
import { CHUNK_ENTRIES, VOLUME_CHUNKS } from "./limits.ts";
import type { Chunks, Shelf, Volume } from "./ports.ts";
import type { Archive } from "./stored.ts";

function volumeOf(index: number): Volume {
  const number = Math.floor(index / VOLUME_CHUNKS);
  const size = VOLUME_CHUNKS * CHUNK_ENTRIES;
  return {
    id: `ledger${String(number).padStart(10, "0")}`,
    first: number * size + 1,
    last: (number + 1) * size,
  };
}

/**
 * Whether what the shelf holds tells all that the chunk does. A chunk that is made again after its slots were
 * reused lacks entries, and must not replace the first. One from a restored backup differs, and must.
 */
function covers(held: string, chunk: string): boolean {
  const told = (text: string) => (unpackChunk(text) ?? []).map((summary) => JSON.stringify(summary));
  if (held === chunk || !chunk) return true;
  const known = new Set(told(held));
  return held !== "" && told(chunk).every((summary) => known.has(summary));
}

/** Copies the waiting chunks to the shelf, and reads them back. Safe to repeat. */
export async function shelve({ shelved, waiting }: Archive, shelf: Shelf): Promise<void> {
  const chunks = waiting.map((chunk, offset) => [shelved + offset, chunk] as const);
  const volumes = new Map(chunks.map(([index]) => [volumeOf(index).id, volumeOf(index)]));
  for (const volume of volumes.values()) {
    const own = chunks.filter(([index]) => volumeOf(index).id === volume.id);
    const missing = (held: Chunks) => own.filter(([index, chunk]) => !covers(held[index] ?? "", chunk));
    const due = missing(await shelf.read(volume));
    if (!due.length) continue;
    await shelf.add(volume, Object.fromEntries(due));
    if (missing(await shelf.read(volume)).length) throw new Error("The ledger's old entries were not saved.");
  }
}

/** The chunks before the one at `end`, newest first. Null stands for one that was deleted or damaged. */
export async function* chunksBefore(
  end: number,
  archive: Archive,
  shelf: Shelf,
): AsyncGenerator<Summary[] | null> {
  const { shelved, waiting } = archive;
  let held: { id: string; chunks: Chunks } | undefined;
  for (let index = Math.min(end, shelved + waiting.length) - 1; index >= 0; index--) {
    const volume = volumeOf(index);
    if (index < shelved && held?.id !== volume.id) held = { id: volume.id, chunks: await shelf.read(volume) };
    yield unpackChunk(waiting[index - shelved] ?? held?.chunks[index] ?? "");
  }
}
