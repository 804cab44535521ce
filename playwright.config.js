import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/find-browser.js";

export default defineConfig({
  testDir: "test/browser",
  testMatch: "**/*.spec.js",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // A spec that passes only on its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1366, height: 768 },
    actionTimeout: 15_000,
  },
  projects: [
    { name: "v13", use: { profile: "v13", routePrefix: "vtt" } },
    { name: "v14", use: { profile: "v14" } },
  ],
});
