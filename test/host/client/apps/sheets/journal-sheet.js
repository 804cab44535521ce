import { PlainMixin } from "../api/plain-application.js";
import { h, markup } from "../elements.js";
import { TextEditor } from "../ux/text-editor.js";
import { DocumentSheetV2 } from "./document-sheet.js";

/** Shows a journal's pages one after another, read-only. */
export class JournalEntrySheet extends PlainMixin(DocumentSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["journal-sheet", "journal-entry"],
    viewPermission: 2,
    window: { resizable: true, icon: "fa-solid fa-book-open" },
    position: { width: 860, height: 680 },
  };

  get title() {
    return this.document.name;
  }

  async _renderHTML() {
    const pages = this.document.pages.contents
      .filter((page) => page.testUserPermission(game.user, "OBSERVER"))
      .sort((a, b) => a.sort - b.sort);
    const link = (page) =>
      h("li", null, h("a.page-title", { onClick: () => this.goToPage(page.id) }, page.name));
    return [
      h("nav.toc", { "aria-label": "Pages" }, h("ol", null, pages.map(link))),
      h("div.journal-entry-pages.scrollable", { tabindex: 0 }, await Promise.all(pages.map(renderPage))),
    ];
  }

  async _postRender(_context, { pageId }) {
    if (pageId) this.goToPage(pageId);
  }

  goToPage(id) {
    this.element.querySelector(`article[data-page-id="${id}"]`)?.scrollIntoView();
  }

  _toggleDisabled() {}
}

async function renderPage(page) {
  const options = { secrets: page.isOwner, relativeTo: page };
  const body =
    page.type === "image"
      ? h("img", { src: page.src, alt: page.name })
      : markup(await TextEditor.enrichHTML(page.text?.content, options));
  return h(
    "article.journal-entry-page",
    { "data-page-id": page.id },
    page.title?.show !== false && h("h1", null, page.name),
    h("section.journal-page-content", null, body),
  );
}
