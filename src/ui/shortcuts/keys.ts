import { currentWorld } from "../../foundry/live-world.ts";
import { openAction } from "../action/open.ts";
import { openDesk } from "../desk/open.ts";
import { notify, perform } from "../frame/index.ts";
import { isMine, isUnattended, spyOf } from "../panel/seat.ts";
import { rollNow } from "../panel/step-actions.ts";
import { t } from "../text/index.ts";
import { openWeb } from "../web/open.ts";
import type { KeyAction } from "./register.ts";

/** Rolls when the dice are this user's to roll. Until then it opens their plan. */
async function roll(): Promise<void> {
  const world = currentWorld();
  const { action } = world.table;
  const { isGM, id } = game.user;
  // A stray key must not roll a present player's dice for them.
  if (action?.phase === "rolling" && (isGM ? isUnattended(world, action) : isMine(world, action)))
    return rollNow();
  if (isGM) return notify(t("Keys.roll.notYours"));
  const called = action && isMine(world, action) ? action.character : null;
  const spy = called ?? spyOf(world, id)?.id;
  return spy ? openAction(spy) : notify(t("Keys.noSpy"));
}

const ACTIONS: Record<KeyAction, () => Promise<unknown>> = {
  handIn: () => perform({ kind: "handIn" }),
  roll,
  desk: openDesk,
  web: () => openWeb(),
};

export const onKey = (action: KeyAction): Promise<unknown> => ACTIONS[action]();
