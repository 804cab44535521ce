// Authenticated encryption as text. `crypto.subtle` is missing over plain HTTP, hence a bundled cipher.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { concatBytes, randomBytes, utf8ToBytes } from "@noble/ciphers/utils.js";
import { fromBase64, toBase64 } from "./base64.ts";
import type { Key } from "./key.ts";

export const NONCE_BYTES = 24;

const cipher = (key: Key, nonce: Uint8Array) => xchacha20poly1305(key.bytes, nonce, utf8ToBytes(key.id));

export const box = (key: Key, plain: Uint8Array, nonce: Uint8Array = randomBytes(NONCE_BYTES)): string =>
  toBase64(concatBytes(nonce, cipher(key, nonce).encrypt(plain)));

/** Null when the key is wrong or the text was altered. */
export function unbox(key: Key, text: string): Uint8Array | null {
  try {
    const bytes = fromBase64(text);
    return cipher(key, bytes.subarray(0, NONCE_BYTES)).decrypt(bytes.subarray(NONCE_BYTES));
  } catch {
    return null;
  }
}
