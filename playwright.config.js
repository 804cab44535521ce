import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/find-browser.js";

const { executablePath, args } = launchOptions();

// With fewer helper processes, each request and each frame costs less.
const THRIFTY = [
  "--in-process-gpu",
  // This switch replaces Playwright's own, which turns on the second feature.
  "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
];

export default defineConfig({
  testDir: "test/browser",
  testMatch: "**/*.spec.js",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    launchOptions: { executablePath, args: [...args, ...THRIFTY] },
    viewport: { width: 1366, height: 768 },
    actionTimeout: 15_000,
  },
  projects: [
    // First, as it has the longest spec, which would otherwise leave a core idle at the end.
    { name: "v14", use: { profile: "v14" } },
    { name: "v13", use: { profile: "v13", routePrefix: "vtt" } },
  ],
});
