// The ledger as people read it. The archive, with its decompressor, is loaded only when asked for.
import { isPublic } from "../table/events.ts";
import type { GameEvent } from "../table/events.ts";
import { isLasting } from "./entries.ts";
import type { LedgerEntry, Summary, WholeEntry } from "./entries.ts";
import { CHUNK_ENTRIES } from "./limits.ts";
import type { Settings } from "./ports.ts";
import { readSync, readWhole } from "./stored.ts";

/** Turns entries, which must come newest first with none missing, into what is worth showing. */
function reader(): (entry: Summary & Partial<WholeEntry>) => LedgerEntry[] {
  const undone = new Set<number>();
  const rolls = new Set<string>();
  return ({ number, at, by, byName, command, why, events: all, step, undid }) => {
    if (undid) undone.add(undid);
    const events = all.filter(
      (event) => event.type !== "roll" || isLasting(event) || !rolls.has(event.action),
    );
    for (const event of all) if (event.type === "roll") rolls.add(event.action);
    if (!events.length && !step) return [];
    const standing = { step: step?.id ?? null, undone: undone.has(number) };
    return [{ number, at, by, byName, command, why, events, ...standing }];
  };
}

/** The unbroken run of whole entries that ends at the head, newest first. */
function wholeRun(settings: Settings): WholeEntry[] {
  const whole = readWhole(settings);
  const run: WholeEntry[] = [];
  for (let entry = whole.get(readSync(settings).head); entry; entry = whole.get(entry.number - 1))
    run.push(entry);
  return run;
}

/** Newest first. */
export const recentEntries = (settings: Settings): LedgerEntry[] => wholeRun(settings).flatMap(reader());

async function* allEntries(settings: Settings): AsyncGenerator<LedgerEntry> {
  const { readChunk } = await import("./archive.ts");
  const read = reader();
  const run = wholeRun(settings);
  const oldest = run.at(-1)?.number ?? readSync(settings).head + 1;
  yield* run.flatMap(read);
  for (let index = Math.floor((oldest - 2) / CHUNK_ENTRIES); index >= 0; index--) {
    const summaries = readChunk(settings, index).filter(({ number }) => number < oldest);
    yield* summaries.reverse().flatMap(read);
  }
}

/** The page of entries before this number, newest first. */
export async function olderEntries(settings: Settings, before: number): Promise<LedgerEntry[]> {
  const page: LedgerEntry[] = [];
  for await (const entry of allEntries(settings))
    if (entry.number < before && page.push(entry) === CHUNK_ENTRIES) break;
  return page;
}

const tellsOf = (entry: LedgerEntry, ...types: GameEvent["type"][]) =>
  entry.events.some(({ type }) => types.includes(type));

/** The public story of the running mission, or the last one, oldest first and without what was undone. */
export async function missionEntries(settings: Settings): Promise<LedgerEntry[]> {
  let story: LedgerEntry[] = [];
  for await (const entry of allEntries(settings)) {
    if (entry.undone || entry.command === "undo") continue;
    if (tellsOf(entry, "succeeded", "failed")) story = [];
    const events = entry.events.filter((event) => isPublic(event) && isLasting(event));
    if (events.length) story.push({ ...entry, why: "", events });
    if (tellsOf(entry, "started")) return story.reverse();
  }
  return [];
}
