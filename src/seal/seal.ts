// A seal hides one small whole number: `s3v1.<key id>.<nonce, ciphertext and tag>`, always 78 letters.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { box, NONCE_BYTES, unbox } from "./box.ts";
import { BUILT_IN_KEY, type Key, type Keys } from "./key.ts";

const SEAL = /^s3v1\.([\w-]{16})\.([\w-]{56})$/;
const LIMIT = 0x7fff;

export const isSeal = (value: unknown): value is string => typeof value === "string" && SEAL.test(value);

/** The id of the key that a seal names, or null if it is no seal. */
export const keyIdOf = (sealed: string): string | null => SEAL.exec(sealed)?.[1] ?? null;

function sealWith(value: number, key: Key, nonce?: Uint8Array): string {
  if (!Number.isInteger(value) || Math.abs(value) > LIMIT)
    throw new RangeError(`Only a whole number from -${LIMIT} to ${LIMIT} can be sealed, not ${value}.`);
  return `s3v1.${key.id}.${box(key, Uint8Array.of(value >> 8, value), nonce)}`;
}

const nonceFor = (key: Key, label: string): Uint8Array =>
  hmac(sha256, key.bytes, utf8ToBytes(label)).subarray(0, NONCE_BYTES);

/** A fresh seal: no two are alike, whatever they hold. */
export const seal = (value: number, key: Key = BUILT_IN_KEY): string => sealWith(value, key);

/** The same seal for the same value and label, so that pack builds are reproducible. */
export const sealForPack = (value: number, label: string): string =>
  sealWith(value, BUILT_IN_KEY, nonceFor(BUILT_IN_KEY, `pack:${value}:${label}`));

/** Null when it is no seal, was made with another key, or was altered. */
export function open(sealed: string, key: Key = BUILT_IN_KEY): number | null {
  const [, id, body = ""] = SEAL.exec(sealed) ?? [];
  const plain = id === key.id ? unbox(key, body) : null;
  return plain && new DataView(plain.buffer, plain.byteOffset).getInt16(0);
}

export function openWithAny(sealed: string, keys: Keys): number | null {
  const key = keys.get(keyIdOf(sealed) ?? "");
  return key ? open(sealed, key) : null;
}

/**
 * The same value under `key`; a seal that cannot be opened stays as it is. Equal seals stay equal,
 * wherever and whenever they are resealed, since undo and recovery compare them as text.
 */
export function reseal(sealed: string, keys: Keys, key: Key): string {
  const value = keyIdOf(sealed) === key.id ? null : openWithAny(sealed, keys);
  return value === null ? sealed : sealWith(value, key, nonceFor(key, `reseal:${sealed}`));
}
