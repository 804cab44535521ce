import { currentWorld } from "../../foundry/live-world.ts";
import type { Id } from "../../table/records.ts";
import { LiveWindow } from "../frame/index.ts";

/** As large as leaves the sidebar free to drag from. */
export const BOARD_WINDOW = {
  width: Math.min(1500, Math.max(1040, innerWidth - 720)),
  height: Math.min(1000, Math.max(740, innerHeight - 120)),
};

/** Opens a mission's web of Contacts. With no id, the window follows whichever mission is in play. */
export async function openWeb(missionId?: Id): Promise<void> {
  const { WebWindow } = await import("./window.ts");
  const mission = missionId === currentWorld().table.mission?.id ? undefined : missionId;
  await LiveWindow.show(mission ? `s3-web-${mission}` : "s3-web", (id) => new WebWindow({ id, mission }));
}
