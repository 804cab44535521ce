import { h, label, markup } from "../elements.js";

const DELAY = 500;
const SELECTOR = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";

/** `data-tooltip` is a language key or HTML; `data-tooltip-text` is text; an empty one uses the aria-label. */
function contentOf({ dataset, ariaLabel }) {
  if (dataset.tooltipHtml) return markup(dataset.tooltipHtml);
  if (dataset.tooltipText) return dataset.tooltipText;
  return dataset.tooltip ? markup(label(dataset.tooltip)) : ariaLabel;
}

export class TooltipManager {
  tooltip = h("aside#tooltip", { role: "tooltip" });
  element = null;
  #timer;

  constructor() {
    document.body.append(this.tooltip);
    document.body.addEventListener("pointerover", (event) => {
      const element = event.target.closest(SELECTOR);
      if (element && element === this.element) return;
      this.deactivate();
      if (element) this.#timer = setTimeout(() => this.activate(element), DELAY);
    });
    document.body.addEventListener("pointerdown", () => this.deactivate());
  }

  activate(element, { text, html } = {}) {
    const content = text ?? (typeof html === "string" ? markup(html) : html) ?? contentOf(element);
    if (!content || !element.isConnected) return;
    this.element = element;
    const { tooltip } = this;
    tooltip.replaceChildren(content);
    tooltip.classList.add("active");
    const { left, width, top, bottom } = element.getBoundingClientRect();
    const x = Math.min(left + (width - tooltip.offsetWidth) / 2, innerWidth - tooltip.offsetWidth - 4);
    const below = bottom + tooltip.offsetHeight + 8 < innerHeight;
    tooltip.style.left = `${Math.max(x, 4)}px`;
    tooltip.style.top = `${below ? bottom + 5 : top - tooltip.offsetHeight - 5}px`;
  }

  deactivate() {
    clearTimeout(this.#timer);
    this.element = null;
    this.tooltip.classList.remove("active");
  }
}
