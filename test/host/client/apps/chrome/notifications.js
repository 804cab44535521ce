import { h, markup } from "../elements.js";

const LIFETIME = 5000;

/** Messages are HTML, as in Foundry. Only values passed through `format` are escaped. */
export class Notifications {
  #shown = new Map();
  #lastId = 0;

  notify(message, type = "info", { localize, format, permanent, progress, escape = true } = {}) {
    if (message instanceof Error) console.error(message);
    let html = String(message?.message ?? message);
    if (format) {
      const clean = (value) => (escape ? Handlebars.escapeExpression(value) : value);
      const data = Object.fromEntries(Object.entries(format).map(([key, value]) => [key, clean(value)]));
      html = game.i18n.format(html, data);
    } else if (localize) html = game.i18n.localize(html);

    const id = ++this.#lastId;
    const remove = () => this.remove(id);
    const text = h("p", null, markup(html));
    const element = h("li.notification", { class: type, onClick: remove }, text);
    this.#shown.set(id, element);
    document.getElementById("notifications").prepend(element);
    if (!permanent && !progress) setTimeout(remove, LIFETIME);
    const update = ({ message: next, pct }) => {
      if (next) text.replaceChildren(markup(next));
      if (pct >= 1) remove();
    };
    return { id, type, message: html, element, remove, update };
  }

  info(message, options) {
    return this.notify(message, "info", options);
  }
  success(message, options) {
    return this.notify(message, "success", options);
  }
  warn(message, options) {
    return this.notify(message, "warning", options);
  }
  error(message, options) {
    return this.notify(message, "error", options);
  }

  has(notification) {
    return this.#shown.has(notification?.id ?? notification);
  }

  remove(notification) {
    const id = notification?.id ?? notification;
    this.#shown.get(id)?.remove();
    this.#shown.delete(id);
  }

  clear() {
    for (const id of this.#shown.keys()) this.remove(id);
  }
}
