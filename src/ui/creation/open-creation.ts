import { connection, onConnectionChange } from "../../foundry/play.ts";
import { readStored } from "./stored-draft.ts";

/** The guided screen on which anyone makes a spy. */
export async function openCreation(): Promise<void> {
  const { CreationWindow } = await import("./window.ts");
  await CreationWindow.open();
}

async function submitIfWaiting(): Promise<void> {
  if (!game.ready || connection().state !== "ready" || !readStored()?.filed) return;
  const { submitFiled } = await import("./submit.ts");
  await submitFiled();
}

/** A spy filed with no GM online goes in when one connects, even after a reload. */
export function registerCreation(): void {
  Hooks.once("ready", () => {
    onConnectionChange(() => void submitIfWaiting());
    void submitIfWaiting();
  });
}
