import { PlainMixin } from "../api/plain-application.js";
import { h, icon, markup } from "../elements.js";
import { DocumentSheetV2 } from "./document-sheet.js";

const CONTENTS = { actors: "Actors", items: "Items", journal: "Journal Entries", scenes: "Scenes" };

export class AdventureImporter extends PlainMixin(DocumentSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["adventure-importer"],
    window: { contentClasses: ["standard-form"], icon: "fa-solid fa-download" },
    position: { width: 560 },
    form: { handler: AdventureImporter.#import, closeOnSubmit: true },
  };

  get isEditable() {
    return game.user.isGM;
  }

  async _renderHTML() {
    const source = this.document.toObject();
    const counts = Object.entries(CONTENTS)
      .filter(([field]) => source[field]?.length)
      .map(([field, name]) => h("li", null, `${name}: ${source[field].length}`));
    const submit = h("button", { type: "submit" }, icon("fa-solid fa-download"), "Import Adventure");
    return [
      h("h2", null, source.name),
      h("div", null, markup(source.description)),
      h("ul", null, counts),
      h("footer.form-footer", null, submit),
    ];
  }

  static async #import() {
    await this.document.import({ dialog: true });
  }
}
