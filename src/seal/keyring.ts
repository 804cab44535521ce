// What a world stores about its keys. Players can read it, so it holds none in the clear.
import { box, unbox } from "./box.ts";
import { BUILT_IN_KEY, type Key, type Keys } from "./key.ts";
import { keyIdOf, seal } from "./seal.ts";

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

/**
 * The ring with `key` current and its earlier keys wrapped under it. Those out of reach stay as they were.
 * Another world's key is never wrapped: removing the passphrase here would give it away.
 */
export function withCurrentKey(ring: Keyring, keys: Keys, key: Key): Keyring {
  const isNew = key.id !== ring.current && key.id !== BUILT_IN_KEY.id;
  const own = new Set(ring.checks.map(keyIdOf));
  const others = [...keys.values()].filter(({ id }) => id !== key.id && own.has(id));
  return {
    current: key.id,
    checks: isNew ? [...ring.checks, seal(0, key)] : ring.checks,
    earlier: [
      ...ring.earlier.filter(({ id }) => !keys.has(id)),
      ...others.map(({ id, bytes }) => ({ id, under: key.id, box: box(key, bytes) })),
    ],
    resealing: true,
  };
}
