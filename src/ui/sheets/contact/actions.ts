import { perform } from "../../frame/index.ts";
import { t } from "../../text/index.ts";
import { createItem, deleteItem, openItem, openSheet } from "../documents.ts";
import { chooseSpy } from "../pass-on.ts";
import { rollTrait } from "../trait-rows.ts";

async function grant(contact: Actor): Promise<void> {
  const character = await chooseSpy(t("Contact.grant"), t("Contact.grantText", { name: contact.name }), null);
  if (character) await perform({ kind: "grant", character, contact: contact.id ?? "" });
}

/** It goes last, since Secrets are extracted in order. */
async function addItem(contact: Actor, type = ""): Promise<void> {
  const sort = Math.max(0, ...contact.items.map((item) => item.sort)) + 1;
  await openSheet(await createItem(contact, { type, name: t(`Contact.New.${type}`), sort }));
}

export function actOnContact(contact: Actor, action: string, data: DOMStringMap): unknown {
  switch (action) {
    case "grant":
      return grant(contact);
    case "addItem":
      return addItem(contact, data.type);
    case "editItem":
      return openItem(contact, data.id);
    case "deleteItem":
      return deleteItem(contact, data.id);
    case "rollTrait":
      return rollTrait(data.drag);
  }
}
