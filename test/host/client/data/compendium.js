import { Collection } from "./collection.js";
import { LEVELS } from "./constants.js";
import { DocumentCollection } from "./document-collections.js";
import { getProperty } from "./objects.js";
import { packLevel } from "./permissions.js";
import { request } from "./socket.js";
import { generation } from "./strict.js";

function matches(source, query) {
  return Object.entries(query).every(([key, wanted]) =>
    key.endsWith("__in")
      ? wanted.includes(getProperty(source, key.slice(0, -4)))
      : getProperty(source, key) === wanted,
  );
}

/** Holds only the documents that have been fetched. Ownership hides a pack, and does not stop a fetch. */
export class CompendiumCollection extends DocumentCollection {
  index = new Collection();
  folders = new DocumentCollection("Folder");

  constructor({ metadata, index, folders }) {
    super(metadata.type);
    this.metadata = metadata;
    this._setIndex(index);
    for (const folder of folders) this.folders._load(folder, { pack: metadata.id });
  }

  static async createCompendium(metadata) {
    return request("createPack", { metadata });
  }

  async deleteCompendium() {
    await request("deletePack", { pack: this.collection });
    return this;
  }

  get collection() {
    return this.metadata.id;
  }

  get title() {
    return this.metadata.label;
  }

  get config() {
    return game.settings.get("core", "compendiumConfiguration")[this.collection] ?? {};
  }

  get locked() {
    return this.config.locked ?? this.metadata.packageType !== "world";
  }

  get ownership() {
    return this.config.ownership ?? this.metadata.ownership;
  }

  get visible() {
    return this.getUserLevel() >= LEVELS.OBSERVER;
  }

  getUserLevel(user = game.user) {
    return packLevel(user._source, this.ownership);
  }

  testUserPermission(user, permission) {
    return user.isGM || this.getUserLevel(user) >= (LEVELS[permission] ?? permission);
  }

  async configure(changes) {
    const all = game.settings.get("core", "compendiumConfiguration");
    const config = { ...this.config, ...changes };
    await game.settings.set("core", "compendiumConfiguration", { ...all, [this.collection]: config });
  }

  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  _setIndex(entries) {
    this.index.clear();
    for (const entry of entries) this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id) });
  }

  async getIndex({ fields = [] } = {}) {
    if (fields.length) this._setIndex(await request("readIndex", { pack: this.collection, fields }));
    return this.index;
  }

  async #fetch(ids) {
    return request("readPack", { pack: this.collection, ids });
  }

  #cached(source) {
    return this.get(source._id) ?? this._load(source, { pack: this.collection });
  }

  async getDocument(id) {
    if (this.has(id)) return this.get(id);
    const [source] = await this.#fetch([id]);
    return source ? this.#cached(source) : null;
  }

  async getDocuments(query = {}) {
    const sources = (await this.#fetch()).filter((source) => matches(source, query));
    return sources.map((source) => this.#cached(source)).filter(Boolean);
  }

  async importDocument(document, given = {}) {
    const options = { keepId: generation() === 14, ...given };
    const data = document.toCompendium(this, options);
    return this.documentClass.create(data, { pack: this.collection, keepId: options.keepId });
  }

  async importAll({ folderId = null, ...options } = {}) {
    const world = game.collections.get(this.documentName);
    const documents = await this.getDocuments();
    const data = documents.map((document) => ({
      ...world.fromCompendium(document, options),
      folder: folderId,
    }));
    return this.documentClass.createDocuments(data, options);
  }
}
