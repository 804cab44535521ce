import { fixture, PlainApplication } from "../api/plain-application.js";
import { h, iconButton, label } from "../elements.js";

export class SceneControls extends PlainApplication {
  static DEFAULT_OPTIONS = fixture("scene-controls", "aside");

  controls = {};
  #layer = "tokens";
  #tool = "select";

  /** The hook is called once, and again only on a render with `reset`. */
  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    if (!options.isFirstRender && !options.reset) return;
    const tools = {
      select: { name: "select", order: 1, title: "Select Tokens", icon: "fa-solid fa-expand" },
      target: { name: "target", order: 2, title: "Select Targets", icon: "fa-solid fa-bullseye" },
    };
    const tokens = {
      name: "tokens",
      order: 1,
      title: "Token Controls",
      icon: "fa-solid fa-user-large",
      tools,
    };
    this.controls = { tokens };
    Hooks.callAll("getSceneControlButtons", this.controls);
  }

  get tool() {
    return this.controls[this.#layer].tools[this.#tool];
  }

  async _renderHTML() {
    const menu = (kind, entries, current, choose) => {
      const button = (entry) =>
        iconButton(label(entry.title), entry.icon, {
          class: "control ui-control",
          "data-action": kind,
          [`data-${kind}`]: entry.name,
          "aria-pressed": String(entry.toggle ? Boolean(entry.active) : entry.name === current),
          onClick: (event) => choose(entry, event),
        });
      const shown = Object.values(entries).filter((entry) => entry.visible !== false);
      return shown.sort((a, b) => a.order - b.order).map((entry) => h("li", null, button(entry)));
    };
    const layers = menu("control", this.controls, this.#layer, this.#chooseLayer.bind(this));
    const tools = menu("tool", this.controls[this.#layer].tools, this.#tool, this.#chooseTool.bind(this));
    return [h("menu#scene-controls-layers", null, layers), h("menu#scene-controls-tools", null, tools)];
  }

  #chooseLayer(layer, event) {
    this.#layer = layer.name;
    layer.onChange?.(event, true);
    this.render();
  }

  /** With no scene in view the tools do nothing, so nothing may be reachable through them alone. */
  #chooseTool(tool, event) {
    if (!canvas.ready) return;
    if (tool.toggle) tool.active = !tool.active;
    else if (!tool.button) this.#tool = tool.name;
    tool.onChange?.(event, tool.toggle ? tool.active : true);
    if (!tool.button) this.render();
  }
}
