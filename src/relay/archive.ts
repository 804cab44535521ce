// Old entries as compressed summaries. Every player downloads these at login, so each byte counts.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { GameEvent } from "../table/events.ts";
import { isLasting } from "./entries.ts";
import type { Summary, WholeEntry } from "./entries.ts";
import type { Settings } from "./ports.ts";
import { readDeflated, type Chunk } from "./stored.ts";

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

/** Oldest first. */
export function readChunk(settings: Settings, index: number): Summary[] {
  const deflated = readDeflated(settings, index);
  return deflated ? (JSON.parse(strFromU8(inflateSync(strToU8(atob(deflated), true)))) as Summary[]) : [];
}
