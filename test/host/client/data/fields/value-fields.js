import { CONSTANTS } from "../constants.js";
import { isValidId } from "../text.js";
import { DataField } from "./data-field.js";

function checkChoice(field, value) {
  if (!field.choices) return;
  const choices = typeof field.choices === "function" ? field.choices() : field.choices;
  const allowed = Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, value);
  if (!allowed) throw new Error(`${value} is not a valid choice`);
}

export class AnyField extends DataField {
  static get _defaults() {
    return { ...super._defaults, nullable: true };
  }
}

export class BooleanField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true, initial: false };
  }

  _cast(value) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }

  _validateType(value) {
    if (typeof value !== "boolean") throw new Error("must be a boolean");
  }
}

export class NumberField extends DataField {
  static get _defaults() {
    return { ...super._defaults, nullable: true, integer: false, positive: false };
  }

  constructor(options = {}, context) {
    super(options.choices ? { nullable: false, ...options } : options, context);
  }

  _cast(value) {
    return value === "" && this.nullable ? null : Number(value);
  }

  _cleanType(value) {
    const whole = this.integer ? Math.round(value) : value;
    const stepped = this.step ? Number((Math.round(whole / this.step) * this.step).toFixed(8)) : whole;
    return Math.min(Math.max(stepped, this.min ?? -Infinity), this.max ?? Infinity);
  }

  _validateType(value) {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (value < (this.min ?? -Infinity)) throw new Error(`must be at least ${this.min}`);
    if (value > (this.max ?? Infinity)) throw new Error(`must be at most ${this.max}`);
    checkChoice(this, value);
  }
}

export class IntegerSortField extends NumberField {
  static get _defaults() {
    return { ...super._defaults, required: true, nullable: false, integer: true, initial: 0 };
  }
}

export class StringField extends DataField {
  static get _defaults() {
    return { ...super._defaults, blank: true, trim: true };
  }

  constructor(options = {}, context) {
    super(options.choices ? { nullable: false, blank: false, ...options } : options, context);
  }

  _emptyValue() {
    return this.blank ? "" : undefined;
  }

  clean(value, options) {
    const text = typeof value === "string" && this.trim ? value.trim() : value;
    if (text !== "" || this.blank) return super.clean(text, options);
    return this.nullable ? null : (super.clean(undefined, options) ?? "");
  }

  _cast(value) {
    return String(value);
  }

  _validateType(value) {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    if (value === "") return;
    checkChoice(this, value);
    this._validateText(value);
  }

  _validateText() {}
}

export class HTMLField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
}

class OptionalTextField extends StringField {
  static get _defaults() {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }
}

export class ColorField extends OptionalTextField {
  _validateText(value) {
    if (!/^#[0-9a-f]{6}$/i.test(value)) throw new Error("must be a hexadecimal colour");
  }
}

export class FilePathField extends OptionalTextField {
  constructor(options = {}, context) {
    super(options, context);
    if (!this.categories?.length) throw new Error("A FilePathField needs its categories.");
  }

  _validateText(value) {
    if (this.base64 && value.startsWith("data:")) return;
    const extension = value.split("?")[0].split(".").at(-1).toLowerCase();
    if (!this.categories.some((category) => Object.hasOwn(CONSTANTS.FILE_CATEGORIES[category], extension))) {
      throw new Error("does not have a valid file extension");
    }
  }
}

export class DocumentIdField extends OptionalTextField {
  static get _defaults() {
    return { ...super._defaults, required: true, readonly: true };
  }

  _cast(value) {
    return value.documentName ? value.id : String(value);
  }

  _validateText(value) {
    if (!isValidId(value)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends OptionalTextField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }

  _validateText(value) {
    const [type, id] = value.split(".").slice(-2);
    if (!isValidId(id)) throw new Error("must be a valid UUID");
    if (this.type && type !== this.type) throw new Error(`must be the UUID of a ${this.type}`);
  }
}

/** Stores an id, and reads as the world's document of that id, or null. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(model, options = {}, context) {
    super({ readonly: false, ...options }, context);
    this.model = model;
  }

  initialize(id, owner) {
    if (this.idOnly) return id;
    const { documentName } = this.model;
    const packed = documentName === "Folder" && owner.pack;
    return () => (packed ? owner.compendium?.folders : game.collections?.get(documentName))?.get(id) ?? null;
  }

  toObject(value) {
    return value?.id ?? value;
  }
}

export class JSONField extends StringField {
  static get _defaults() {
    return { ...super._defaults, blank: false, trim: false };
  }

  _cast(value) {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  _validateText(value) {
    JSON.parse(value);
  }

  initialize(value) {
    return typeof value === "string" ? JSON.parse(value) : value;
  }

  toObject(value) {
    return JSON.stringify(value);
  }
}
