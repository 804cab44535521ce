import { mapSeals } from "../../seal/map-seals.ts";
import { reseal } from "../../seal/repeatable.ts";
import { keyring, knownKeys } from "./key-store.ts";

/** Plain JSON with every seal that this browser can open put under the world's key. */
export function underCurrentKey<T>(data: T): T {
  if (!game.user.isGM) return data;
  const keys = knownKeys();
  const key = keys.get(keyring().current);
  return key ? mapSeals(data, (sealed) => reseal(sealed, keys, key)) : data;
}
