// Format 1 kept each chunk of the ledger's archive in a setting of its own, which every browser loaded.
import { dequal } from "dequal/lite";
import { ARCHIVE, readArchive } from "../../relay/stored.ts";
import type { WorldSettings } from "./steps.ts";

/** Lines the chunks up for the shelf, and removes their settings only once that is saved. */
export async function gatherChunks(settings: WorldSettings): Promise<void> {
  const old = settings.stored().filter(([key]) => /^archive\d+$/.test(key));
  if (!old.length) return;
  const { shelved, waiting } = readArchive(settings);
  if (!shelved && !waiting.length) {
    const chunks: (string | undefined)[] = [];
    for (const [key, value] of old)
      chunks[Number(key.slice("archive".length))] = (value as { deflated?: string } | null)?.deflated;
    const archive = { shelved, waiting: Array.from(chunks, (chunk) => chunk ?? "") };
    await settings.set(ARCHIVE, archive);
    if (!dequal(readArchive(settings), archive)) throw new Error("The ledger's archive was not saved.");
  }
  await settings.remove(old.map(([key]) => key));
}
