import { supply } from "../document-interface.js";
import { documentClass, h, iconButton, markup } from "../elements.js";
import { TextEditor } from "../ux/text-editor.js";

function dicePart(term) {
  const face = (result) => {
    const classes = term.getResultCSS?.(result) ?? [term.constructor.name.toLowerCase(), `d${term.faces}`];
    const text = markup(String(term.getResultLabel(result)));
    return h("li.roll", { class: classes.filter(Boolean).join(" ") }, text);
  };
  const header = h(
    "header.part-header",
    null,
    h("span.part-formula", null, term.expression ?? term.formula),
    h("span.part-total", null, String(term.total)),
  );
  const faces = h("ol.dice-rolls", null, term.results.map(face));
  return h("section.tooltip-part", null, h("div.dice", null, header, faces));
}

const ROLL_MEMBERS = {
  async getTooltip() {
    return h("div.dice-tooltip", null, h("div.wrapper", null, this.dice.map(dicePart))).outerHTML;
  },

  async render({ flavor, isPrivate = false } = {}) {
    if (this.total === undefined) await this.evaluate();
    const result = h(
      "div.dice-result",
      null,
      h("div.dice-formula", null, isPrivate ? "???" : this.formula),
      !isPrivate && markup(await this.getTooltip()),
      h("h4.dice-total", null, isPrivate ? "?" : String(this.total)),
    );
    const heading = flavor && !isPrivate && h("div.dice-flavor", null, flavor);
    return h("div.dice-roll", { "data-action": "expandRoll" }, heading, result).outerHTML;
  },
};

/** Rolls are drawn only where the content holds no element of its own. */
async function contentOf(message) {
  const isPrivate = !message.isContentVisible;
  const content = isPrivate ? "" : await TextEditor.enrichHTML(message.content);
  if (!message.rolls.length || markup(content).childElementCount) return content;
  const rolls = await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })));
  return rolls.join("");
}

function headerOf(message, canDelete) {
  const time = new Date(message.timestamp).toLocaleTimeString("en", { timeStyle: "short" });
  const remove = { class: "message-delete", "data-action": "deleteMessage" };
  const recipients = message.whisper.map((id) => game.users.get(id)?.name).join(", ");
  const open = message.isContentVisible;
  const flavor = open ? message.flavor && markup(message.flavor) : "privately rolled some dice";
  return h(
    "header.message-header",
    null,
    h("h4.message-sender", null, open ? message.alias : message.author?.name),
    h(
      "span.message-metadata",
      null,
      h("time.message-timestamp", null, time),
      canDelete && iconButton("Delete", "fa-solid fa-trash", remove),
    ),
    open && recipients && h("span.whisper-to", null, `To: ${recipients}`),
    flavor && h("span.flavor-text", null, flavor),
  );
}

const MESSAGE_MEMBERS = {
  async renderHTML({ canDelete = game.user.isGM, ...options } = {}) {
    if (this.system && "renderHTML" in this.system) {
      const element = await this.system.renderHTML({ canDelete, ...options });
      Hooks.callAll("renderChatMessageHTML", this, element);
      return element;
    }
    const kinds = [this.whisper.length && "whisper", this.blind && "blind"].filter(Boolean);
    const element = h(
      "li.chat-message.message.flexcol",
      { class: kinds.join(" "), "data-message-id": this.id },
      headerOf(this, canDelete),
      h("div.message-content", null, markup(await contentOf(this))),
    );
    const context = { message: this.toObject(), user: game.user, author: this.author, canDelete };
    Hooks.callAll("renderChatMessageHTML", this, element, context);
    return element;
  },
};

export function installChatRendering() {
  supply(Roll.prototype, ROLL_MEMBERS);
  supply(documentClass("ChatMessage").prototype, MESSAGE_MEMBERS);
}
