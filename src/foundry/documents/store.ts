// Writes the changes that a command made to documents.
import { isDead } from "../../rules/attributes.ts";
import type { Change } from "../../table/changes.ts";
import type { Character, Id } from "../../table/records.ts";
import { batchesOf, type Batch } from "./batches.ts";
import { recordOf } from "./records.ts";

const RETURNED_CARDS = "s3ReturnedCards0";

/** The same three calls for Actors and Items, with an option of our own that the typings do not know. */
export interface Writable {
  createDocuments(data: object[], options: object): Promise<unknown[]>;
  updateDocuments(updates: object[], options: object): Promise<unknown[]>;
  deleteDocuments(ids: Id[], options: object): Promise<unknown[]>;
}

export const writable = (name: "Actor" | "Item" | "Folder") =>
  CONFIG[name].documentClass as unknown as Writable;

/** Whether an operation is the system's own, as opposed to an edit by hand. */
export const isOurs = (options: object): boolean => "subterfuge" in options && options.subterfuge === true;

async function returnedCardsFolder(): Promise<Id> {
  if (!game.folders.has(RETURNED_CARDS)) {
    const folder = {
      _id: RETURNED_CARDS,
      type: "Item",
      name: game.i18n.localize("S3.Documents.returnedCards"),
    };
    await writable("Folder").createDocuments([folder], { keepId: true });
  }
  return RETURNED_CARDS;
}

/** Foundry drops, with no error, a document that is invalid or that a module's hook vetoes. */
async function expectAll(written: Promise<unknown[]>, wanted: number, what: string): Promise<void> {
  const { length } = await written;
  if (length < wanted) throw new Error(`Foundry ${what} ${length} of ${wanted} documents.`);
}

function writesOf(batch: Batch): Promise<void>[] {
  const parent = batch.parent === null ? null : game.actors.get(batch.parent);
  if (parent === undefined) return [Promise.reject(new Error(`Actor ${batch.parent} no longer exists.`))];
  const documents = writable(batch.documentName);
  const isStock = batch.documentName === "Item" && !parent;
  const collection = parent?.items ?? (isStock ? game.items : game.actors);
  const options = () => ({ subterfuge: true, ...(parent && { parent }) });

  async function create() {
    if (!batch.create.length) return;
    const place = isStock && { folder: await returnedCardsFolder() };
    const data = batch.create.map((source) => ({ ...source, ...place }));
    const keepingIds = { ...options(), keepId: true, keepEmbeddedIds: true };
    await expectAll(documents.createDocuments(data, keepingIds), data.length, "created");
  }
  async function update() {
    const updates = [...batch.update.values()];
    if (!updates.length) return;
    await expectAll(
      documents.updateDocuments(updates, { ...options(), diff: false }),
      updates.length,
      "updated",
    );
  }
  async function remove() {
    const ids = batch.delete.filter((id) => collection.has(id));
    if (ids.length) await expectAll(documents.deleteDocuments(ids, options()), ids.length, "deleted");
  }
  return [create(), update(), remove()];
}

/** A new spy becomes its player's character, unless they have a living one. */
async function assign({ id, owners }: Character): Promise<void> {
  const user = game.users.get(owners[0] ?? "");
  if (!user || !game.actors.has(id)) return;
  const current = user.character && recordOf(user.character);
  if (current && "attributes" in current && !isDead(current.attributes)) return;
  await user.update({ character: id });
}

/** Writes in parallel. If any write fails it rejects, but only once all have ended. */
export async function writeChanges(changes: readonly Change[]): Promise<void> {
  const results = await Promise.allSettled(batchesOf(changes).flatMap(writesOf));
  const newSpies = changes.filter(
    ({ path, after }) => path[0] === "characters" && path.length === 2 && after,
  );
  // A convenience outside the game's state, so its failure does not fail the command.
  await Promise.allSettled(newSpies.map(({ after }) => assign(after as Character)));
  const failure = results.find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}
