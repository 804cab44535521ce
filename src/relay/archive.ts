// Old entries as compressed summaries. Every player downloads these at login, so each byte counts.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { GameEvent } from "../table/events.ts";
import { isLasting } from "./entries.ts";
import type { Summary, WholeEntry } from "./entries.ts";
import { CHUNK_ENTRIES } from "./limits.ts";
import type { Settings } from "./ports.ts";
import { chunkKey } from "./stored.ts";

interface Chunk {
  /** Base64 of the deflated JSON of its summaries. */
  deflated: string;
}

/** Drops random ids, which do not compress, and the long text of cards. */
function shorten(event: GameEvent): GameEvent {
  if (event.type === "shown") return { ...event, description: "" };
  if (event.type === "undone") return { ...event, step: "" };
  if (event.type !== "roll") return event;
  const secret = event.terms.secret && { ...event.terms.secret, description: "" };
  return { ...event, action: "", terms: { ...event.terms, secret } };
}

function summarise({ number, at, by, byName, command, why, events, undid }: WholeEntry): Summary {
  const lasting = events.filter(isLasting).map(shorten);
  return { number, at: at - (at % 1000), by, byName, command, why, events: lasting, undid };
}

export function packChunk(entries: WholeEntry[]): Chunk {
  const summaries = entries.map(summarise).filter(({ events }) => events.length);
  return { deflated: btoa(strFromU8(deflateSync(strToU8(JSON.stringify(summaries)), { level: 9 }), true)) };
}

const stored = (settings: Settings, index: number) =>
  (settings.get(chunkKey(index)) as Partial<Chunk> | undefined)?.deflated;

/** Oldest first. */
export function readChunk(settings: Settings, index: number): Summary[] {
  const deflated = stored(settings, index);
  return deflated ? (JSON.parse(strFromU8(inflateSync(strToU8(atob(deflated), true)))) as Summary[]) : [];
}

/** How many chunks have been written, given the number of the latest entry. */
export function countChunks(settings: Settings, head: number): number {
  let count = Math.floor(head / CHUNK_ENTRIES);
  while (count > 0 && !stored(settings, count - 1)) count--;
  return count;
}
