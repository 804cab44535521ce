// Finds room for a new entry among the slots. A slot is free once its entry is in the archive and too far
// back to undo, so no number of undos, overrides and edits by hand pushes a step out.
import type { WholeEntry } from "./entries.ts";
import { CHUNK_ENTRIES, KEPT_STEPS } from "./limits.ts";
import type { Settings } from "./ports.ts";
import { chunkKey, readDeflated, readSlot, readSync, readWhole, SLOT_KEYS } from "./stored.ts";

/** How many chunks have been written, given the number of the latest entry. */
function countChunks(settings: Settings, head: number): number {
  let count = Math.floor(head / CHUNK_ENTRIES);
  while (count > 0 && !readDeflated(settings, count - 1)) count--;
  return count;
}

export function freeSlot(settings: Settings): string | undefined {
  const { head, top } = readSync(settings);
  const whole = readWhole(settings);
  const steps = new Set<number>();
  for (
    let entry = whole.get(top);
    entry?.step && steps.size < KEPT_STEPS;
    entry = whole.get(entry.step.below)
  )
    steps.add(entry.number);
  // The latest entries stay too, so the ledger opens without the archive.
  const spent = Math.min(countChunks(settings, head) * CHUNK_ENTRIES, head - CHUNK_ENTRIES);
  return SLOT_KEYS.find((key) => {
    const entry = readSlot(settings, key);
    return !entry || (entry.number <= spent && !steps.has(entry.number));
  });
}

/** The next chunk of the archive, if enough entries have gathered for it. */
export function dueChunk(settings: Settings): { key: string; entries: WholeEntry[] } | null {
  const { head } = readSync(settings);
  const index = countChunks(settings, head);
  const first = index * CHUNK_ENTRIES + 1;
  if (head < first + CHUNK_ENTRIES - 1) return null;
  const whole = readWhole(settings);
  const entries = Array.from({ length: CHUNK_ENTRIES }, (_, offset) => whole.get(first + offset) ?? []);
  return { key: chunkKey(index), entries: entries.flat() };
}
