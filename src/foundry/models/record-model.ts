import { SCHEMA_VERSION } from "../documents/sources.ts";
import { count, text, type Schema } from "./fields.ts";

/** What every Actor and Item of ours stores. Each model holds the fields of its record and no more. */
export class RecordModel extends foundry.abstract.TypeDataModel<Schema, foundry.abstract.Document.Any> {
  static override defineSchema(): Schema {
    return { schemaVersion: count(SCHEMA_VERSION), description: text() };
  }
}
