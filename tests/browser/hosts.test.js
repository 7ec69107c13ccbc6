// Each place that the product must work, in Chromium and in Firefox.

import { pathToFileURL } from "node:url";
import { chromiumOptions } from "../../scripts/chromium.ts";
import { launchFirefox } from "../../scripts/firefox.ts";
import { test as base, expect } from "./support/fixtures.js";
import { VALID_LINE } from "./support/grids.js";
import { ISOLATED, SITE, STRICT_POLICY } from "./support/host.js";
import { expectValidIn, otherSite, withElement, withFrame } from "./support/hosts.js";

// Playwright turns off partitioned storage, without which a cross-site frame gets no service worker.
base.use({
  serviceWorkers: "allow",
  launchOptions: chromiumOptions("--disable-features=Translate"),
});

const inFirefox = base.extend({
  firefox: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const firefox = await launchFirefox();
      await use(firefox);
      await firefox.close();
    },
    { scope: "worker" },
  ],
  page: async ({ firefox }, use) => {
    const page = await firefox.newPage();
    await use(page);
    await page.close();
  },
});

for (const [browser, test] of Object.entries({ Chromium: base, Firefox: inFirefox })) {
  test(`${browser}: a host that sends the headers`, async ({ page, host }) => {
    await page.goto((await host({ headers: ISOLATED })).url);
    await expectValidIn(() => page, "Shared memory");
  });

  test(`${browser}: a host with no headers, in a folder, then gone`, async ({ page, host }) => {
    const site = await host({
      folder: "course/sudoku/",
      headers: { "Content-Security-Policy": STRICT_POLICY },
    });
    await page.goto(site.url);
    await expectValidIn(() => page, "Shared memory");
    expect(site.requests.filter((path) => !path.startsWith("/course/sudoku/"))).toEqual([]);

    await site.close();
    for (const path of ["index.html", `embed.html#${VALID_LINE}`, "?again"]) {
      await page.goto(site.url + path);
      await expectValidIn(() => page, "Shared memory");
    }
  });

  test(`${browser}: the element on a page that is not isolated`, async ({ page, host }) => {
    const site = await host({
      headers: { "Access-Control-Allow-Origin": "*" },
      pages: { "course.html": withElement("sudoku27.js") },
    });
    const course = await host({ pages: { "course.html": withElement(`${site.url}sudoku27.js`) } });
    for (const url of [site.url, otherSite(course.url)]) {
      await page.goto(`${url}course.html`);
      await expectValidIn(() => page, "Message passing");
      expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    }
    expect(course.requests).toEqual(["/course.html"]);
  });

  test(`${browser}: embed.html in a cross-site frame, plain and sandboxed`, async ({
    page,
    host,
  }) => {
    const source = `${(await host()).url}embed.html#${VALID_LINE}`;
    const course = await host({
      pages: {
        "plain.html": withFrame(source),
        "sandbox.html": withFrame(source, 'sandbox="allow-scripts"'),
      },
    });
    await page.goto(`${otherSite(course.url)}sandbox.html`);
    await expectValidIn(() => page.frames()[1], "Message passing");
    await page.goto(`${otherSite(course.url)}plain.html`);
    await expectValidIn(
      () => page.frames()[1],
      browser === "Chromium" ? "Shared memory" : "Message passing",
    );
    expect(course.requests).toEqual(["/sandbox.html", "/plain.html"]);
  });

  test(`${browser}: the offline file, from disk`, async ({ page }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(`${SITE}/sudoku27-offline.html`).href);
    await expectValidIn(() => page, "Message passing");
    expect(requests.filter((url) => !/^(blob:|data:|file:.*offline\.html$)/.test(url))).toEqual([]);
  });
}

inFirefox(
  "Firefox: shared memory starts every time, though ports lose it",
  async ({ page, host }) => {
    await page.goto(`${(await host({ headers: ISOLATED })).url}blank.html`);
    const modes = await page.evaluate(async () => {
      const { createEngine } = await import("./sudoku27.js");
      const modes = [];
      while (modes.length < 8) {
        const engine = await createEngine();
        modes.push(engine.mode);
        await engine.close();
      }
      return modes;
    });
    expect(modes).toEqual(new Array(8).fill("shared-memory"));
  },
);
