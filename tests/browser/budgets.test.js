import { afterFirstLoad } from "../../benches/first-load.ts";
import { TOOL_PAGES, workersStarted } from "../../benches/tool-pages.ts";
import { chromiumOptions } from "../../scripts/chromium.ts";
import { ISOLATION_HEADERS } from "../../scripts/static-host.ts";
import { expect, test } from "./support/fixtures.js";
import { SITE } from "./support/host.js";

// The whole Chromium: the headless shell does not fetch the page's icon.
test.use({ launchOptions: chromiumOptions() });

test("the first verdict needs at most 200 KB, and each file once", async ({ browser }) => {
  for (const headers of [ISOLATION_HEADERS, {}]) {
    const load = await afterFirstLoad(browser, { site: SITE, headers }, async (load) => load);
    expect(load).toMatchObject({ wasmRequests: 1, workerScriptRequests: 1, compilations: 1 });
    expect(load.gzippedBytes).toBeLessThanOrEqual(200_000);
  }
});

test("a tool page starts at most one worker for each core", async ({ page, baseURL }) => {
  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  for (const path of Object.keys(TOOL_PAGES)) {
    const workers = await workersStarted(page, baseURL, path);
    expect(workers, path).toBeGreaterThan(0);
    expect(workers, path).toBeLessThanOrEqual(cores);
  }
});
