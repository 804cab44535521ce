import { h, iconButton, markup } from "../elements.js";
import { TextEditor } from "../ux/text-editor.js";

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

/** What `ChatMessage#renderHTML` gives. A model with a `renderHTML` of its own builds the whole element. */
export async function renderChatMessage(message, { canDelete = game.user.isGM, ...options } = {}) {
  if (message.system && "renderHTML" in message.system) {
    const element = await message.system.renderHTML({ canDelete, ...options });
    Hooks.callAll("renderChatMessageHTML", message, element);
    return element;
  }
  const kinds = [message.whisper.length && "whisper", message.blind && "blind"].filter(Boolean);
  const element = h(
    "li.chat-message.message.flexcol",
    { class: kinds.join(" "), "data-message-id": message.id },
    headerOf(message, canDelete),
    h("div.message-content", null, markup(await contentOf(message))),
  );
  const context = { message: message.toObject(), user: game.user, author: message.author, canDelete };
  Hooks.callAll("renderChatMessageHTML", message, element, context);
  return element;
}
