import { ROLES } from "../constants.js";
import { Document } from "../document.js";
import { hasPermission, isGM } from "../permissions.js";

export class User extends Document {
  static documentName = "User";

  active = false;

  get isGM() {
    return isGM(this);
  }

  get isSelf() {
    return this.id === game.userId;
  }

  get isActiveGM() {
    return game.users.activeGM === this;
  }

  get isTrusted() {
    return this.hasRole("TRUSTED");
  }

  hasRole(role, { exact = false } = {}) {
    const wanted = ROLES[role] ?? role;
    return exact ? this.role === wanted : this.role >= wanted;
  }

  hasPermission(permission) {
    return hasPermission(this._source, permission, game.settings.get("core", "permissions"));
  }

  can(action) {
    return action in ROLES ? this.hasRole(action) : this.hasPermission(action);
  }
}
