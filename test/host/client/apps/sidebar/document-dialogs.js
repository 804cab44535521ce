import { DialogV2 } from "../api/dialog.js";
import { documentClass, h, label } from "../elements.js";

export async function askToCreate(documentName, data = {}) {
  const types = Object.keys(game.system.documentTypes[documentName] ?? {});
  const option = (value) => h("option", { value }, label(`TYPES.${documentName}.${value}`));
  const content = h(
    "div",
    null,
    h("label", null, "Name", h("input", { type: "text", name: "name", autofocus: true })),
    types.length && h("label", null, "Type", h("select", { name: "type" }, types.map(option))),
  );
  const title = `Create ${documentName}`;
  const answer = await DialogV2.input({ window: { title }, content, ok: { label: title } });
  if (!answer) return;
  const name = answer.name.trim() || `New ${documentName}`;
  await documentClass(documentName).create(
    { ...data, ...answer, name },
    { renderSheet: documentName !== "Folder" },
  );
}

export function askToDelete(document) {
  return DialogV2.confirm({
    window: { title: `Delete ${document.documentName}: ${document.name}` },
    content: "<p>It will be deleted for good.</p>",
    yes: { callback: () => document.delete() },
  });
}
