import { fixture, PlainApplication } from "../api/plain-application.js";
import { h } from "../elements.js";

export class Players extends PlainApplication {
  static DEFAULT_OPTIONS = fixture("players", "aside");

  async _onFirstRender() {
    for (const hook of ["userConnected", "updateUser", "deleteUser"]) Hooks.on(hook, () => this.render());
  }

  async _renderHTML() {
    const row = (user) => {
      const role = user.isGM ? "GM" : user.character?.name;
      const name = h("span.player-name", null, role ? `${user.name} [${role}]` : user.name);
      return h("li.player", { "data-user-id": user.id }, name);
    };
    const present = game.users.filter((user) => user.active);
    return h("div#players-active", null, h("ol.players-list", null, present.map(row)));
  }
}
