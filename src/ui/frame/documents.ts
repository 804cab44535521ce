// Opening and deleting the documents behind the cards on a sheet.
import { original } from "../../foundry/documents/records.ts";
import { confirm } from "./dialogs.ts";
import { t } from "../text/index.ts";
import { notify } from "./notify.ts";

export async function openSheet(document: Actor | Item | JournalEntry | undefined): Promise<void> {
  // Every sheet of ours is an ApplicationV2, which the typings cannot know.
  const sheet = document?.sheet as unknown as
    { render(options: { force: true }): Promise<unknown> } | undefined;
  if (sheet) await sheet.render({ force: true });
  else notify(t("Sheet.gone"));
}

export const openItem = (actor: Actor, id = ""): Promise<void> => openSheet(original(actor).items.get(id));

export async function deleteItem(actor: Actor, id = ""): Promise<void> {
  const name = original(actor).items.get(id)?.name;
  if (
    name === undefined ||
    !(await confirm(t("Sheet.delete"), t("Sheet.deleteQuestion", { name }), t("Sheet.delete")))
  )
    return;
  await original(actor).items.get(id)?.delete();
}

export async function createItem(actor: Actor, source: object): Promise<Item | undefined> {
  const created = await original(actor).createEmbeddedDocuments("Item", [source as Item.CreateData]);
  return created?.[0];
}

/** The sort value that puts a new Item last. */
export const nextSort = (actor: Actor): number => Math.max(0, ...actor.items.map(({ sort }) => sort)) + 1;
