// Who changed what, and why.
import type { LedgerEntry } from "../relay/entries.ts";
import * as history from "../relay/history.ts";
import { readLastStep } from "../relay/stored.ts";
import type { Step } from "../table/decision.ts";
import { storedSettings } from "./sync/stored-settings.ts";
import { ledgerChanged, thisTab } from "./sync/this-tab.ts";

export type { LedgerEntry };

/** The step that undo would take back. */
export const lastStep = (): Step | null => readLastStep(storedSettings);

/** Newest first. */
export const recentEntries = (): LedgerEntry[] => history.recentEntries(storedSettings);

export const hasOlderEntries = (before: number): boolean => before > 1;

/** The page of entries before this number, newest first. Empty at the start of the ledger. */
export const olderEntries = (before = recentEntries().at(-1)?.number ?? Infinity): Promise<LedgerEntry[]> =>
  history.olderEntries(storedSettings, before);

/** The public story of the running mission, or the last one, oldest first. */
export const missionEntries = (): Promise<LedgerEntry[]> => history.missionEntries(storedSettings);

export const onLedgerChange = ledgerChanged.on;

/** Passes each undo record, and the table, through `map`. Only the writer can. Summaries hold no seals. */
export const rewriteLedger = (map: (stored: unknown) => unknown): Promise<void> =>
  thisTab()?.election?.writer?.rewrite(map) ?? Promise.reject(new Error("This tab is not the writer."));
