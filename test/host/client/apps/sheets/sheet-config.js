import { DocumentSheetV2 } from "./document-sheet.js";

const registered = [];

export class DocumentSheetConfig {
  static registerSheet({ documentName }, scope, sheet, { types, makeDefault = false } = {}) {
    if (!(sheet.prototype instanceof DocumentSheetV2)) {
      throw new Error(`${sheet.name} cannot be registered: it is not a document sheet.`);
    }
    const id = `${scope}.${sheet.name}`;
    registered.unshift({ documentName, id, sheet, types, makeDefault });
  }

  static unregisterSheet({ documentName }, scope, sheet) {
    const id = `${scope}.${sheet.name}`;
    const index = registered.findIndex((entry) => entry.documentName === documentName && entry.id === id);
    if (index >= 0) registered.splice(index, 1);
  }
}

export function sheetClassFor({ documentName, type }) {
  const fitting = registered.filter(
    (entry) => entry.documentName === documentName && (!entry.types?.length || entry.types.includes(type)),
  );
  const chosen = fitting.find((entry) => entry.makeDefault) ?? fitting[0];
  if (!chosen) throw new Error(`No sheet is registered for the ${documentName} type "${type}".`);
  return chosen.sheet;
}
