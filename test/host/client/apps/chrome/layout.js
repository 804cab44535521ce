import { h } from "../elements.js";

const previewNotice = () =>
  game.world.id === "preview" &&
  h(
    "a#preview-notice",
    { href: "./", target: "_blank" },
    h("b", null, "Preview"),
    ", not Foundry. Other seats",
  );

/** The regions that systems attach panels to. They let the pointer through, so a panel must take it back. */
export function buildLayout() {
  const left = h(
    "section#ui-left",
    null,
    h("div#ui-left-column-1", null, h("aside#scene-controls"), h("aside#players")),
    h("div#ui-left-column-2", null, h("nav#scene-navigation"), previewNotice()),
  );
  const middle = h(
    "section#ui-middle",
    null,
    h("header#ui-top"),
    h("footer#ui-bottom", null, h("aside#hotbar")),
  );
  const right = h("section#ui-right", null, h("div#ui-right-column-1"), h("aside#sidebar"));
  document.body.append(h("div#board"), h("div#interface", null, left, middle, right), h("ol#notifications"));
}
