import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const CLIENT_FOLDER = fileURLToPath(new URL("../client", import.meta.url));

let bundled;

/** The page's modules as one file, built once in a process: a hundred requests would slow every seat. */
export function clientBundle() {
  bundled ??= build({
    entryPoints: ["boot.js"],
    absWorkingDir: CLIENT_FOLDER,
    bundle: true,
    format: "esm",
    keepNames: true,
    write: false,
    logLevel: "silent",
  }).then(({ outputFiles }) => outputFiles[0].text);
  return bundled;
}
