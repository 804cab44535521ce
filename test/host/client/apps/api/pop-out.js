import { h } from "../elements.js";

const popups = new WeakMap();

/** v14 can move a window into a browser window of its own, where the global `document` no longer finds it. */
export const POP_OUT_METHODS = {
  async detachWindow() {
    if (popups.has(this)) return this;
    const { offsetWidth, offsetHeight } = this.element;
    const popup = window.open("", "", `popup,width=${offsetWidth},height=${offsetHeight}`);
    if (!popup) throw new Error("The browser refused to open a window.");
    popups.set(this, popup);
    const page = popup.document;
    page.write("<!doctype html><html lang='en'><head></head><body></body></html>");
    page.close();
    page.title = this.title;
    page.head.append(
      h("base", { href: document.baseURI }),
      ...[...document.head.querySelectorAll("link[rel=stylesheet], style")].map((s) => s.cloneNode(true)),
    );
    page.body.className = `${document.body.className} detached`;
    page.body.append(this.element);
    this.window.windowId = this.id;
    popup.addEventListener("pagehide", () => popups.has(this) && this.close());
    this._onDetach(document, page);
    return this;
  },

  async attachWindow() {
    const page = popups.get(this)?.document;
    if (!page) return this;
    document.body.append(this.element);
    closePopup(this);
    this._onAttach(page, document);
    return this;
  },

  renderChild(app, options = {}) {
    return app.render({ force: true, ...options });
  },

  _onDetach() {},
  _onAttach() {},
};

export function closePopup(app) {
  const popup = popups.get(app);
  if (!popup) return;
  popups.delete(app);
  delete app.window.windowId;
  popup.close();
}
