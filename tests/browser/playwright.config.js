import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../../scripts/chromium.ts";

export default defineConfig({
  outputDir: `../../target/browser-tests/${process.env.RESULTS ?? "results"}`,
  forbidOnly: true,
  // Each page starts 28 workers, and some tests count them or the processor time they use.
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  // A starved machine can trip the engine's watchdog. A test that needed its retry is listed as flaky.
  retries: process.env.CI ? 2 : 0,
  // Caching the whole site costs a second a test, so only the tests that are about it allow it.
  use: { launchOptions: chromiumOptions(), serviceWorkers: "block" },
});
