import { deepClone } from "../objects.js";

export class DataModelValidationError extends Error {
  name = "DataModelValidationError";
}

/** A field cleans a value silently where it can (casting, trimming, clamping) and only then validates it. */
export class DataField {
  static get _defaults() {
    return { required: false, nullable: false, initial: undefined, readonly: false, label: "", hint: "" };
  }

  constructor(options = {}, { name, parent } = {}) {
    const { validate: _validate, ...settings } = options;
    Object.assign(this, this.constructor._defaults, settings, { options, name, parent });
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  /** Makes `field` a child. As in Foundry, one instance cannot serve in two places. */
  _adopt(field, name) {
    if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not a DataField.`);
    if (field.parent) throw new Error(`The "${field.fieldPath}" field already belongs to another parent.`);
    return Object.assign(field, { name, parent: this });
  }

  getInitialValue(source) {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._emptyValue();
  }

  _emptyValue() {
    return undefined;
  }

  clean(value, options = {}) {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(options.source);
    if (given === undefined || given === null) return given;
    const cast = this._cast(given);
    return cast === null ? null : this._cleanType(cast, options);
  }

  _cast(value) {
    return value;
  }

  _cleanType(value) {
    return value;
  }

  /** Gives a failure, or nothing if the value is valid. */
  validate(value, options = {}) {
    const message = this._problems(value, this.name ?? "value", options).join("\n");
    if (!message) return undefined;
    return { message, toString: () => message, asError: () => new DataModelValidationError(message) };
  }

  _problems(value, path, options) {
    if (value === undefined) return this.required ? [`${path}: may not be undefined`] : [];
    if (value === null) return this.nullable ? [] : [`${path}: may not be null`];
    try {
      const valid = this._validateType(value, options) !== false;
      if (!valid || this.options.validate?.(value, options) === false) {
        throw new Error(this.validationError ?? "is not a valid value");
      }
    } catch (error) {
      return [`${path}: ${error.message}`];
    }
    return this._innerProblems(value, path, options);
  }

  _validateType() {}

  _innerProblems() {
    return [];
  }

  /** Runs the `migrateData` of the models inside this field. */
  _migrate(value) {
    return value;
  }

  initialize(value) {
    return value;
  }

  toObject(value) {
    return value;
  }
}
