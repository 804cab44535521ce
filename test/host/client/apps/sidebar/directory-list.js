import { h, icon, picture } from "../elements.js";
import { setDragData } from "../ux/drag-drop.js";

const GLYPHS = { Actor: "user", Item: "suitcase", JournalEntry: "book-open", Scene: "map", Adventure: "map" };
const byName = (a, b) => a.name.localeCompare(b.name);
const folderId = ({ folder }) => folder?.id ?? folder ?? null;

/** One row of a directory or a compendium. */
export function entryRow({ _id, name, img }, { type, uuid, ...listeners }) {
  const onDragstart = (event) => setDragData(event, { type, uuid });
  return h(
    "li.directory-item.entry.document",
    { "data-entry-id": _id, draggable: "true", onDragstart, ...listeners },
    picture(img, `fa-solid fa-${GLYPHS[type] ?? "file"}`),
    h("a.entry-name", null, name),
  );
}

/** Entries in their folders. `open` holds the ids of the open folders, and is kept up to date. */
export function directoryList({ entries, folders, row, open, showEmpty = false }) {
  const known = new Set(folders.map(({ _id }) => _id));
  const inside = (list, id) =>
    list.filter((each) => (known.has(folderId(each)) ? folderId(each) : null) === id).sort(byName);
  const folderRow = ({ _id, name, uuid }) => {
    const children = level(_id);
    if (!children.length && !showEmpty) return null;
    const onClick = ({ currentTarget }) => {
      if (currentTarget.parentElement.classList.toggle("expanded")) open.add(_id);
      else open.delete(_id);
    };
    const onDragstart = (event) => setDragData(event, { type: "Folder", uuid });
    const title = [icon("fa-solid fa-folder-open"), h("span.folder-name", null, name)];
    return h(
      "li.directory-item.folder",
      { class: open.has(_id) && "expanded", "data-folder-id": _id },
      h("header.folder-header", { onClick, onDragstart, draggable: "true" }, title),
      h("ol.subdirectory.plain", null, children),
    );
  };
  const level = (id) =>
    [...inside(folders, id).map(folderRow), ...inside(entries, id).map(row)].filter(Boolean);
  return h("ol.directory-list.plain.scrollable", null, level(null));
}

/** The header and footer, where systems add their buttons. */
export const directoryHeader = (...buttons) =>
  h("header.directory-header", null, h("div.header-actions.action-buttons", null, buttons));

export const directoryFooter = () => h("footer.directory-footer.action-buttons");
