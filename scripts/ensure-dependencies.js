// Installs the locked dependencies when they are missing or stale. Plain JavaScript: nothing is installed yet.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const root = new URL("../", import.meta.url);
const readJson = (path) => JSON.parse(readFileSync(new URL(path, root), "utf8"));

function isInstalled([name, wanted]) {
  const path = `node_modules/${name}/package.json`;
  return existsSync(new URL(path, root)) && readJson(path).version === wanted.split("@").at(-1);
}

if (!Object.entries(readJson("package.json").devDependencies).every(isInstalled)) {
  console.error("Installing dependencies…");
  // `npm pack --dry-run` and `npm install --global` hand those options down to this through `prepare`.
  const options = "--include=dev --ignore-scripts --no-audit --no-fund --no-dry-run --no-global";
  // Output goes to stderr so that `npm run -s mission -- generate > file` stays clean.
  const { status } = spawnSync(`npm ci ${options}`, {
    cwd: root,
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) console.error("npm ci failed. Check the network connection, then try again.");
  process.exit(status ?? 1);
}
