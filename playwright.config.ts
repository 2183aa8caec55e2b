import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findChromium, findFirefox } from "./tools/lib/setup.mjs";

const outputDir = "build/test-results";

export default defineConfig({
  testDir: "tests/browser",
  outputDir,
  fullyParallel: true,
  workers: Math.min(availableParallelism(), 4),
  // Generous, for loaded machines: no test measures time.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    actionTimeout: 45_000,
    locale: "en-US",
    timezoneId: "America/New_York",
    viewport: { width: 1366, height: 820 },
  },
  projects: [
    {
      name: "chromium",
      use: {
        permissions: ["clipboard-read", "clipboard-write"],
        launchOptions: { executablePath: findChromium() },
      },
    },
    {
      // A stock Firefox, over WebDriver BiDi.
      name: "firefox",
      grep: /@main/,
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: {
          executablePath: findFirefox(),
          downloadsPath: `${outputDir}/downloads-${process.pid}`,
          firefoxUserPrefs: {
            "dom.events.testing.asyncClipboard": true,
            // The panel would take the focus, and the request for an icon break the page's policy.
            "browser.download.alwaysOpenPanel": false,
            "browser.chrome.site_icons": false,
          },
        },
      },
    },
  ],
});
