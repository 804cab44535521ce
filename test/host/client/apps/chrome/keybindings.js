import { instances } from "../api/application.js";
import { closeContextMenu } from "../ux/context-menu.js";
import { Tour } from "./tours.js";

const MODIFIERS = { Control: "ctrlKey", Shift: "shiftKey", Alt: "altKey" };

export class ClientKeybindings {
  actions = new Map();
  #sealed = false;

  register(namespace, action, config) {
    if (this.#sealed) throw new Error("A keybinding cannot be registered after the init hook.");
    if (!config.name) throw new Error(`The keybinding ${namespace}.${action} needs a name.`);
    const unknown = (config.editable ?? []).flatMap((b) => b.modifiers ?? []).find((m) => !(m in MODIFIERS));
    if (unknown) throw new Error(`"${unknown}" is not a modifier key.`);
    this.actions.set(`${namespace}.${action}`, { editable: [], uneditable: [], ...config, namespace });
  }

  get(namespace, action) {
    const { uneditable, editable } = this.actions.get(`${namespace}.${action}`);
    return [...uneditable, ...editable].map((binding) => ({ modifiers: [], ...binding }));
  }

  initialize() {
    this.#sealed = true;
  }
}

export class KeyboardManager {
  static MODIFIER_KEYS = { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" };

  constructor() {
    window.addEventListener("keydown", (event) => this.#onKey(event, false));
    window.addEventListener("keyup", (event) => this.#onKey(event, true));
  }

  /** While this holds, no keybinding fires. A button counts only inside a form. */
  get hasFocus() {
    const element = document.activeElement;
    if (["", "true"].includes(element.dataset.keyboardFocus)) return true;
    if (element.dataset.keyboardFocus === "false") return false;
    if (element.isContentEditable || element.matches("input, select, textarea")) return true;
    return element.tagName === "BUTTON" && Boolean(element.form);
  }

  #onKey(event, up) {
    if (this.hasFocus) return;
    const held = Object.keys(MODIFIERS).filter((name) => event[MODIFIERS[name]]);
    const context = { event, key: event.code, up, repeat: event.repeat, modifiers: held };
    Object.assign(context, { isShift: event.shiftKey, isControl: event.ctrlKey, isAlt: event.altKey });
    const actions = [...game.keybindings.actions].sort(
      ([, a], [, b]) => (a.precedence ?? 1) - (b.precedence ?? 1),
    );
    for (const [id, action] of actions) {
      if ((action.restricted && !game.user.isGM) || (event.repeat && !action.repeat)) continue;
      const matches = ({ key, modifiers = [] }) =>
        key === event.code &&
        modifiers.every((name) => held.includes(name)) &&
        held.every((name) => modifiers.includes(name) || action.reservedModifiers?.includes(name));
      if (![...action.uneditable, ...action.editable].some(matches)) continue;
      if (!action[up ? "onUp" : "onDown"]?.({ ...context, action: id })) continue;
      event.preventDefault();
      event.stopPropagation();
      return;
    }
  }
}

function dismiss() {
  if (closeContextMenu()) return;
  if (Tour.tourInProgress) Tour.activeTour.exit();
  else for (const app of instances.values()) if (app.hasFrame) app.close({ closeKey: true });
}

export function registerCoreKeybindings() {
  const bind = (action, key, run, reservedModifiers) => {
    const onDown = (context) => (run(context), true);
    game.keybindings.register("core", action, {
      name: action,
      uneditable: [{ key }],
      onDown,
      reservedModifiers,
    });
  };
  bind("dismiss", "Escape", dismiss);
  // Core takes Tab to cycle through tokens, so it moves the focus only inside a form.
  bind("cycleView", "Tab", () => {}, ["Shift"]);
  // Space pauses the game and the arrows pan the map, under the same condition.
  bind("pause", "Space", () => {});
  for (const way of ["Up", "Down", "Left", "Right"]) bind(`pan${way}`, `Arrow${way}`, () => {}, ["Shift"]);
  bind("target", "KeyT", ({ isShift }) => canvas.tokens.hover?.toggleTarget(!isShift), ["Shift"]);
  bind("characterSheet", "KeyC", () => game.user.character?.sheet.render({ force: true }));
  for (let slot = 1; slot <= 10; slot++) {
    bind(`executeMacro${slot % 10}`, `Digit${slot % 10}`, () => ui.hotbar.execute(slot));
  }
}
