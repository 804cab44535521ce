import { DOCUMENTS, WORLD_DOCUMENTS } from "../client/data/constants.js";
import { applyDelta } from "../client/data/source-changes.js";

const byId = (sources) => new Map(sources.map((source) => [source._id, source]));

/** An array of embedded sources behind the part of a Map's interface that writes use. */
function arrayShelf(list) {
  const at = (id) => list.findIndex(({ _id }) => _id === id);
  return {
    get: (id) => list[at(id)],
    set: (id, source) => (list[at(id) < 0 ? list.length : at(id)] = source),
    delete: (id) => list.splice(at(id), 1),
    values: () => list.values(),
  };
}

/** The Items of an unlinked token: each one that is touched is copied into its delta. */
function deltaShelf(actor, delta) {
  const own = () => arrayShelf((delta.items ??= []));
  return {
    ...arrayShelf(actor.items),
    set: (id, source) => own().set(id, source),
    delete: (id) => own().set(id, { _id: id, _tombstone: true }),
  };
}

/** The world's documents and packs, as plain data. */
export class Store {
  collections = Object.fromEntries(WORLD_DOCUMENTS.map((name) => [name, new Map()]));
  packs = new Map();

  all(documentName) {
    return [...this.collections[documentName].values()];
  }

  setting(key) {
    return JSON.parse(this.all("Setting").find((setting) => setting.key === key)?.value ?? "null");
  }

  /** A user by name or id. */
  user(which) {
    const user = this.collections.User.get(which) ?? this.all("User").find(({ name }) => name === which);
    if (!user) throw new Error(`There is no user "${which}".`);
    return user;
  }

  pack(id) {
    if (!this.packs.has(id)) throw new Error(`There is no compendium "${id}".`);
    return this.packs.get(id);
  }

  addPack({ metadata, documents = [], folders = [] }) {
    this.packs.set(metadata.id, { metadata, documents: byId(documents), folders: byId(folders) });
  }

  /** A document as the permission rules see it. */
  target(documentName, source, parent) {
    const base = documentName === "Token" && this.collections.Actor.get(source.actorId);
    return { documentName, source, parent, actor: base ? this.target("Actor", base) : undefined };
  }

  /** Where the documents of a write are kept: `{shelf, parent}`, and `delta` inside an unlinked token. */
  locate({ documentName, parentUuid, pack }) {
    const path = parentUuid?.split(".").slice(pack ? 3 : 0) ?? [];
    let place = { shelf: this.#rootShelf(path[0] ?? documentName, pack) };
    for (let at = 0; at < path.length; at += 2) {
      const source = place.shelf.get(path[at + 1]);
      if (!source) throw new Error(`The parent ${parentUuid} does not exist!`);
      place = this.#inside(
        this.target(path[at], source, place.parent),
        path[at + 2] ?? documentName,
        place.delta,
      );
    }
    return place;
  }

  #rootShelf(documentName, packId) {
    if (!packId) return this.collections[documentName];
    const pack = this.pack(packId);
    if (documentName === "Folder") return pack.folders;
    if (documentName !== pack.metadata.type)
      throw new Error(`${packId} does not hold ${documentName} documents.`);
    return pack.documents;
  }

  #inside(parent, documentName, delta) {
    const { source } = parent;
    if (delta) return { parent, delta, shelf: deltaShelf(source, delta) };
    if (parent.documentName !== "Token") {
      return { parent, shelf: arrayShelf((source[DOCUMENTS[documentName].collection] ??= [])) };
    }
    if (!parent.actor) throw new Error(`The token ${source._id} has no Actor.`);
    source.delta ??= {};
    return { parent, delta: source.delta, shelf: byId([applyDelta(parent.actor.source, source.delta)]) };
  }

  documents() {
    return Object.fromEntries(WORLD_DOCUMENTS.map((name) => [name, this.all(name)]));
  }

  dump() {
    const packs = [...this.packs.values()]
      .filter(({ metadata }) => metadata.packageType === "world")
      .map(({ metadata, documents, folders }) => ({
        metadata,
        documents: [...documents.values()],
        folders: [...folders.values()],
      }));
    return structuredClone({ documents: this.documents(), packs });
  }

  load(dump, systemPacks) {
    const { documents, packs = [] } = structuredClone(dump);
    for (const name of WORLD_DOCUMENTS) this.collections[name] = byId(documents[name] ?? []);
    this.packs.clear();
    for (const pack of [...structuredClone(systemPacks), ...packs]) this.addPack(pack);
  }
}
