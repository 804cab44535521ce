import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { zipSync } from "fflate";
import { type Environment, releaseTag, repositoryUrl } from "./repository.ts";

const MANIFEST = "system.json";
// A Foundry that has run on a link to dist/ leaves these in each pack.
const LEVELDB_LEFTOVERS = /^packs\/.*\/(LOCK|LOG|LOG\.old)$/;
// With one date for every file, the same build gives the same zip.
const FILE_DATE = new Date(2026, 0, 1);

interface Order {
  dist: string;
  out: string;
  env: Environment;
  remotes: string[];
}

/** `manifest` always names the newest release, which is how Foundry finds updates; `download` names this one. */
const addresses = (repository: string, tag: string, zipName: string) => ({
  url: repository,
  bugs: `${repository}/issues`,
  manifest: `${repository}/releases/latest/download/${MANIFEST}`,
  download: `${repository}/releases/download/${tag}/${zipName}`,
});

function readFiles(folder: string): Record<string, Uint8Array> {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => statSync(join(folder, path)).isFile() && !LEVELDB_LEFTOVERS.test(path));
  return Object.fromEntries(paths.sort().map((path) => [path, readFileSync(join(folder, path))]));
}

/** Writes the two files that Foundry's installer takes, and leaves `dist` as it is. */
export function writeRelease({ dist, out, env, remotes }: Order) {
  const built = JSON.parse(readFileSync(join(dist, MANIFEST), "utf8")) as { id: string; version: string };
  const tag = releaseTag(env, built.version);
  const repository = repositoryUrl(env, remotes);
  const zipName = `${built.id}.zip`;
  const urls = repository ? addresses(repository, tag, zipName) : null;
  const manifest = Buffer.from(`${JSON.stringify({ ...built, ...urls }, null, 2)}\n`);
  const zip = zipSync({ ...readFiles(dist), [MANIFEST]: manifest }, { level: 9, mtime: FILE_DATE });
  const files = { zip: join(out, zipName), manifest: join(out, MANIFEST) };
  mkdirSync(out, { recursive: true });
  writeFileSync(files.zip, zip);
  writeFileSync(files.manifest, manifest);
  return { files, tag, urls };
}
