import { h, isV14, label } from "../elements.js";
import { FormDataExtended } from "../ux/form-data.js";
import { mergeOptions } from "./options.js";
import { closePopup, moveWindow } from "./pop-out.js";
import { buildFrame, fitPosition, followPointer, headerControl } from "./window-frame.js";

export const instances = new Map();

const STATES = Object.freeze({ ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 });
let lastId = 0;
let topmost = 100;

export class ApplicationV2 extends EventTarget {
  static RENDER_STATES = STATES;
  static BASE_APPLICATION = ApplicationV2;
  static TABS = {};
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  static *inheritanceChain() {
    for (let type = this; type !== EventTarget; type = Object.getPrototypeOf(type)) {
      yield type;
      if (type === this.BASE_APPLICATION) return;
    }
  }

  #id;
  #element = null;
  #state = STATES.NONE;
  #queue = Promise.resolve();
  #window = {};
  #position;

  tabGroups = Object.fromEntries(
    Object.entries(this.constructor.TABS).map(([group, { initial }]) => [group, initial ?? null]),
  );

  constructor(options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.#id = this.options.id.replace("{id}", this.options.uniqueId);
    this.#position = { scale: 1, ...this.options.position };
  }

  _initializeApplicationOptions(options) {
    const defaults = [...this.constructor.inheritanceChain()]
      .reverse()
      .filter((type) => Object.hasOwn(type, "DEFAULT_OPTIONS"))
      .map((type) => type.DEFAULT_OPTIONS);
    const merged = [...defaults, options].reduce(mergeOptions, {});
    merged.uniqueId = String(++lastId);
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  get id() {
    return this.#id;
  }
  get element() {
    return this.#element;
  }
  get classList() {
    return this.#element?.classList;
  }
  get window() {
    return this.#window;
  }
  get position() {
    return this.#position;
  }
  get state() {
    return this.#state;
  }
  /** False while a later render is under way, too. */
  get rendered() {
    return this.#state === STATES.RENDERED;
  }
  get hasFrame() {
    return this.options.window.frame;
  }
  get minimized() {
    return this.classList?.contains("minimized") ?? false;
  }
  get title() {
    return label(this.options.window.title);
  }
  get form() {
    return [this.#element, this.#window.content].find((element) => element?.tagName === "FORM") ?? null;
  }

  /** Renders and closes wait their turn, so awaiting one from inside another never ends. */
  #enqueue(job) {
    const result = this.#queue.then(job);
    this.#queue = result.catch(() => {});
    return result.then(() => this);
  }

  #announce(hook, ...args) {
    for (const type of this.constructor.inheritanceChain()) {
      if (type.name) Hooks.callAll(`${hook}${type.name}`, this, ...args);
    }
  }

  render(options = {}, more = {}) {
    const settings = typeof options === "boolean" ? { ...more, force: options } : { ...options };
    return this.#enqueue(() => this.#render(settings));
  }

