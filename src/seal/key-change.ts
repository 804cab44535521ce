import { box } from "./box.ts";
import { BUILT_IN_KEY, type Key, type Keys } from "./key.ts";
import type { Keyring } from "./keyring.ts";
import { keyIdOf, seal } from "./seal.ts";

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
