// How a stored document takes an update. The server and every client run this same code.
import { EmbeddedCollectionField } from "./fields/document-fields.js";
import { deepClone, mergeInto } from "./objects.js";

/** Objects merge, arrays are replaced, and embedded documents are matched by id. Works in place. */
export function applyChanges(schema, source, changes, { recursive = true } = {}) {
  for (const [key, value] of Object.entries(deepClone(changes))) {
    const field = schema.get(key);
    if (recursive && field instanceof EmbeddedCollectionField) {
      for (const entry of value) {
        const present = source[key].find(({ _id }) => _id === entry._id);
        if (present) applyChanges(field.element, present, entry);
        else source[key].push(entry);
      }
    } else mergeInto(source, { [key]: value }, { operators: true, recursive: recursive || key === "_stats" });
  }
  return source;
}

/** The Actor that an unlinked token shows: the world's, with the token's private changes on top. */
export function applyDelta(base, delta) {
  const { items = [], ...changes } = deepClone(delta ?? {});
  const actor = mergeInto(deepClone(base), changes);
  const merged = new Map([...actor.items, ...items].map((item) => [item._id, item]));
  return { ...actor, _id: base._id, items: [...merged.values()].filter((item) => !item._tombstone) };
}
