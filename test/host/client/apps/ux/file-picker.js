import { DialogV2 } from "../api/dialog.js";
import { h } from "../elements.js";

/** Asks for a path: the host has no files to browse. */
export class FilePicker {
  static get implementation() {
    return FilePicker;
  }

  constructor(options = {}) {
    this.options = options;
  }

  async browse() {
    if (!game.user.can("FILES_BROWSE")) return this;
    const { current = "", callback } = this.options;
    const field = h("label", null, "Selected", h("input", { type: "text", name: "file", value: current }));
    DialogV2.input({
      id: "file-picker",
      window: { title: "File Browser" },
      content: field.outerHTML,
      ok: { label: "Select File" },
    }).then((answer) => answer && callback?.(answer.file, this));
    return this;
  }

  render() {
    return this.browse();
  }
}
