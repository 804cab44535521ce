import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const CLIENT_FOLDER = fileURLToPath(new URL("../client", import.meta.url));

const bundles = new Map();

/** A script or stylesheet of the page with all that it imports, built once: each request slows every seat. */
export function clientBundle(entry) {
  const options = { bundle: true, format: "esm", keepNames: true, write: false, logLevel: "silent" };
  if (!bundles.has(entry)) {
    const built = build({ ...options, entryPoints: [entry], absWorkingDir: CLIENT_FOLDER });
    bundles.set(
      entry,
      built.then(({ outputFiles }) => outputFiles[0].text),
    );
  }
  return bundles.get(entry);
}
