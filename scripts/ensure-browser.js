// Installs a Chromium for the browser specs if there is none: Debian's for root, or else Playwright's own.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { findBrowser } from "./find-browser.js";

const DOWNLOAD_TIMEOUT_MS = 180_000;
const isRoot = process.getuid?.() === 0;

function run(command, args, options) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, args, { stdio: "inherit", env, ...options }).status === 0;
}

function installPlaywrights() {
  const cli = createRequire(import.meta.url).resolve("@playwright/test/cli");
  if (!run(process.execPath, [cli, "install", "--no-shell", "chromium"], { timeout: DOWNLOAD_TIMEOUT_MS }))
    return false;
  // A bare Linux image lacks the libraries that it needs.
  return !isRoot || run(process.execPath, [cli, "install-deps", "chromium"]);
}

const installDebians = () =>
  isRoot &&
  run("apt-get", ["update"]) &&
  ["chromium-headless-shell", "chromium"].some((name) =>
    run("apt-get", ["install", "-y", "--no-install-recommends", name]),
  );

try {
  if (!findBrowser()) {
    console.log("No Chromium was found. Installing one.");
    if (!installDebians() || !findBrowser()) installPlaywrights();
    if (!findBrowser())
      throw new Error("Chromium could not be installed. Install it, or set CHROMIUM_PATH to one.");
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
