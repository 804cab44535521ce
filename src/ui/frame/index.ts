export type { ApplicationOptions, RenderOptions } from "./application.ts";
export { control, type Button, type Control } from "./control.ts";
export { askUser, confirm } from "./dialogs.ts";
export type { Field, FieldValue } from "./fields.ts";
export type { DropData } from "./listeners.ts";
export { notify } from "./notify.ts";
export type { Parts, View } from "./parts.ts";
export { perform } from "./perform.ts";
export { pickImage } from "./pick-image.ts";
export {
  CARD_ICONS,
  cardFace,
  dicePips,
  ladder,
  options,
  rankOptions,
  tabs,
  type CardType,
} from "./pieces.ts";
export { LiveActorSheet, LiveItemSheet, registerSheet } from "./sheet.ts";
export { renderTemplate, template } from "./templates.ts";
export { LiveWindow } from "./window.ts";
