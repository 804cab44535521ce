import { fixture, PlainApplication } from "../api/plain-application.js";
import { supply } from "../document-interface.js";
import { documentClass, h, picture } from "../elements.js";
import { processMessage } from "../sidebar/chat-commands.js";
import { openContextMenu } from "../ux/context-menu.js";
import { dropTarget } from "../ux/drag-drop.js";

const SLOTS = Array.from({ length: 10 }, (_, index) => index + 1);
const AsyncFunction = (async () => {}).constructor;
const macroIn = (slot) => game.macros.get(game.user.hotbar[slot]) ?? null;

export class Hotbar extends PlainApplication {
  static DEFAULT_OPTIONS = fixture("hotbar", "aside");

  static async toggleDocumentSheet(uuid) {
    const { sheet } = await fromUuid(uuid);
    return sheet.rendered ? sheet.close() : sheet.render({ force: true });
  }

  async _onFirstRender() {
    for (const hook of ["updateUser", "updateMacro", "deleteMacro"]) Hooks.on(hook, () => this.render());
  }

  async _renderHTML() {
    const cell = (slot) => {
      const macro = macroIn(slot);
      const remove = {
        label: "Remove",
        visible: !!macro,
        onClick: () => game.user.assignHotbarMacro(null, slot),
      };
      return h(
        "li.slot",
        {
          class: macro ? "full" : "open",
          "data-slot": slot,
          "data-tooltip-text": macro?.name,
          onClick: () => this.execute(slot),
          onContextmenu: (event) => openContextMenu(event, [remove]),
          ...dropTarget((data) => this.#onDrop(data, slot)),
        },
        macro && picture(macro.img, "fa-solid fa-dice"),
        h("span.key", null, String(slot % 10)),
      );
    };
    return h("menu#action-bar", null, SLOTS.map(cell));
  }

  execute(slot) {
    return macroIn(slot)?.execute();
  }

  /** Only a hook that returns false at once stops the default: a promise does not. */
  async #onDrop(data, slot) {
    if (Hooks.call("hotbarDrop", this, data, String(slot)) === false || !data.uuid) return;
    const dropped = await fromUuid(data.uuid);
    if (!dropped) return;
    const command = `await foundry.applications.ui.Hotbar.toggleDocumentSheet("${dropped.uuid}");`;
    const opener = { name: `Display ${dropped.name}`, type: "script", command };
    const macro = data.type === "Macro" ? dropped : await documentClass("Macro").create(opener);
    await game.user.assignHotbarMacro(macro, slot);
  }
}

export function installMacros() {
  supply(documentClass("User").prototype, {
    async assignHotbarMacro(macro, slot) {
      const chosen = Number(slot ?? SLOTS.find((each) => !macroIn(each)));
      if (!(chosen >= 1 && chosen <= 50)) throw new Error(`"${slot}" is not a hotbar slot.`);
      return this.update({ hotbar: { [chosen]: macro?.id ?? "" } });
    },
    getHotbarMacros() {
      return SLOTS.map((slot) => ({ slot, macro: macroIn(slot) }));
    },
  });
  supply(documentClass("Macro").prototype, {
    async execute(scope = {}) {
      if (this.type === "chat") return processMessage(this.command);
      if (!game.user.can("MACRO_SCRIPT")) return void ui.notifications.warn("You may not run script macros.");
      const { character } = game.user;
      const token = canvas.tokens.controlled[0] ?? null;
      const speaker = documentClass("ChatMessage").getSpeaker();
      const names = { speaker, actor: token?.actor ?? character, token, character, scope, ...scope };
      return new AsyncFunction(...Object.keys(names), this.command).call(this, ...Object.values(names));
    },
  });
}
