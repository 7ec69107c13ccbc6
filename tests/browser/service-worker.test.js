import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { inEachBrowser } from "./support/browsers.js";
import { expect, test } from "./support/fixtures.js";
import { ISOLATED, SITE } from "./support/host.js";
import { coursePage, expectValidIn, otherSite } from "./support/hosts.js";

test.use({ serviceWorkers: "allow" });

test("a deployment replaces the last one whole, and other apps are left alone", async ({
  page,
  host,
}) => {
  // A later deployment is the same site with every hashed name changed, and the old names gone.
  const rename = (text, tag) => text.replace(/(-\w{6,8})\w\w(\.(js|css|wasm))\b/g, `$1${tag}$2`);
  const live = { tag: "v1", wasmMissing: false };
  const assets = readdirSync(`${SITE}/assets`).map((name) => `assets/${name}`);
  const site = await host({
    pages: { "notes.html": coursePage("Lecture notes") },
    change(path, answer) {
      const original = assets.find((name) => rename(name, live.tag) === path);
      if (original)
        Object.assign(answer, { status: 200, body: readFileSync(`${SITE}/${original}`) });
      if (original)
        answer.headers["Content-Type"] = path.endsWith("css") ? "text/css" : "text/javascript";
      if (!path.endsWith(".wasm")) answer.body = rename(String(answer.body), live.tag);
      else if (live.wasmMissing) answer.status = 404;
      if (path === "sw.js") answer.body = answer.body.replace(/version:"/, `$&${live.tag}`);
    },
  });
  const deploy = (changes) => {
    Object.assign(live, changes);
    return page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
      while (installing && !/activated|redundant/.test(installing.state)) {
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
    });
  };
  const tagsAfterReload = async () => {
    await page.reload();
    await expectValidIn(() => page, "Shared memory");
    const urls = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    return [...new Set(urls.flatMap((url) => url.match(/v\d(?=\.\w+$)/) ?? []))];
  };

  await page.goto(`${site.url}notes.html`);
  await page.evaluate(() => caches.open("another app"));
  await page.goto(site.url);
  await expectValidIn(() => page, "Shared memory");

  await deploy({ tag: "v2", wasmMissing: true });
  expect(await tagsAfterReload()).toEqual(["v1"]);
  await deploy({ wasmMissing: false });
  await deploy({ tag: "v3" });
  expect(await tagsAfterReload()).toEqual(["v3"]);
  expect(await page.evaluate(() => caches.keys())).toEqual([
    "another app",
    expect.stringContaining(" v2"),
    expect.stringContaining(" v3"),
  ]);

  await page.goto(`${site.url}notes.html`);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);

  // An update that never arrives whole holds the old site back for an hour, and no longer.
  await deploy({ tag: "v4", wasmMissing: true });
  const script = async () => {
    await page.goto(`${site.url}magic.html`);
    return page.locator("script[src]").getAttribute("src");
  };
  expect(await script()).toMatch(/v3\.js$/);
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys()).at(-1));
    await cache.put("update-first-seen", new Response(`${Date.now() - 3_600_000}`));
  });
  expect(await script()).toMatch(/v4\.js$/);
  expect(await page.evaluate(() => caches.keys())).toEqual(["another app"]);
});

const HTML = { "Content-Type": "text/html" };
const NOTICE = { status: 200, headers: HTML, body: coursePage("The course has moved") };

/** What the host answers once the site is gone, given the address of another site. */
const ENDINGS = {
  withdrawn: () => ({ ...NOTICE, status: 404 }),
  "replaced by a site that answers every path": () => NOTICE,
  "replaced page by page": (path) => path.endsWith(".html") && NOTICE,
  "moved to another site": (_, elsewhere) => ({ status: 301, headers: { Location: elsewhere } }),
  "withdrawn from a slow host": () => sleep(1700).then(() => ({ ...NOTICE, status: 410 })),
};

inEachBrowser((test) => {
  test("a page whose threads are asleep goes on offline, with no reload", async ({ tab, host }) => {
    const site = await host({ headers: ISOLATED });
    await tab.goto(site.url);
    // Not its state, which WebKit can leave at "installing".
    const isControlled = () => navigator.serviceWorker.controller !== null;
    await tab.expect(() => tab.evaluate(isControlled)).toBe(true);
    await site.close();
    await tab.click({ role: "textbox", name: "Row 1, column 1" });
    await tab.press("Backspace");
    await tab.expectText({ part: "verdict" }, "It has one solution");
    await tab.click({ role: "link", name: "Puzzles" });
    await tab.expectText({ role: "status" }, "12 puzzles with one solution");
  });

  test("a page that starts slowly does not bring back a worker that has gone", async ({
    tab,
    host,
  }) => {
    const slowStart = `<script>
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    const gone = new Promise((resolve) => { window.onGone = resolve; });
    navigator.serviceWorker.register = async (script) => {
      if (navigator.serviceWorker.controller) await gone;
      return register(script);
    };
  </script>`;
    let isGone = false;
    const site = await host({
      change: async (path, answer) => {
        if (path === "help.html") answer.body += slowStart;
        if (isGone && path !== "blank.html")
          Object.assign(answer, await ENDINGS["withdrawn from a slow host"]());
      },
    });
    const states = async () =>
      (await navigator.serviceWorker.getRegistrations()).map(({ active }) => active?.state);
    await tab.goto(`${site.url}help.html`);
    await tab
      .expect(() => tab.evaluate(() => navigator.serviceWorker.controller !== null))
      .toBe(true);
    isGone = true;
    await tab.goto(`${site.url}help.html`);
    await tab.expect(() => tab.evaluate(states)).toEqual([]);
    await tab.evaluate(() => window.onGone());
    await tab.goto(`${site.url}blank.html`);
    await tab.expect(() => tab.evaluate(states)).toEqual([]);
  });

  test("the site outlasts a host in trouble, and not one that has dropped it", async ({
    tab,
    host,
  }) => {
    test.slow();
    const elsewhere = otherSite(
      (await host({ change: (_, answer) => Object.assign(answer, NOTICE) })).url,
    );
    const text = () => tab.evaluate(() => document.body.textContent);
    const state = async () => (await navigator.serviceWorker.getRegistration())?.active?.state;
    const remains = async () => [
      ...(await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
      ...(await caches.keys()),
    ];

    for (const [name, ending] of Object.entries(ENDINGS)) {
      let answerTo;
      const site = await host({
        change: async (path, answer) =>
          path === "blank.html" || Object.assign(answer, await answerTo?.(path, elsewhere)),
      });
      await tab.goto(`${site.url}magic.html`);
      await tab.expect(() => tab.evaluate(state), name).toBe("activated");

      answerTo = () => ({ ...NOTICE, status: 503 });
      await tab.goto(`${site.url}magic.html?in-trouble`);
      await tab.expectText({ role: "region", name: "Play" }, "Start from seed");

      answerTo = ending;
      await tab.goto(`${site.url}magic.html`);
      // Only a slow host's visitor sees the stored site once more.
      if (!name.includes("slow")) await tab.expect(text, name).toBe("The course has moved");
      await tab.goto(`${site.url}blank.html`);
      await tab.expect(() => tab.evaluate(remains), name).toEqual([]);
    }
  });
});