  async #render(options) {
    options.isFirstRender = this.#state <= STATES.NONE;
    if (options.isFirstRender && !options.force) return;
    try {
      if (this._canRender(options) === false) return;
    } catch (error) {
      ui.notifications.warn(error.message);
      return;
    }
    this.#state = STATES.RENDERING;
    let context;
    try {
      this._configureRenderOptions(options);
      context = await this._prepareContext(options);
      if (options.isFirstRender) await this._preFirstRender(context, options);
      await this._preRender(context, options);
      await this.#draw(context, options);
    } catch (error) {
      this.#state = this.#element?.isConnected ? STATES.RENDERED : STATES.ERROR;
      throw new Error(`Failed to render Application "${this.id}": ${error.message}`, { cause: error });
    }
    this.#state = STATES.RENDERED;
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.dispatchEvent(new Event("render"));
    this.#announce("render", this.#element, context, options);
    if (options.position) this.setPosition(options.position);
    if (options.force && this.hasFrame) await this.maximize();
    if (options.force) this.bringToFront();
    await this._postRender(context, options);
    if (options.isFirstRender) this.#element.querySelector("[autofocus]")?.focus();
  }

  async #draw(context, options) {
    if (options.isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    const result = await this._renderHTML(context, options);
    this._replaceHTML(result, this.#window.content ?? this.#element, options);
    if (options.isFirstRender) {
      instances.set(this.id, this);
      await this._insertElement(this.#element, options);
    }
    if (this.hasFrame) this._updateFrame(options);
    if (isV14()) moveWindow(this, options.window?.detached);
  }

  _configureRenderOptions(options) {
    if (options.isFirstRender) {
      options.position = { ...this.#position, ...options.position };
      const first = { title: this.title, icon: this.options.window.icon, controls: true };
      if (this.hasFrame) options.window = { ...first, ...options.window };
    } else if (this.#position.height === "auto" || this.#position.width === "auto") options.position ??= {};
  }

  async _prepareContext() {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }

  async _renderFrame() {
    const root = h(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    if (root.tagName === "FORM") root.autocomplete = "off";
    if (this.hasFrame) this.#window = buildFrame(root, this.options.window);
    return root;
  }

  _updateFrame({ window: changes = {} }) {
    const frame = this.#window;
    if ("title" in changes) frame.title.textContent = changes.title;
    if ("icon" in changes) frame.icon.className = `window-icon ${changes.icon || "hidden"}`;
    if (!changes.controls) return;
    frame.controlsDropdown.replaceChildren(...[...this._headerControlButtons()].map(headerControl));
    frame.controls.classList.toggle("hidden", !frame.controlsDropdown.children.length);
  }

  _getHeaderControls() {
    const detach = { action: "detach", label: "Detach", icon: "fa-solid fa-arrow-up-right-from-square" };
    return [...this.options.window.controls, ...(isV14() ? [detach] : [])];
  }

  *_headerControlButtons() {
    const controls = this._getHeaderControls();
    this.#announce("getHeaderControls", controls);
    for (const control of controls) {
      const { visible = true } = control;
      if (typeof visible === "function" ? visible.call(this) : visible) yield control;
    }
  }

  toggleControls(expanded) {
    this.#window.controlsDropdown.classList.toggle("expanded", expanded);
  }

  _insertElement(element) {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  _removeElement(element) {
    element.remove();
  }

  async _renderHTML() {
    throw new Error(`${this.constructor.name} must define _renderHTML and _replaceHTML.`);
  }

  close(options = {}) {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this._removeElement(this.#element);
      closePopup(this);
      this.#element = null;
      this.#window = {};
      this.#state = STATES.CLOSED;
      instances.delete(this.id);
      if (ui.activeWindow === this) ui.activeWindow = null;
      this._onClose(options);
      this.dispatchEvent(new Event("close"));
      this.#announce("close");
    });
  }

  setPosition(position = {}) {
    if (!this.options.window.positioned) return undefined;
    const wanted = { ...this.#position, ...position };
    this._prePosition(wanted);
    const fitted = Object.assign(this.#position, this._updatePosition(wanted));
    Object.assign(this.#element.style, { left: `${fitted.left}px`, top: `${fitted.top}px` });
    this._onPosition(fitted);
    this.dispatchEvent(new Event("position"));
    return fitted;
  }

  _updatePosition(position) {
    return fitPosition(this.#element, position);
  }

  bringToFront() {
    if (!this.options.window.positioned || ui.activeWindow === this) return;
    this.#element.style.zIndex = this.#position.zIndex = ++topmost;
    ui.activeWindow = this;
  }

  async minimize() {
    if (this.options.window.minimizable) this.classList?.add("minimized");
  }

  async maximize() {
    this.classList?.remove("minimized");
  }

  _getTabsConfig(group) {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group) {
    const { tabs = [], initial = null, labelPrefix } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    const prepare = (tab) => {
      const active = this.tabGroups[group] === tab.id;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return { group, active, ...(labelPrefix && { label: `${labelPrefix}.${tab.id}` }), ...tab, cssClass };
    };
    return Object.fromEntries(tabs.map((tab) => [tab.id, prepare(tab)]));
  }

  changeTab(tab, group, { force = false, updatePosition = true } = {}) {
    if (!tab || !group) throw new Error("changeTab needs both a tab and its group.");
    if (this.tabGroups[group] === tab && !force) return;
    const links = [...this.#element.querySelectorAll(`.tabs [data-group="${group}"][data-tab]`)];
    if (!links.some((link) => link.dataset.tab === tab)) {
      throw new Error(`No link inside a .tabs element has the group "${group}" and the tab "${tab}".`);
    }
    for (const element of [...links, ...this.#element.querySelectorAll(`.tab[data-group="${group}"]`)]) {
      const active = element.classList.toggle("active", element.dataset.tab === tab);
      if (element.tagName === "BUTTON") element.ariaPressed = String(active);
    }
    this.tabGroups[group] = tab;
    if (updatePosition) this.setPosition();
  }

  _onClickTab(event) {
    const { tab, group } = event.target.closest("[data-tab]").dataset;
    if (event.button === 0) this.changeTab(tab, group, { event });
  }

  _attachFrameListeners() {
    const root = this.#element;
    for (const type of ["click", "auxclick"]) root.addEventListener(type, (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
    if (!this.hasFrame) return;
    const { header, resize } = this.#window;
    root.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    header.addEventListener("dblclick", () => (this.minimized ? this.maximize() : this.minimize()));
    followPointer(header, () => {
      const { left, top } = this.#position;
      return (x, y) => this.setPosition({ left: left + x, top: top + y });
    });
    if (!resize) return;
    followPointer(resize, () => {
      const { offsetWidth, offsetHeight } = root;
      return (x, y) => this.setPosition({ width: offsetWidth + x, height: offsetHeight + y });
    });
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return undefined;
    const { action } = target.dataset;
    if (target.closest(".controls-dropdown")) this.toggleControls(false);
    if (action === "close") return this.close();
    if (action === "tab") return this._onClickTab(event);
    if (action === "toggleControls") return this.toggleControls();
    if (action === "detach" && isV14()) return this.detachWindow();
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    const { handler, buttons = [0] } = typeof entry === "function" ? { handler: entry } : entry;
    return buttons.includes(event.button) ? handler.call(this, event, target) : undefined;
  }

  _onChangeForm(config, event) {
    if (config.submitOnChange) this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const form = event.currentTarget;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      ui.notifications.error(error);
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options = {}) {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no form handler to submit to.`);
    return handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }

  _canRender() {}
  _replaceHTML() {}
  async _preFirstRender() {}
  async _preRender() {}
  async _onFirstRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
  _onClose() {}
  _prePosition() {}
  _onPosition() {}
  _onClickAction() {}
}
