import { randomBytes, utf8ToBytes } from "@noble/ciphers/utils.js";
import { toBase64 } from "./base64.ts";

export interface Key {
  /** Sixteen letters, named in every seal. For a passphrase it is also the salt. */
  id: string;
  bytes: Uint8Array;
}

/** The keys at hand, by id. */
export type Keys = ReadonlyMap<string, Key>;

/** Public on purpose: it stops a look at the console and travels between worlds. */
export const BUILT_IN_KEY: Key = {
  id: "built-in-key-001",
  bytes: utf8ToBytes("Gentlemen do not read each other"),
};

export const newKeyId = (): string => toBase64(randomBytes(12));

export const randomKey = (): Key => ({ id: newKeyId(), bytes: randomBytes(32) });
