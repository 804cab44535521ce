import { h, label } from "../elements.js";

export function closeContextMenu() {
  const menu = document.getElementById("context-menu");
  menu?.remove();
  return Boolean(menu);
}

/** Takes entries in either version's words: name, condition, callback (v13) or label, visible, onClick (v14). */
export function openContextMenu(event, entries) {
  event.preventDefault();
  event.stopPropagation();
  closeContextMenu();
  const target = event.currentTarget;
  const shown = entries.filter((entry) => {
    const test = entry.visible ?? entry.condition ?? true;
    return typeof test === "function" ? test(target) : test;
  });
  if (!shown.length) return;
  const row = (entry) => {
    const onClick = (click) => (entry.onClick ? entry.onClick(click, target) : entry.callback(target));
    return h("li.context-item", { onClick }, label(entry.label ?? entry.name));
  };
  const menu = h("nav#context-menu", null, h("menu.context-items", null, shown.map(row)));
  document.body.append(menu);
  menu.style.left = `${Math.min(event.clientX, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(event.clientY, innerHeight - menu.offsetHeight)}px`;
  document.addEventListener("click", closeContextMenu, { once: true });
}
