import { fixture, PlainApplication } from "../api/plain-application.js";
import { h, iconButton } from "../elements.js";

const TABS = {
  chat: ["Chat Messages", "comments"],
  scenes: ["Scenes", "map"],
  actors: ["Actors", "user"],
  items: ["Items", "suitcase"],
  journal: ["Journal", "book-open"],
  compendium: ["Compendium Packs", "book-atlas"],
  settings: ["Game Settings", "gears"],
};

export class Sidebar extends PlainApplication {
  static DEFAULT_OPTIONS = fixture("sidebar", "aside");

  tabGroups = { primary: "chat" };

  get expanded() {
    return this.#content.classList.contains("expanded");
  }

  get #content() {
    return this.element.querySelector("#sidebar-content");
  }

  get #names() {
    return Object.keys(TABS).filter((name) => name !== "scenes" || game.user.isGM);
  }

  async _renderHTML() {
    const control = (name, glyph, data) =>
      h("li", null, iconButton(name, `fa-solid fa-${glyph}`, { class: "ui-control", ...data }));
    const tab = (name) =>
      control(...TABS[name], { "data-action": "tab", "data-group": "primary", "data-tab": name });
    const toggle = control("Collapse or expand", "caret-right", { onClick: () => this.toggleExpanded() });
    const panels = this.#names.map((name) => h(`section#${name}`));
    return [
      h("nav#sidebar-tabs.tabs", { "aria-label": "Sidebar" }, h("menu", null, this.#names.map(tab), toggle)),
      h("div#sidebar-content.expanded", null, panels),
    ];
  }

  async _onFirstRender() {
    await Promise.all(this.#names.map((name) => ui[name].render({ force: true })));
    this.changeTab("chat", "primary", { force: true });
  }

  /** The tabs are applications of their own inside this one, and their clicks pass through it. */
  _onClickTab(event) {
    if (event.target.closest("#sidebar-tabs")) super._onClickTab(event);
  }

  changeTab(tab, group, options) {
    super.changeTab(tab, group, options);
    this.expand();
    if (tab === "chat") ui.chat.scrollBottom();
    Hooks.callAll("changeSidebarTab", ui[tab]);
  }

  toggleExpanded(expanded = !this.expanded) {
    if (expanded === this.expanded) return;
    this.#content.classList.toggle("expanded", expanded);
    Hooks.callAll("collapseSidebar", this, !expanded);
  }

  expand() {
    this.toggleExpanded(true);
  }

  collapse() {
    this.toggleExpanded(false);
  }
}

export class AbstractSidebarTab extends PlainApplication {
  static DEFAULT_OPTIONS = { ...fixture("{id}", "section"), classes: ["tab", "sidebar-tab"] };

  get tabName() {
    return this.constructor.tabName;
  }

  _initializeApplicationOptions(given) {
    const options = super._initializeApplicationOptions(given);
    options.classes.push(`${this.tabName}-sidebar`);
    return { ...options, uniqueId: this.tabName };
  }

  async _renderFrame(options) {
    const frame = await super._renderFrame(options);
    Object.assign(frame.dataset, { tab: this.tabName, group: "primary" });
    return frame;
  }

  activate() {
    ui.sidebar.changeTab(this.tabName, "primary");
  }
}
