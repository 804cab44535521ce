import { LEVELS } from "../constants.js";
import { isDeletionKey, isPlainObject } from "../objects.js";
import { isValidId } from "../text.js";
import { ArrayField, ObjectField } from "./container-fields.js";

const configOf = (documentName) => globalThis.CONFIG?.[documentName];

/** A document's `system`, shaped by the model that is registered for its type. */
export class TypeDataField extends ObjectField {
  /** Set on the server, which, like Foundry's, knows nothing of a system's models. */
  opaque = false;

  constructor(documentName) {
    super();
    this.documentName = documentName;
  }

  #model(source) {
    return this.opaque ? undefined : configOf(this.documentName)?.dataModels[source?.type];
  }

  _cleanType(data, { source, partial }) {
    return this.#model(source)?.cleanData(data, { partial }) ?? data;
  }

  _innerProblems(data, path, { source }) {
    return this.#model(source)?._problems(data, path) ?? [];
  }

  _migrate(data, { source }) {
    return this.#model(source)?.migrateDataSafe(data) ?? data;
  }

  initialize(data, owner) {
    const Model = this.#model(owner._source);
    return Model ? new Model(data, { parent: owner, cleaned: true }) : super.initialize(data);
  }

  toObject(value) {
    return value.toObject?.(false) ?? super.toObject(value);
  }
}

export class DocumentOwnershipField extends ObjectField {
  _emptyValue() {
    return { default: LEVELS.NONE };
  }

  _validateType(ownership) {
    for (const [key, level] of Object.entries(ownership)) {
      if (isDeletionKey(key)) continue;
      if (key !== "default" && !isValidId(key)) throw new Error(`${key} is not a user's id`);
      if (!Object.values(LEVELS).includes(level)) throw new Error(`${level} is not an ownership level`);
    }
  }
}

/** Whole documents inside another: an Adventure's contents. */
export class DocumentListField extends ArrayField {
  constructor(documentName, schema) {
    super(schema);
    this.documentName = documentName;
  }

  _cleanType(list, options) {
    return super._cleanType(list, { ...options, source: undefined });
  }

  _innerProblems(list, path) {
    return super._innerProblems(list, path, {});
  }

  _migrate(list) {
    const Model = configOf(this.documentName)?.documentClass;
    if (!Model || !Array.isArray(list)) return list;
    return list.map((data) => (isPlainObject(data) ? Model.migrateDataSafe(data) : data));
  }

  initialize(list) {
    const Model = configOf(this.documentName).documentClass;
    return new Set(list.map((data) => new Model(data, { cleaned: true })));
  }

  toObject(documents) {
    return [...documents].map((document) => document.toObject(false));
  }
}

export class EmbeddedCollectionField extends DocumentListField {
  /** In an update, each entry is a change to the document of that id. */
  _cleanType(list, options) {
    return options.partial ? list : super._cleanType(list, options);
  }

  initialize(_list, owner) {
    return owner.collections[this.name]._synchronize();
  }
}
