// The receiving side of a write: every client, the requester too, learns of it from the server.
import { Hooks } from "./hooks.js";
import { deepClone, keysToOperators } from "./objects.js";
import { generation } from "./strict.js";
import { getDocumentClass, parseUuid } from "./uuids.js";

function findParent(uuid) {
  const { collection, primaryId, embedded } = parseUuid(uuid);
  let found = collection?.get(primaryId);
  for (let at = 0; at < embedded.length; at += 2) {
    found =
      embedded[at] === "Actor" ? found?.actor : found?.getEmbeddedDocument(embedded[at], embedded[at + 1]);
  }
  return found;
}

function collectionFor({ documentName, pack }, parent) {
  if (parent)
    return documentName === "Actor"
      ? { get: () => parent.actor }
      : parent.getEmbeddedCollection(documentName);
  if (!pack) return game.collections.get(documentName);
  return documentName === "Folder" ? game.packs.get(pack).folders : game.packs.get(pack);
}

const APPLY = {
  create: (collection, source, { pack }) => collection._load(deepClone(source), { pack }),
  update(collection, changes, operation) {
    const document = collection.get(changes._id);
    document?._commit(document.constructor.migrateDataSafe(deepClone(changes)), operation);
    if (!document?.parent || document.isToken) document?.reset();
    return document;
  },
  delete(collection, id) {
    const document = collection.get(id);
    collection._unload(id);
    return document;
  },
};

function guarded(location, callback) {
  try {
    callback();
  } catch (error) {
    Hooks.onError(location, error);
  }
}

function announce({ action, documentName, userId }, applied, operation) {
  const Action = action[0].toUpperCase() + action.slice(1);
  const documents = applied.map(({ document }) => document);
  for (const { document, entry } of applied) {
    const data = generation() === 14 ? keysToOperators(entry) : entry;
    const own = action === "delete" ? [] : [data];
    guarded(`${documentName}#_on${Action}`, () => document[`_on${Action}`](...own, operation, userId));
    Hooks.callAll(action + documentName, document, ...(action === "update" ? own : []), operation, userId);
  }
  const Model = getDocumentClass(documentName);
  const entries = applied.map(({ entry }) => entry);
  const { parent } = operation;
  for (let ancestor = parent; ancestor; ancestor = ancestor.parent) {
    const args = [parent, Model.collectionName, documents, entries, operation, userId];
    guarded(ancestor.uuid, () => ancestor[`_on${Action}DescendantDocuments`](...args));
  }
  Model[`_on${Action}Operation`](documents, operation, game.users.get(userId));
}

/** Applies a whole batch, then calls its hooks. What this client has missed or never loaded is passed over. */
export function applyWrite(write) {
  const { action, parentUuid, pack, entries, options, userId, delta } = write;
  const parent = parentUuid ? findParent(parentUuid) : null;
  if (parent === undefined) return [];
  const operation = { ...options, action, parent, pack };
  const collection = collectionFor(write, parent);
  const applied = entries
    .map((entry) => ({ entry, document: APPLY[action](collection, entry, operation) }))
    .filter(({ document }) => document);
  if (delta) (parent.token ?? parent)._source.delta = delta;
  parent?.reset();
  const compendium = game.packs.get(pack);
  if (write.index) compendium._setIndex(write.index);
  announce(write, applied, operation);
  const documents = applied.map(({ document }) => document);
  if (compendium) Hooks.callAll("updateCompendium", compendium, documents, operation, userId);
  return documents;
}
