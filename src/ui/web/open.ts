import { currentWorld } from "../../foundry/live-world.ts";
import type { Id } from "../../table/records.ts";
import { LiveWindow } from "../frame/index.ts";

/** Opens a mission's web of Contacts. With no id, the window follows whichever mission is in play. */
export async function openWeb(missionId?: Id): Promise<void> {
  const { WebWindow } = await import("./window.ts");
  const mission = missionId === currentWorld().table.mission?.id ? undefined : missionId;
  await LiveWindow.show(mission ? `s3-web-${mission}` : "s3-web", (id) => new WebWindow({ id, mission }));
}
