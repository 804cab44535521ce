// The ledger as the desk and the recap read it.
import type { LedgerEntry } from "../relay/entries.ts";
import * as history from "../relay/history.ts";
import { storedSettings } from "./sync/stored-settings.ts";

export type { LedgerEntry };

/** Newest first. */
export const recentEntries = (): LedgerEntry[] => history.recentEntries(storedSettings);

export const hasOlderEntries = (before: number): boolean => before > 1;

/** The page of entries before this number, newest first. Empty at the start of the ledger. */
export const olderEntries = (before = recentEntries().at(-1)?.number ?? Infinity): Promise<LedgerEntry[]> =>
  history.olderEntries(storedSettings, before);

/** The public story of the running mission, or the last one, oldest first. */
export const missionEntries = (): Promise<LedgerEntry[]> => history.missionEntries(storedSettings);
