// Where a write comes from: the system itself, an import, or a copy.

/** Whether an operation is the system's own, as opposed to an edit by hand. */
export const isOurs = (options: object): boolean => "subterfuge" in options && options.subterfuge === true;

/** Only an import sends a document's type and data together. An edit sends what changed. */
export const isWhole = (update: object): boolean =>
  "type" in update && "system" in update && "name" in update && ("items" in update || "effects" in update);

export function isDuplicate(document: Actor | Item): boolean {
  return !!document._stats.duplicateSource;
}
