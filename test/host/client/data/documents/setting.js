import { Document } from "../document.js";
import { castSetting } from "../settings.js";

export class Setting extends Document {
  static documentName = "Setting";

  get config() {
    return game.settings.settings.get(this.key);
  }

  _initialize(options) {
    super._initialize(options);
    this.value = castSetting(this.config, this.value);
  }

  _changed(options, userId) {
    if (this.user === null || this.user === game.userId) this.config?.onChange?.(this.value, options, userId);
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    this._changed(options, userId);
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    if ("value" in changed) this._changed(options, userId);
  }
}
