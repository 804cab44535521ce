import { PlainApplication } from "../api/plain-application.js";
import { supply } from "../document-interface.js";
import { h, label, picture } from "../elements.js";
import { directoryFooter, directoryHeader, directoryList, entryRow } from "./directory-list.js";
import { AbstractSidebarTab } from "./sidebar.js";

export class Compendium extends PlainApplication {
  static DEFAULT_OPTIONS = {
    classes: ["compendium-directory", "directory", "sidebar-popout"],
    window: { resizable: true, icon: "fa-solid fa-book-atlas" },
    position: { top: 70, left: 120, width: 350, height: 620 },
  };

  #open = new Set();

  get collection() {
    return this.options.collection;
  }

  get title() {
    return label(this.collection.metadata.label);
  }

  _canRender() {
    if (!this.collection.visible) throw new Error("You do not have permission to view this compendium.");
  }

  async _renderHTML() {
    const pack = this.collection;
    const type = pack.documentName;
    const row = (entry) =>
      entryRow(entry, {
        type,
        uuid: `Compendium.${pack.collection}.${type}.${entry._id}`,
        onClick: async () => (await pack.getDocument(entry._id)).sheet.render({ force: true }),
      });
    const entries = [...(await pack.getIndex()).values()];
    const folders = "folders" in pack ? [...pack.folders.values()] : [];
    return [directoryHeader(), directoryList({ entries, folders, row, open: this.#open }), directoryFooter()];
  }
}

const windows = new WeakMap();

const PACK_MEMBERS = {
  render(force = false) {
    const id = `compendium-${this.collection.replace(".", "_")}`;
    if (!windows.has(this)) windows.set(this, new Compendium({ id, collection: this }));
    return windows.get(this).render(force);
  },
};

export class CompendiumDirectory extends AbstractSidebarTab {
  static tabName = "compendium";
  static DEFAULT_OPTIONS = { classes: ["directory"] };

  async _preFirstRender() {
    for (const pack of game.packs.values()) supply(Object.getPrototypeOf(pack), PACK_MEMBERS);
  }

  async _renderHTML() {
    const row = (pack) =>
      h(
        "li.directory-item.entry.compendium",
        { "data-pack": pack.collection, onClick: () => pack.render(true) },
        picture(null, "fa-solid fa-book-atlas"),
        h("a.entry-name", null, label(pack.metadata.label)),
      );
    const packs = [...game.packs.values()].filter((pack) => pack.visible);
    return [
      directoryHeader(),
      h("ol.directory-list.plain.scrollable", null, packs.map(row)),
      directoryFooter(),
    ];
  }
}
