import { h } from "../elements.js";

const popups = new WeakMap();

function detach(app) {
  if (popups.has(app)) return;
  const { offsetWidth, offsetHeight } = app.element;
  const popup = window.open("", "", `popup,width=${offsetWidth},height=${offsetHeight}`);
  if (!popup) throw new Error("The browser refused to open a window.");
  popups.set(app, popup);
  const page = popup.document;
  page.write("<!doctype html><html lang='en'><head></head><body></body></html>");
  page.close();
  page.title = app.title;
  page.head.append(
    h("base", { href: document.baseURI }),
    ...[...document.head.querySelectorAll("link[rel=stylesheet], style")].map((s) => s.cloneNode(true)),
  );
  page.body.className = `${document.body.className} detached`;
  page.body.append(app.element);
  app.window.windowId = app.id;
  popup.addEventListener("pagehide", () => popups.has(app) && app.close());
  app._onDetach(document, page);
}

function attach(app) {
  const page = popups.get(app)?.document;
  if (!page) return;
  document.body.append(app.element);
  closePopup(app);
  app._onAttach(page, document);
}

/** Carries out a render's `window.detached` option. */
export function moveWindow(app, detached) {
  if (detached) detach(app);
  else if (detached === false) attach(app);
}

/** v14 can move a window into a browser window of its own, where the global `document` no longer finds it. */
export const POP_OUT_METHODS = {
  detachWindow() {
    return this.render({ window: { detached: true } });
  },

  attachWindow() {
    return this.render({ window: { detached: false } });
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
