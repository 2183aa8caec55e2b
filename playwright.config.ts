import { defineConfig } from "@playwright/test";
import { findChromium } from "./tools/lib/setup.mjs";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "build/test-results",
  // The page itself takes every core.
  workers: 1,
  // Generous, for loaded machines: no test measures time.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  forbidOnly: Boolean(process.env.CI),
  // The page draws its own seeds, so each run meets new grids. A test that passes on a retry is listed as flaky.
  retries: process.env.CI ? 2 : 0,
  reporter: "list",
  use: {
    actionTimeout: 45_000,
    locale: "en-US",
    viewport: { width: 1366, height: 820 },
    launchOptions: { executablePath: findChromium() },
  },
});
