import { assign, SchemaField } from "./fields/container-fields.js";
import { DataModelValidationError } from "./fields/data-field.js";
import {
  deepClone,
  diffObject,
  expandObject,
  flattenObject,
  isDeletionKey,
  isPlainObject,
  mergeInto,
  operatorsToKeys,
} from "./objects.js";
import { applyChanges } from "./source-changes.js";
import { deprecated, generation } from "./strict.js";

const schemas = new WeakMap();

/** An update as its author wrote it, in the form that the host carries. */
export function normalizeChanges(changes) {
  const expanded = expandObject(changes);
  if (generation() !== 14) return expanded;
  const old = Object.keys(flattenObject(expanded)).find((path) => path.split(".").some(isDeletionKey));
  if (old) deprecated(`The key "${old}"`, "_del or _replace");
  return deepClone(operatorsToKeys(expanded));
}

export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  /** Takes `data` over, and initializes before a subclass's own fields exist, as Foundry does. */
  constructor(data = {}, { parent = null, strict = true, cleaned = false, ...options } = {}) {
    Object.defineProperty(this, "parent", { value: parent });
    const source = cleaned ? data : this._initializeSource(data, { strict, ...options });
    Object.defineProperty(this, "_source", { value: source, writable: true });
    this._configure(options);
    if (!cleaned) this.validate({ strict });
    this._initialize(options);
  }

  static defineSchema() {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema() {
    if (!schemas.has(this)) {
      const name = this.prototype instanceof TypeDataModel ? "system" : undefined;
      schemas.set(this, new SchemaField(this.defineSchema(), {}, { name }));
    }
    return schemas.get(this);
  }

  get schema() {
    return this.constructor.schema;
  }

  get invalid() {
    return this.constructor._problems(this._source, "").length > 0;
  }

  static migrateData(source) {
    return this.schema._migrate(source);
  }

  /** Whether core keeps the argument or the result is unconfirmed, so each profile keeps one. */
  static migrateDataSafe(source) {
    try {
      const migrated = this.migrateData(source);
      if (!migrated) throw new Error("it must return the data");
      return generation() === 14 ? migrated : source;
    } catch (error) {
      console.error(`${this.name}.migrateData failed: ${error.message}`);
      return source;
    }
  }

  static cleanData(source = {}, options = {}) {
    return this.schema.clean(source, options);
  }

  static validateJoint() {}

  static _problems(source, path) {
    const problems = this.schema._problems(source, path, {});
    try {
      if (!problems.length) this.validateJoint(source);
    } catch (error) {
      problems.push(`${path}: ${error.message}`);
    }
    return problems;
  }

  static fromSource(source, context = {}) {
    return new this(source, { strict: false, ...context });
  }

  static fromJSON(json) {
    return this.fromSource(JSON.parse(json));
  }

  _initializeSource(data) {
    const source = data instanceof DataModel ? data.toObject() : data;
    if (!isPlainObject(source)) throw new Error(`${this.constructor.name} must be made from an object.`);
    return this.constructor.cleanData(this.constructor.migrateDataSafe(source));
  }

  _configure() {}

  _initialize() {
    for (const [name, field] of this.schema.entries()) {
      assign(this, name, field.initialize(this._source[name], this));
    }
  }

  reset() {
    this._initialize();
  }

  validate({ changes, strict = true } = {}) {
    const source = changes ? this._preview(this._cleanChanges(changes)) : this._source;
    return this._check(source, strict);
  }

  _check(source, strict = true) {
    const problems = this.constructor._problems(source, "");
    if (!problems.length) return true;
    const message = `${this.constructor.name} validation errors:\n  ${problems.join("\n  ")}`;
    if (strict) throw new DataModelValidationError(message);
    console.error(message);
    return false;
  }

  /** Partial data passes through `migrateData` too. */
  _cleanChanges(changes, { recursive = true } = {}) {
    const migrated = this.constructor.migrateDataSafe(normalizeChanges(changes));
    this.constructor.cleanData(migrated, { partial: true });
    if (recursive) return migrated;
    for (const [name, value] of Object.entries(migrated)) {
      if (this.schema.has(name)) migrated[name] = this.schema.get(name).clean(value, { source: migrated });
    }
    return migrated;
  }

  _preview(changes, options) {
    return this.constructor.cleanData(applyChanges(this.schema, deepClone(this._source), changes, options));
  }

  _commit(changes, options) {
    this.constructor.cleanData(applyChanges(this.schema, this._source, changes, options));
  }

  updateSource(changes = {}, options = {}) {
    const cleaned = this._cleanChanges(changes, options);
    this._check(this._preview(cleaned, options));
    const difference = diffObject(this._source, cleaned, { deletionKeys: true });
    if (options.dryRun) return difference;
    this._commit(cleaned, options);
    this._initialize();
    return difference;
  }

  clone(changes = {}, context = {}) {
    const source = mergeInto(this.toObject(), normalizeChanges(changes), { operators: true });
    return new this.constructor(source, { parent: this.parent, ...context });
  }

  toObject(source = true) {
    return source ? deepClone(this._source) : this.schema.toObject(this);
  }

  toJSON() {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}
