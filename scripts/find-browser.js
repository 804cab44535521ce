import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

// The headless shell comes first, as it opens a seat much faster than a whole browser.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

// Without these, Chromium calls home at every start.
const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** The path of a Chromium: the one in CHROMIUM_PATH, one on PATH, or Playwright's own. */
export function findBrowser({ CHROMIUM_PATH, PATH = "" } = process.env) {
  if (CHROMIUM_PATH && !existsSync(CHROMIUM_PATH)) {
    throw new Error(`CHROMIUM_PATH is ${CHROMIUM_PATH}, but there is no such file.`);
  }
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return CHROMIUM_PATH || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

export const launchOptions = () => ({ executablePath: findBrowser(), args: QUIET });
