// The relay's settings port. A setting that only an older format has is registered when a migration reads it.
import type { Settings } from "../../relay/ports.ts";
import { ARCHIVE, SLOT_KEYS, TABLE, WRITER } from "../../relay/stored.ts";
import { onSettingsChange } from "../settings.ts";

const registered = new Set([TABLE]);
/** Foundry searches all of a world's settings at each read, and a command reads every slot. */
const cache = new Map<string, unknown>();
let changed: (key: string) => void = () => {};

/** The typings cannot list keys that are numbered, and each of them holds an object as the table does. */
function known(key: string): "table" {
  if (!registered.has(key)) {
    registered.add(key);
    const onChange = () => {
      cache.delete(key);
      changed(key);
    };
    const config = { scope: "world", config: false, type: Object, default: {}, onChange } as const;
    game.settings.register("subterfuge", key as "table", config);
  }
  return key as "table";
}

export const storedSettings: Settings = {
  get(key) {
    const value = cache.get(key) ?? game.settings.get("subterfuge", known(key));
    if (key !== TABLE) cache.set(key, value);
    return value;
  },
  async set(key, value) {
    await game.settings.set("subterfuge", known(key), value);
    cache.delete(key);
  },
};

export function registerStoredSettings(listener: (key: string) => void): void {
  changed = listener;
  for (const key of [WRITER, ARCHIVE, ...SLOT_KEYS]) known(key);
  onSettingsChange(() => listener(TABLE));
}
