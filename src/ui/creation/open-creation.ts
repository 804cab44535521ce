import { connection, onConnectionChange } from "../../foundry/play.ts";
import { t } from "../text/index.ts";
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

/** Foundry's own button is missing for a Player who may not create Actors. */
function addToDirectory(directory: HTMLElement): void {
  if (directory.querySelector(".s3-make-spy")) return;
  const button = directory.ownerDocument.createElement("button");
  button.type = "button";
  button.className = "s3-make-spy";
  button.innerHTML = `<i class="fa-solid fa-user-secret" aria-hidden="true"></i>`;
  button.append(t(game.user.isGM ? "Creation.titleGM" : "Creation.title"));
  button.addEventListener("click", () => void openCreation());
  (directory.querySelector(".header-actions") ?? directory).append(button);
}

export function registerCreation(): void {
  Hooks.on("renderActorDirectory", (_directory: unknown, element: HTMLElement) => addToDirectory(element));
  // A spy filed with no GM online goes in when one connects, even after a reload.
  Hooks.once("ready", () => {
    onConnectionChange(() => void submitIfWaiting());
    void submitIfWaiting();
  });
}
