import { defineConfig } from "@playwright/test";
import config from "./playwright.config.js";
import { launchOptions } from "./scripts/find-browser.js";

// One world serves every spec, so they run one at a time. Foundry's canvas needs the GPU, and time to load.
const { executablePath, args } = launchOptions();

export default defineConfig({
  ...config,
  globalSetup: "./test/browser/fixtures/live-setup.js",
  grepInvert: /@faults/,
  fullyParallel: false,
  workers: 1,
  timeout: 300_000,
  use: {
    ...config.use,
    launchOptions: { executablePath, args: args.filter((flag) => flag !== "--disable-gpu") },
  },
  projects: [{ name: "live", use: { liveUrl: process.env.FOUNDRY_URL?.replace(/\/(join|game)?\/?$/, "") } }],
});
