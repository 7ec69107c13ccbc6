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
  use: { launchOptions: chromiumOptions() },
});
