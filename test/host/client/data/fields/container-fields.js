import { deepClone, isDeletionKey, isPlainObject, mapValues } from "../objects.js";
import { DataField } from "./data-field.js";

export class ObjectField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }

  _emptyValue() {
    return {};
  }

  _cast(value) {
    const plain = typeof value.toObject === "function" ? value.toObject() : value;
    return isPlainObject(plain) ? plain : {};
  }

  _validateType(value) {
    if (!isPlainObject(value)) throw new Error("must be an object");
  }

  initialize(value) {
    return deepClone(value);
  }

  toObject(value) {
    return deepClone(value);
  }
}

/** Cleans in place the keys that are present, and silently drops those that have no field. */
function cleanEntries(data, fieldFor, options) {
  for (const [key, value] of Object.entries(data)) {
    const special = isDeletionKey(key);
    const field = fieldFor(special ? key.slice(2) : key);
    if (!field || (value === undefined && options.partial)) delete data[key];
    else if (key.startsWith("-=")) continue;
    else data[key] = field.clean(value, { ...options, partial: options.partial && !special });
  }
  return data;
}

function migrateEntries(data, fieldFor, options) {
  if (!isPlainObject(data)) return data;
  for (const [key, value] of Object.entries(data)) {
    const field = fieldFor(key.replace(/^==/, ""));
    if (field && value) data[key] = field._migrate(value, options);
  }
  return data;
}

export class SchemaField extends ObjectField {
  constructor(fields, options, context) {
    super(options, context);
    this.fields = mapValues(fields, (field, name) => this._adopt(field, name));
  }

  *[Symbol.iterator]() {
    yield* this.values();
  }

  keys() {
    return Object.keys(this.fields);
  }

  values() {
    return Object.values(this.fields);
  }

  entries() {
    return Object.entries(this.fields);
  }

  has(name) {
    return Object.hasOwn(this.fields, name);
  }

  get(name) {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path) {
    const names = Array.isArray(path) ? path : path.split(".");
    return names.reduce((field, name) => field?.element ?? field?.get?.(name), this);
  }

  _cleanType(data, options) {
    const inner = { ...options, source: options.source ?? data };
    if (!options.partial) for (const name of this.keys()) if (!(name in data)) data[name] = undefined;
    cleanEntries(data, (name) => this.get(name), inner);
    for (const name of this.keys()) if (data[name] === undefined) delete data[name];
    return data;
  }

  _innerProblems(data, path, options) {
    const inner = { ...options, source: options.source ?? data };
    return this.entries()
      .filter(([name]) => !options.partial || name in data)
      .flatMap(([name, field]) => field._problems(data[name], path ? `${path}.${name}` : name, inner));
  }

  _migrate(data, options = {}) {
    return migrateEntries(data, (name) => this.get(name), { source: data, ...options });
  }

  initialize(data, owner) {
    if (!data) return data;
    const values = {};
    for (const [name, field] of this.entries()) assign(values, name, field.initialize(data[name], owner));
    return values;
  }

  toObject(data) {
    return data && mapValues(this.fields, (field, name) => field.toObject(data[name]));
  }
}

/** Sets an initialized value. A function stands for a value that is looked up on each read. */
export function assign(target, name, value) {
  if (typeof value !== "function") target[name] = value;
  else Object.defineProperty(target, name, { get: value, set() {}, configurable: true });
}

export class TypedObjectField extends ObjectField {
  constructor(element, options, context) {
    super(options, context);
    this.element = this._adopt(element, "element");
  }

  _cleanType(data, options) {
    return cleanEntries(data, (key) => this.validateKey?.(key) !== false && this.element, options);
  }

  _innerProblems(data, path, options) {
    return Object.entries(data).flatMap(([key, value]) =>
      this.element._problems(value, `${path}.${key}`, options),
    );
  }

  _migrate(data, options) {
    return migrateEntries(data, () => this.element, options);
  }

  initialize(data, owner) {
    return data && mapValues(data, (value) => this.element.initialize(value, owner));
  }

  toObject(data) {
    return data && mapValues(data, (value) => this.element.toObject(value));
  }
}

export class ArrayField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  constructor(element, options, context) {
    super(options, context);
    this.element = this._adopt(element, "element");
  }

  _emptyValue() {
    return [];
  }

  /** A path such as `stages.1.name` arrives as an object, and becomes the whole array. */
  _cast(value) {
    if (!isPlainObject(value)) return Array.isArray(value) || value instanceof Set ? [...value] : [value];
    const list = [];
    for (const [index, entry] of Object.entries(value)) if (/^\d+$/.test(index)) list[index] = entry;
    return [...list];
  }

  _cleanType(list, options) {
    return list.map((entry) => this.element.clean(entry, { ...options, partial: false }));
  }

  _validateType(list) {
    if (!Array.isArray(list)) throw new Error("must be an array");
    if (list.length < this.min) throw new Error(`cannot have fewer than ${this.min} elements`);
    if (list.length > this.max) throw new Error(`cannot have more than ${this.max} elements`);
  }

  _innerProblems(list, path, options) {
    const whole = { ...options, partial: false };
    return list.flatMap((entry, index) => this.element._problems(entry, `${path}.${index}`, whole));
  }

  _migrate(list, options) {
    return Array.isArray(list) ? list.map((entry) => this.element._migrate(entry, options)) : list;
  }

  initialize(list, owner) {
    return list && list.map((entry) => this.element.initialize(entry, owner));
  }

  toObject(list) {
    return list && [...list].map((entry) => this.element.toObject(entry));
  }
}

export class SetField extends ArrayField {
  initialize(list, owner) {
    return list && new Set(super.initialize(list, owner));
  }
}

export class EmbeddedDataField extends SchemaField {
  constructor(model, options, context) {
    super(model.defineSchema(), options, context);
    this.model = model;
  }

  _migrate(data) {
    return isPlainObject(data) ? this.model.migrateDataSafe(data) : data;
  }

  initialize(data, owner) {
    return data && new this.model(data, { parent: owner, cleaned: true });
  }

  toObject(model) {
    return model && model.toObject(false);
  }
}
