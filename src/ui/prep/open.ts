// The GM's mission tools. Each is loaded when it is first opened.
import type { Id } from "../../table/records.ts";
import { LiveWindow } from "../frame/index.ts";
import { t } from "../text/index.ts";

export async function openGenerator(): Promise<void> {
  if (!game.user.isGM) return;
  const { GeneratorWindow } = await import("./generator-window.ts");
  await LiveWindow.show("s3-generator", (id) => new GeneratorWindow({ id }));
}

export async function openImport(): Promise<void> {
  if (!game.user.isGM) return;
  const { ImportWindow } = await import("./import-window.ts");
  await LiveWindow.show("s3-import", (id) => new ImportWindow({ id }));
}

export async function exportMission(mission: Id): Promise<void> {
  if (game.user.isGM) await (await import("./export.ts")).askAndExport(mission);
}

export async function openForecast(mission: Id): Promise<void> {
  if (!game.user.isGM) return;
  const { ForecastWindow } = await import("./forecast-window.ts");
  await LiveWindow.show(`s3-forecast-${mission}`, (id) => new ForecastWindow(mission, { id }));
}

const BUTTONS = [
  { name: "s3-open-generator", label: "Generator.open", icon: "fa-dice", open: openGenerator },
  { name: "s3-open-import", label: "Import.open", icon: "fa-file-import", open: openImport },
];

function addToDirectory(directory: HTMLElement): void {
  for (const { name, label, icon, open } of BUTTONS) {
    if (directory.querySelector(`.${name}`)) continue;
    const button = directory.ownerDocument.createElement("button");
    button.type = "button";
    button.className = name;
    button.innerHTML = `<i class="fa-solid ${icon}" aria-hidden="true"></i>`;
    button.append(t(label));
    button.addEventListener("click", () => void open());
    (directory.querySelector(".header-actions") ?? directory).append(button);
  }
}

export function registerMissionTools(): void {
  Hooks.on("renderActorDirectory", (_directory: unknown, element: HTMLElement) => {
    if (game.user.isGM) addToDirectory(element);
  });
}
