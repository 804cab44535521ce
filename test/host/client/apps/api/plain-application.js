import { ApplicationV2 } from "./application.js";

/** The host's own windows build elements in `_renderHTML`, and need no templates. */
export const PlainMixin = (Base) =>
  class extends Base {
    _replaceHTML(children, content) {
      const scrolled = content.querySelector(".scrollable")?.scrollTop;
      content.replaceChildren(...[children].flat(2).filter(Boolean));
      if (scrolled) content.querySelector(".scrollable")?.scrollTo(0, scrolled);
    }
  };

export const PlainApplication = PlainMixin(ApplicationV2);

/** The options of a piece of the interface, which takes the place of the element with its id. */
export const fixture = (id, tag) => ({ id, tag, window: { frame: false, positioned: false } });
