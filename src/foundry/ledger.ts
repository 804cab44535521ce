// Who changed what, and why.
import { readLastStep } from "../relay/stored.ts";
import type { Step } from "../table/decision.ts";
import { storedSettings } from "./sync/stored-settings.ts";
import { ledgerChanged, thisTab } from "./sync/this-tab.ts";

/** The step that undo would take back. */
export const lastStep = (): Step | null => readLastStep(storedSettings);

export const onLedgerChange = ledgerChanged.on;

/** Passes each undo record, and the table, through `map`. Only the writer can. Summaries hold no seals. */
export const rewriteLedger = (map: (stored: unknown) => unknown): Promise<void> =>
  thisTab()?.election?.writer?.rewrite(map) ?? Promise.reject(new Error("This tab is not the writer."));
