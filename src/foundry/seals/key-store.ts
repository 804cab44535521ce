// Where keys are kept: the keyring in the world, and the keys themselves in a GM's browser only.
import { fromBase64, toBase64 } from "../../seal/base64.ts";
import type { Key, Keys } from "../../seal/key.ts";
import { DEFAULT_KEYRING, reachableKeys, type Keyring } from "../../seal/keyring.ts";
import { signal } from "../signal.ts";

/** What one GM's browser knows about one world. */
export interface Pocket {
  keys: Record<string, string>;
  /** The key that this browser seals with while it lacks the world's. */
  stopgap: string | null;
  /** What the GM said was in seals that could not be opened. */
  supplied: Record<string, number>;
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "subterfuge.keyring": ObjectConstructor;
    "subterfuge.pockets": ObjectConstructor;
  }
}

const keysChanged = signal();
let cachedKeys: Keys | null = null;
// Setting a value may be asynchronous, and a key must be usable from the moment that it is made.
let unsaved: Pocket | null = null;

function changed(): void {
  cachedKeys = null;
  keysChanged.fire();
}

export function registerKeyStore(): void {
  const hidden = () => ({ config: false, type: Object, default: {}, onChange: changed });
  game.settings.register("subterfuge", "keyring", { scope: "world", ...hidden() });
  game.settings.register("subterfuge", "pockets", { scope: "client", ...hidden() });
}

/** Calls back when the keyring changes, or what this browser knows. */
export const onKeysChange = keysChanged.on;

export const keyring = (): Keyring => ({ ...DEFAULT_KEYRING, ...game.settings.get("subterfuge", "keyring") });

export async function saveKeyring(ring: Keyring): Promise<void> {
  await game.settings.set("subterfuge", "keyring", ring);
}

// A client setting is shared by every world and user of one browser.
const pocketName = () => `${game.world.id}/${game.user.id}`;
const pockets = () => game.settings.get("subterfuge", "pockets") as Record<string, Pocket>;

export const pocket = (): Pocket =>
  unsaved ?? pockets()[pocketName()] ?? { keys: {}, stopgap: null, supplied: {} };

export async function updatePocket(fields: Partial<Pocket>): Promise<void> {
  const next = { ...pocket(), ...fields };
  unsaved = next;
  cachedKeys = null;
  await game.settings.set("subterfuge", "pockets", { ...pockets(), [pocketName()]: next });
  if (unsaved === next) unsaved = null;
}

export const holdKeys = (keys: readonly Key[], fields: Partial<Pocket> = {}): Promise<void> =>
  updatePocket({
    keys: { ...pocket().keys, ...Object.fromEntries(keys.map(({ id, bytes }) => [id, toBase64(bytes)])) },
    ...fields,
  });

export function knownKeys(): Keys {
  // Another tab of this browser may have been given the current key since, and no hook tells of that.
  if (cachedKeys?.has(keyring().current)) return cachedKeys;
  const held = Object.entries(pocket().keys).map(([id, text]) => ({ id, bytes: fromBase64(text) }));
  return (cachedKeys = reachableKeys(keyring(), held));
}
