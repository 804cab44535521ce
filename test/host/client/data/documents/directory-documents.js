import { Document } from "../document.js";

export class Folder extends Document {
  static documentName = "Folder";

  get documentCollection() {
    return this.compendium?.index ?? game.collections.get(this.type);
  }

  get contents() {
    return this.documentCollection.filter((entry) => (entry._source ?? entry).folder === this.id);
  }

  get ancestors() {
    return this.folder ? [this.folder, ...this.folder.ancestors] : [];
  }

  get depth() {
    return this.ancestors.length + 1;
  }

  get visible() {
    return (
      game.user.isGM || [...this.contents, ...this.getSubfolders()].some((entry) => entry.visible ?? true)
    );
  }

  getSubfolders(recursive = false) {
    const children = (this.compendium?.folders ?? game.folders).filter((folder) => folder.folder === this);
    return recursive ? children.flatMap((child) => [child, ...child.getSubfolders(true)]) : children;
  }
}

export class JournalEntry extends Document {
  static documentName = "JournalEntry";

  get visible() {
    return this.testUserPermission(game.user, "OBSERVER");
  }
}

export class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";
}

export class Macro extends Document {
  static documentName = "Macro";

  get isAuthor() {
    return this.author === game.user;
  }

  get canExecute() {
    return this.visible && (this.type !== "script" || game.user.can("MACRO_SCRIPT"));
  }
}
