import { h, iconButton, label, markup } from "../elements.js";

export class Tour {
  static STATUS = { UNSTARTED: "unstarted", IN_PROGRESS: "in-progress", COMPLETED: "completed" };
  static activeTour = null;

  static get tourInProgress() {
    return Boolean(Tour.activeTour);
  }

  static async fromJSON(path) {
    const response = await fetch(foundry.utils.getRoute(path));
    if (!response.ok) throw new Error(`The tour ${path} was not found.`);
    return new this(await response.json());
  }

  #index = -1;
  #shown = [];
  targetElement = null;

  constructor(config, { id = config.id, namespace = config.namespace } = {}) {
    Object.assign(this, { config, id, namespace });
  }

  get key() {
    return `${this.namespace}.${this.id}`;
  }
  get title() {
    return label(this.config.title);
  }
  get description() {
    return label(this.config.description);
  }
  get steps() {
    return this.config.steps.filter((step) => !step.restricted || game.user.isGM);
  }
  get stepIndex() {
    return this.#index;
  }
  get currentStep() {
    return this.steps[this.#index] ?? null;
  }
  get hasNext() {
    return this.#index < this.steps.length - 1;
  }
  get hasPrevious() {
    return this.#index > 0;
  }
  get canStart() {
    return !this.config.restricted || game.user.isGM;
  }
  get status() {
    if (this.#index < 0) return Tour.STATUS.UNSTARTED;
    return this.currentStep ? Tour.STATUS.IN_PROGRESS : Tour.STATUS.COMPLETED;
  }

  async start() {
    if (Tour.activeTour !== this) Tour.activeTour?.exit();
    return this.progress(this.config.canBeResumed && this.currentStep ? this.#index : 0);
  }
  next() {
    return this.progress(this.#index + 1);
  }
  previous() {
    return this.progress(Math.max(this.#index - 1, 0));
  }
  complete() {
    return this.progress(this.steps.length);
  }
  reset() {
    return this.progress(-1);
  }

  exit() {
    if (this.currentStep) this._postStep();
    if (Tour.activeTour === this) Tour.activeTour = null;
  }

  async progress(index) {
    if (this.currentStep) await this._postStep();
    this.#index = index;
    if (!this.currentStep) return this.exit();
    Tour.activeTour = this;
    await this._preStep();
    const { selector, id } = this.currentStep;
    this.targetElement = selector ? this._getTargetElement(selector) : null;
    if (selector && !this.targetElement) {
      this.exit();
      throw new Error(`Step "${id}" of the tour ${this.key} points at nothing: ${selector}`);
    }
    return this._renderStep();
  }

  _getTargetElement(selector) {
    return document.querySelector(selector);
  }

  async _preStep() {}

  async _postStep() {
    for (const element of this.#shown.splice(0)) element.remove();
  }

  async _renderStep() {
    const { title, content } = this.currentStep;
    const button = (action, name, glyph) =>
      iconButton(name, `fa-solid fa-${glyph}`, {
        class: "step-button",
        "data-action": action,
        onClick: () => this[action](),
      });
    const card = h(
      "aside.tour",
      { class: !this.targetElement && "tour-center-step" },
      h("header", null, h("h3.step-title", null, label(title)), button("exit", "Exit tour", "xmark")),
      h("p.content", null, markup(label(content))),
      h(
        "footer",
        null,
        button("previous", "Previous step", "chevron-left"),
        h("span.progress", null, `Step ${this.#index + 1} of ${this.steps.length}`),
        button("next", this.hasNext ? "Next step" : "Finish", this.hasNext ? "chevron-right" : "check"),
      ),
    );
    const spotlight = h("div.tour-fadeout");
    this.#shown = [h("div.tour-overlay"), spotlight, card];
    document.body.append(...this.#shown);
    if (this.targetElement) pointAt(this.targetElement, spotlight, card);
  }
}

function pointAt(target, spotlight, card) {
  target.scrollIntoView({ block: "nearest" });
  const { left, top, right, width, height } = target.getBoundingClientRect();
  spotlight.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  const x = right + card.offsetWidth + 12 < innerWidth ? right + 8 : left - card.offsetWidth - 8;
  const y = Math.min(top, innerHeight - card.offsetHeight - 8);
  card.style.cssText = `left:${Math.max(x, 8)}px;top:${Math.max(y, 8)}px`;
}

export class Tours extends Map {
  register(namespace, id, tour) {
    if (!(tour instanceof Tour)) throw new Error("Only a Tour can be registered.");
    Object.assign(tour, { namespace, id });
    if (this.has(tour.key)) throw new Error(`The tour ${tour.key} is already registered.`);
    this.set(tour.key, tour);
  }
}
