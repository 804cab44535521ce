// Writes one compendium with Foundry's own tool, which validates nothing and skips what has no `_key`.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
// @ts-expect-error The package has no typings.
import { compilePack } from "@foundryvtt/foundryvtt-cli";

export interface PackDocument {
  _id: string;
  name: string;
}

export interface PackContent {
  documents: PackDocument[];
  folders: PackDocument[];
}

/** The version of the system, and the oldest Foundry that it supports: a newer stamp would not load there. */
export interface Stats {
  coreVersion: string;
  systemId: string;
  systemVersion: string;
}

const COLLECTIONS: Record<string, string> = {
  Actor: "actors",
  Item: "items",
  JournalEntry: "journal",
  Adventure: "adventures",
};
const EMBEDDED = ["items", "pages"];
const INLINE = ["actors", "scenes", "journal", "folders"];

function withChildren(
  document: PackDocument,
  fields: string[],
  change: (child: PackDocument, field: string) => PackDocument,
): PackDocument {
  const children = Object.entries(document).filter(([field]) => fields.includes(field));
  const changed = children.map(([field, list]) => [
    field,
    (list as PackDocument[]).map((child) => change(child, field)),
  ]);
  return { ...document, ...Object.fromEntries(changed) };
}

const stamped = (document: PackDocument, _stats: Stats): PackDocument =>
  withChildren(Object.assign({ _stats }, document), [...EMBEDDED, ...INLINE], (child) =>
    stamped(child, _stats),
  );

function keyed(document: PackDocument, collection: string, id = document._id): PackDocument {
  const whole = withChildren(document, EMBEDDED, (child, field) =>
    keyed(child, `${collection}.${field}`, `${id}.${child._id}`),
  );
  return Object.assign(whole, { _key: `!${collection}!${id}` });
}

export async function compile(content: PackContent, type: string, stats: Stats, out: string): Promise<void> {
  const entries = [
    ...content.documents.map((document) => keyed(stamped(document, stats), COLLECTIONS[type] ?? type)),
    ...content.folders.map((folder) => ({ ...keyed(stamped(folder, stats), "folders"), type })),
  ];
  const scratch = mkdtempSync(join(tmpdir(), "subterfuge-sources-"));
  try {
    entries.forEach((entry, index) => writeFileSync(join(scratch, `${index}.json`), JSON.stringify(entry)));
    let packed = 0;
    await compilePack(scratch, out, { transformEntry: () => void packed++ });
    if (packed !== entries.length) throw new Error(`${out} took ${packed} of ${entries.length} documents.`);
    // LevelDB's lock and diary are not part of the data.
    for (const file of ["LOCK", "LOG", "LOG.old"]) rmSync(join(out, file), { force: true });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
