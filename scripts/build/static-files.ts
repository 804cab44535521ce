import { existsSync } from "node:fs";
import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

const COPIED = ["lang", "templates", "assets", "tours", "LICENSE.md"];

const readJson = async (path: string) => JSON.parse(await readFile(path, "utf8")) as Record<string, unknown>;

/** Everything in the package that is not bundled. The version has one home, package.json. */
export async function copyStaticFiles(out: string): Promise<void> {
  await mkdir(out, { recursive: true });
  const manifest = { ...(await readJson("system.json")), version: (await readJson("package.json")).version };
  await Promise.all([
    ...COPIED.filter(existsSync).map((path) => cp(path, join(out, path), { recursive: true })),
    writeFile(join(out, "system.json"), JSON.stringify(manifest, null, 2)),
  ]);
}
