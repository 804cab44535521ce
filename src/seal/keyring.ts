// What a world stores about its keys. Players can read it, so it holds none in the clear.
import { unbox } from "./box.ts";
import { BUILT_IN_KEY, type Key, type Keys } from "./key.ts";

export interface WrappedKey {
  id: string;
  /** The id of the key that opens `box`. */
  under: string;
  box: string;
}

export interface Keyring {
  /** The id of the key that new seals use. */
  current: string;
  /** A seal under each key that a passphrase ever gave, to tell a right passphrase from a wrong one. */
  checks: string[];
  earlier: WrappedKey[];
  /** True from a change of key until all that can be resealed has been. */
  resealing: boolean;
}

export const DEFAULT_KEYRING: Keyring = {
  current: BUILT_IN_KEY.id,
  checks: [],
  earlier: [],
  resealing: false,
};

/** The built-in key, the keys held, and every earlier key that they unwrap. */
export function reachableKeys(ring: Keyring, held: readonly Key[]): Keys {
  const keys = new Map([BUILT_IN_KEY, ...held].map((key) => [key.id, key]));
  // A Map's iterator also visits what is added on the way.
  for (const key of keys.values())
    for (const wrapped of ring.earlier) {
      const bytes = wrapped.under === key.id && !keys.has(wrapped.id) && unbox(key, wrapped.box);
      if (bytes) keys.set(wrapped.id, { id: wrapped.id, bytes });
    }
  return keys;
}
