/** Builds an element from a selector such as `li#first.row`. Attributes named `onX` are listeners. */
export function h(selector, attributes, ...children) {
  const [tag, ...marks] = selector.split(/(?=[.#])/);
  const element = document.createElement(tag);
  for (const mark of marks) {
    if (mark[0] === "#") element.id = mark.slice(1);
    else element.classList.add(mark.slice(1));
  }
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === undefined || value === null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2).toLowerCase(), value);
    else if (name === "class") element.className = `${element.className} ${value}`.trim();
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(2).filter(Boolean));
  return element;
}

export const icon = (classes) => h("i", { class: classes, inert: true });

export const iconButton = (name, glyph, attributes = {}) =>
  h(
    "button.icon",
    { type: "button", "aria-label": name, "data-tooltip-text": name, ...attributes },
    icon(glyph),
  );

/** Foundry takes either a language key or finished text. A key of ours must exist. */
export const label = (text = "") =>
  text && (game.i18n.has(text) || /^S3\.\S+$/.test(text)) ? game.i18n.localize(text) : text;

/** Parses markup as it stands: a handler smuggled in through a user's text runs, and a spec can see it. */
export function markup(html) {
  const template = document.createElement("template");
  template.innerHTML = html ?? "";
  return template.content;
}

/** Core's own artwork is not here, so its paths give a glyph. */
export const picture = (source, glyph) =>
  source && !source.startsWith("icons/")
    ? h("img.thumbnail", { src: source, alt: "", loading: "lazy", draggable: "false" })
    : h("span.thumbnail", null, icon(glyph));

export const isV14 = () => game.release.generation >= 14;

export const documentClass = (name) => CONFIG[name].documentClass;
