import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { SITE } from "./support/host.js";
import { coursePage, expectValidIn, shownIn } from "./support/hosts.js";
import { partsOf, puzzleText } from "./support/validator.js";

test.use({ serviceWorkers: "allow" });

function countLoads(page) {
  const loads = [];
  page.on("load", () => loads.push(page.url()));
  return loads;
}

const blockStorage = (page) =>
  page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });

test("the one reload keeps what was typed, even with storage blocked; a hard reload makes no loop", async ({
  page,
  host,
}) => {
  let typed;
  const typing = new Promise((resolve) => {
    typed = resolve;
  });
  const site = await host({ change: (path) => path === "sw.js" && typing });
  const loads = countLoads(page);
  await blockStorage(page);
  await page.goto(site.url);
  const ui = partsOf(page);
  await ui.text.fill(puzzleText([1, 1, 0]));
  typed();
  await ui.cell(9, 9).press("7");
  await expect(ui.mode).toContainText("Shared memory");
  await expect(ui.text).toHaveValue(puzzleText([1, 1, 0], [9, 9, 7]));
  expect(loads).toHaveLength(2);

  await (await page.context().newCDPSession(page)).send("Page.reload", { ignoreCache: true });
  await expect(ui.mode).toContainText("Message passing");
  await page.waitForTimeout(1500);
  expect(loads).toHaveLength(3);
  expect((await shownIn(page)).ids).toBe(27);
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });
  test("with service workers blocked there is no reload", async ({ page, host }) => {
    const loads = countLoads(page);
    await page.goto((await host()).url);
    await expectValidIn(() => page, "Message passing");
    await page.waitForTimeout(1000);
    expect(loads).toHaveLength(1);
  });
});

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
});
