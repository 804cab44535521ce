// Seals that come out the same each time. Their nonces take a hash, which start-up does without.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { NONCE_BYTES } from "./box.ts";
import { BUILT_IN_KEY, type Key, type Keys } from "./key.ts";
import { keyIdOf, openWithAny, sealWith } from "./seal.ts";

const nonceFor = (key: Key, label: string): Uint8Array =>
  hmac(sha256, key.bytes, utf8ToBytes(label)).subarray(0, NONCE_BYTES);

/** The same seal for the same value and label, so that pack builds are reproducible. */
export const sealForPack = (value: number, label: string): string =>
  sealWith(value, BUILT_IN_KEY, nonceFor(BUILT_IN_KEY, `pack:${value}:${label}`));

/**
 * The same value under `key`; a seal that cannot be opened stays as it is. Equal seals stay equal,
 * wherever and whenever they are resealed, since undo and recovery compare them as text.
 */
export function reseal(sealed: string, keys: Keys, key: Key): string {
  const value = keyIdOf(sealed) === key.id ? null : openWithAny(sealed, keys);
  return value === null ? sealed : sealWith(value, key, nonceFor(key, `reseal:${sealed}`));
}
