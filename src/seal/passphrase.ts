// Loaded only when a GM types a passphrase.
import { scryptAsync } from "@noble/hashes/scrypt.js";
import { newKeyId, type Key } from "./key.ts";
import { keyIdOf, open } from "./seal.ts";

// Part of the `s3v1` format: other costs would give other keys.
const COST = { N: 2 ** 16, r: 8, p: 1, dkLen: 32 };

/** Accents are typed differently on different systems, and a pasted phrase often ends in a space. */
export const normalised = (passphrase: string): string => passphrase.normalize("NFKC").trim();

/** With no `id`, a new key with a salt of its own. */
export async function deriveKey(passphrase: string, id: string = newKeyId()): Promise<Key> {
  return { id, bytes: await scryptAsync(normalised(passphrase), `subterfuge:${id}`, COST) };
}

/** The keys that this passphrase gives for these seals. Each distinct key named costs one derivation. */
export async function keysFor(passphrase: string, seals: readonly string[]): Promise<Key[]> {
  const found: Key[] = [];
  for (const id of new Set(seals.map(keyIdOf))) {
    if (id === null) continue;
    const key = await deriveKey(passphrase, id);
    if (seals.some((sealed) => open(sealed, key) !== null)) found.push(key);
  }
  return found;
}
