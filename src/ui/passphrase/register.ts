import { setPrompts } from "../../foundry/play.ts";
import { onKeysChange, keyring } from "../../foundry/seals/key-store.ts";
import { vaultState } from "../../foundry/seals/vault.ts";
import { LiveWindow } from "../frame/index.ts";
import type { PassphraseWindow } from "./window.ts";

let shown: PassphraseWindow | undefined;

export async function openPassphrase(): Promise<void> {
  if (!game.user.isGM) return;
  const { PassphraseWindow } = await import("./window.ts");
  await (shown ??= new PassphraseWindow()).render({ force: true });
}

/** Foundry's settings menu wants a window's class at start-up. This one loads the real window when opened. */
class PassphraseMenu extends LiveWindow {
  override async render(): Promise<this> {
    await openPassphrase();
    return this;
  }
}

export function registerPassphrase(): void {
  game.settings.registerMenu("subterfuge", "passphrase", {
    name: "S3.Passphrase.title",
    label: "S3.Passphrase.menuLabel",
    hint: "S3.Passphrase.menuHint",
    icon: "fa-solid fa-key",
    // Our windows are declared apart from the typings' own.
    type: PassphraseMenu as never,
    restricted: true,
  });

  setPrompts({ sealed: async (seal) => (await import("./ask-about-seal.ts")).askAboutSeal(seal) });

  // A GM is asked once for each key that the browser lacks, before play needs it.
  let asked = "";
  const askIfLocked = () => {
    const { current } = keyring();
    if (current !== asked && vaultState() === "locked") void openPassphrase();
    asked = current;
  };
  Hooks.once("ready", () => {
    askIfLocked();
    onKeysChange(askIfLocked);
  });
}
