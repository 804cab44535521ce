import type { Application } from "./application.ts";
import { live } from "./live.ts";

/** A window of ours. For one with no frame, give `window: { frame: false, positioned: false }`. */
export class LiveWindow extends live(
  foundry.applications.api.ApplicationV2 as unknown as typeof Application,
) {}
