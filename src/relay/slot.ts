// An entry as its slot stores it. Every browser loads every slot at login, so the part that only recovery and
// undo read is compressed.
import { isUndoable } from "../table/changes.ts";
import type { Step } from "../table/decision.ts";
import { deflate, inflate } from "./deflated.ts";
import type { KeptEntry, WholeEntry } from "./entries.ts";
import type { Settings } from "./ports.ts";
import { readSync, readWhole } from "./stored.ts";

interface PackedEntry extends KeptEntry {
  /** The deflated JSON of its changes and its settled action, with a mark in place of each of `lifted`. */
  packed: string;
  lifted: string[];
}

/** Ids and seals are random and do not compress. With them lifted out, no length depends on a ciphertext. */
const RANDOM = /"([\w.-]{16,})"/g;
/** JSON has no raw tab, so no text can pass for a mark. */
const MARK = /\t(\d+)\t/g;

/** One entry is too short to teach the compressor its words. Stored slots depend on every character of this. */
const DICTIONARY = [
  '"mission"],"before":{"status":"active","roster":[{"player":"succeeded","missions","bank"],"attributes"],',
  '{"path":["contacts","holder"],"secrets","extractedBy"],"before":null,"extractedOrder"],"rewardPaid"],',
  '"name":"","img":"systems/subterfuge/assets/icons/secret.svg","sort":100000,"flags":{},"description":"',
  '","dice":1,"appliesTo":"","leads":[],"reward":{"mission":0,"cover":0},"rewardPaid":true,"extractedBy":null,',
  '"extractedOrder":0,"source":"","shown":false,"rating":,"falsehood":{"path":["table","pool"],"before":',
  '[[{"path":["table","held"],"after":[]},{"path":["table","action"],"after":null},{"path":["table","turns"],',
  '"before":{},"after":{}},{"path":["characters","cover"],"before":,"after":{"id":,"user":,"character":',
  ',"plan":{"character":,"trait":{"kind":"attribute","attribute":{"kind":"skill","skill":},"intent":"The ',
  '"},"ruling":{"target":,"extract":{"contact":,"secret":}},"terms":{"skill":"","tapped":"","rank":1,',
  '"penalty":0,"bid":{"points":2,"currency":"cover"},"overbid":{"points":0,"currency":"cover"},"secret":null,',
  '"false":false},"gear":[],"netDice":0},"phase":"choosing","phase":"judging","dice":{"fudge":[-1,0,1],"extra":[]}}]',
].join("");

export function packEntry({ changes, step, ...rest }: WholeEntry): PackedEntry {
  const places = new Map<string, number>();
  const marked = JSON.stringify([changes, step?.settled]).replace(RANDOM, (_, text: string) => {
    if (!places.has(text)) places.set(text, places.size);
    return `\t${places.get(text)}\t`;
  });
  const kept = { ...rest, ...(step && { step: { id: step.id, below: step.below } }) };
  return { ...kept, packed: deflate(marked, DICTIONARY), lifted: [...places.keys()] };
}

/** Null if it is damaged. */
export function unpackEntry(entry: KeptEntry): WholeEntry | null {
  // Format 1 stored entries as they are, and they are read so until the world is migrated.
  if (!("packed" in entry)) return entry as WholeEntry;
  const { packed, lifted, step, ...rest } = entry as PackedEntry;
  try {
    const json = inflate(packed, DICTIONARY).replace(
      MARK,
      (_, place: string) => `"${lifted[Number(place)]}"`,
    );
    const [changes, settled] = JSON.parse(json) as [WholeEntry["changes"], Step["settled"]];
    return { ...rest, changes, ...(step && { step: { ...step, settled } }) };
  } catch {
    return null;
  }
}

/** The step that undo would take back. */
export function readLastStep(settings: Settings): Step | null {
  const kept = readWhole(settings).get(readSync(settings).top);
  const entry = kept && unpackEntry(kept);
  if (!entry?.step) return null;
  const { id, settled } = entry.step;
  return { id, settled, changes: entry.changes.filter(isUndoable), events: entry.events };
}
