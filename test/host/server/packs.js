import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getProperty, setProperty } from "../client/data/objects.js";
import { isNewerVersion } from "../client/data/text.js";

const INDEXED = ["_id", "name", "img", "type", "sort", "folder"];
export const DEFAULT_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

export function indexOf({ documents }, fields = []) {
  return [...documents.values()].map((source) => {
    const entry = {};
    for (const path of [...INDEXED, ...fields]) {
      if (getProperty(source, path) !== undefined) setProperty(entry, path, getProperty(source, path));
    }
    return entry;
  });
}

/** What a client is told of a pack at login. */
export const describePack = (pack) => ({
  metadata: pack.metadata,
  index: indexOf(pack),
  folders: [...pack.folders.values()],
});

/** Opening a LevelDB locks it and writes to it, so a copy is read. */
async function readEntries(path) {
  const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
  const scratch = await mkdtemp(join(tmpdir(), "subterfuge-pack-"));
  const entries = [];
  const transformEntry = (entry) => {
    entries.push(entry);
    return false;
  };
  try {
    await cp(path, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "unused"), { transformEntry });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return entries;
}

function storedForm(entry, release) {
  return JSON.parse(JSON.stringify(entry), (key, value) => {
    if (key === "coreVersion" && value && isNewerVersion(value, release.version)) {
      throw new Error(`${entry.name} is stamped ${value}, and would not load in ${release.version}.`);
    }
    return key === "_key" ? undefined : value;
  });
}

async function readPack(dist, manifest, declared, release) {
  if (!/^[\w-]+$/.test(declared.name)) throw new Error(`"${declared.name}" is not a valid name for a pack.`);
  const entries = await readEntries(join(dist, declared.path ?? `packs/${declared.name}`));
  const stored = (folders) =>
    entries
      .filter(({ _key }) => _key.startsWith("!folders!") === folders)
      .map((entry) => storedForm(entry, release));
  const id = `${manifest.id}.${declared.name}`;
  const metadata = { ownership: DEFAULT_OWNERSHIP, flags: {}, ...declared, id };
  return {
    metadata: { ...metadata, packageType: "system", packageName: manifest.id },
    documents: stored(false),
    folders: stored(true),
  };
}

export const readSystemPacks = (dist, manifest, release) =>
  Promise.all((manifest.packs ?? []).map((declared) => readPack(dist, manifest, declared, release)));
