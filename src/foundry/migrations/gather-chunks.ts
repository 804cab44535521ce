// Format 1 kept each chunk of the ledger's archive in a setting of its own, which every browser loaded.
import { dequal } from "dequal/lite";
import { withChunk } from "../../relay/archive.ts";
import { CHUNK_ENTRIES } from "../../relay/limits.ts";
import type { Settings } from "../../relay/ports.ts";
import { ARCHIVE, readArchive, readSync } from "../../relay/stored.ts";

/** Lines the chunks up for the shelf, and empties their settings only once that is saved. */
export async function gatherChunks(settings: Settings): Promise<void> {
  const length = Math.floor(readSync(settings).head / CHUNK_ENTRIES);
  const keys = Array.from({ length }, (_, index) => `archive${index}`);
  const chunkAt = (key: string) => (settings.get(key) as { deflated?: string } | undefined)?.deflated ?? "";
  const chunks = keys.slice(0, keys.findLastIndex(chunkAt) + 1).map(chunkAt);
  if (chunks.length && !readArchive(settings).series) {
    const archive = chunks.reduce(withChunk, readArchive(settings));
    await settings.set(ARCHIVE, archive);
    if (!dequal(readArchive(settings), archive)) throw new Error("The ledger's archive was not saved.");
  }
  for (const key of keys.filter(chunkAt)) await settings.set(key, {});
}
