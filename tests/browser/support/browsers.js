/** Tests that run in Chromium, Firefox and WebKit, each time in a new profile. */

import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../../scripts/chromium.ts";
import { launchFirefox } from "../../../scripts/firefox.ts";
import { test as base } from "./fixtures.js";
import { Tab } from "./tab.js";
import { openWebKit, WEBKIT_DRIVER } from "./webkit.js";

const SIZE = { width: 1200, height: 900 };

/** Playwright's pages and Puppeteer's agree on this much. */
function driverOf(page, onError) {
  page.on("pageerror", (error) => onError(`${error}`));
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (source) => page.evaluate(source),
    clickAt: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    async press(keys) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.toReversed()) await page.keyboard.up(key);
    },
  };
}

async function openChromium({ profile, downloads, size, onError, onClose }) {
  const options = { ...chromiumOptions(), viewport: size, serviceWorkers: "allow" };
  const context = await chromium.launchPersistentContext(profile, options);
  onClose(() => context.close());
  const [page] = context.pages();
  // One that fails leaves no file, as in the other browsers.
  page.on("download", (file) =>
    file.saveAs(join(downloads, file.suggestedFilename())).catch(() => {}),
  );
  return driverOf(page, onError);
}

async function openFirefox({ profile, downloads, size, onError, onClose }) {
  const firefox = await launchFirefox({
    userDataDir: profile,
    defaultViewport: size,
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": downloads },
  });
  onClose(() => firefox.close());
  return driverOf(await firefox.newPage(), onError);
}

const BROWSERS = { Chromium: openChromium, Firefox: openFirefox, WebKit: openWebKit };

function testWithTab(open) {
  return base.extend({
    /** Closing is a fixture of its own, so that it also follows a launch that fails or hangs. */
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    onClose: async ({}, use) => {
      const steps = [];
      await use((step) => steps.unshift(step));
      for (const step of steps) await step();
    },

    tab: async ({ onClose }, use) => {
      const folder = await mkdtemp(join(tmpdir(), "sudoku27-"));
      onClose(() => rm(folder, { recursive: true }));
      const [profile, downloads] = [join(folder, "profile"), join(folder, "downloads")];
      await Promise.all([mkdir(profile), mkdir(downloads)]);
      const errors = [];
      const onError = (error) => errors.push(error);
      const driver = await open({ profile, downloads, size: SIZE, onError, onClose });
      await use(new Tab(driver, downloads, errors));
    },
  });
}

/** Calls `declare(test, browser)` for each browser. That `test` has the fixtures `tab` and `host`. */
export function inEachBrowser(declare) {
  for (const [browser, open] of Object.entries(BROWSERS)) {
    const test = testWithTab(open);
    test.describe(browser, () => {
      test.skip(browser === "WebKit" && !WEBKIT_DRIVER, "WebKit is not installed.");
      declare(test, browser);
    });
  }
}
