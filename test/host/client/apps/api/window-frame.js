import { h, icon, iconButton, label } from "../elements.js";

/** Fills `root` with a window's furniture, and returns the pieces. */
export function buildFrame(root, { contentTag, contentClasses, resizable }) {
  const control = (name, glyph, action) =>
    iconButton(name, glyph, { class: "header-control", "data-action": action });
  const frame = {
    icon: h("i.window-icon.hidden", { inert: true }),
    title: h("h1.window-title"),
    controls: control("Toggle Controls", "fa-solid fa-ellipsis-vertical", "toggleControls"),
    close: control("Close Window", "fa-solid fa-xmark", "close"),
    controlsDropdown: h("menu.controls-dropdown"),
    content: h(`${contentTag}.window-content`, { class: contentClasses.join(" ") }),
    resize: resizable ? h("div.window-resize-handle") : undefined,
  };
  frame.header = h("header.window-header", null, frame.icon, frame.title, frame.controls, frame.close);
  root.append(...[frame.header, frame.controlsDropdown, frame.content, frame.resize].filter(Boolean));
  return frame;
}

export const headerControl = (control) =>
  h(
    "li.header-control",
    { "data-action": control.action, onClick: control.onClick },
    h("button.control", { type: "button" }, icon(control.icon), label(control.label)),
  );

/** Calls `begin` when a drag starts on `handle`, and what it returns with each movement. */
export function followPointer(handle, begin) {
  handle.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || down.target.closest(".header-control")) return;
    const move = begin();
    const view = handle.ownerDocument.defaultView;
    const drag = new view.AbortController();
    const { signal } = drag;
    const onMove = (event) => move(event.clientX - down.clientX, event.clientY - down.clientY);
    view.addEventListener("pointermove", onMove, { signal });
    view.addEventListener("pointerup", () => drag.abort(), { signal });
  });
}

const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** Keeps a window inside the viewport, and centres it where no place is given. */
export function fitPosition(element, position) {
  const { clientWidth, clientHeight } = element.ownerDocument.documentElement;
  const fitted = { ...position };
  const measure = (side, most, offset) => {
    const fixed = typeof fitted[side] === "number";
    if (fixed) fitted[side] = clamp(fitted[side], 0, most);
    element.style[side] = fixed ? `${fitted[side]}px` : "";
    return element[offset];
  };
  const width = measure("width", clientWidth, "offsetWidth");
  const height = measure("height", clientHeight, "offsetHeight");
  fitted.left = clamp(fitted.left ?? (clientWidth - width) / 2, 0, clientWidth - width);
  fitted.top = clamp(fitted.top ?? (clientHeight - height) / 2, 0, clientHeight - height);
  return fitted;
}
