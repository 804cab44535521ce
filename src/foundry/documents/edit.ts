import { original } from "./records.ts";
import { storedPath } from "./sources.ts";

/**
 * Saves one descriptive field alone: a whole form would write stale numbers back.
 * `path` is as in the record (`notes`, `reward.cover`) or as stored (`system.notes`). Give a list whole.
 */
export async function saveField(document: Actor | Item, path: string, value: unknown): Promise<void> {
  if (typeof value === "number" && !Number.isFinite(value))
    throw new RangeError(`${path} must be a number, not ${value}.`);
  // The typings take no dotted paths.
  const target = original(document) as unknown as { update(data: object): Promise<unknown> };
  await target.update({ [storedPath(path)]: structuredClone(value) });
}
