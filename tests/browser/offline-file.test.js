// sudoku27-offline.html: the whole site in one file.

import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inEachBrowser } from "./support/browsers.js";
import { expect, test } from "./support/fixtures.js";
import { VALID_LINE } from "./support/grids.js";
import { PROJECT, SITE } from "./support/host.js";
import { expectValidIn } from "./support/hosts.js";
import { finishGame } from "./support/play.js";

const NAME = "sudoku27-offline.html";
const FILE = pathToFileURL(`${SITE}/${NAME}`).href;
const PAGES = readdirSync(`${PROJECT}www`).filter((name) => name.endsWith(".html"));
const VERDICT = { part: "verdict" };

const link = (name) => ({ role: "link", name });
const status = (name) => ({ role: "status", within: { role: "region", name } });

inEachBrowser((test) => {
  test("a journey through every page of the file, from disk", async ({ tab }) => {
    test.slow();
    const address = () => tab.evaluate(() => location.href);
    const follow = async (name, heading) => {
      const loaded = await tab.evaluate(() => performance.getEntriesByType("resource"));
      expect(loaded.filter(({ name }) => !/^(blob|data):/.test(name))).toEqual([]);
      await tab.click(link(name));
      await tab.expectText({ role: "heading", name: heading }, heading);
    };

    await tab.goto(`${FILE}#${VALID_LINE}`);
    await tab.expectText(VERDICT, "Valid Sudoku");
    await tab.expectText({ part: "mode" }, /^Message passing.* 27 threads/);
    await tab.click({ role: "textbox", name: "Row 1, column 1" });
    await tab.press("Backspace");
    await tab.expectText(VERDICT, "It has one solution");

    await follow("Puzzles", "Make puzzles");
    await tab.expectText(status("Result"), "12 puzzles with one solution");
    const [made] = await tab.texts(status("Result"));
    await tab.reload();
    await tab.expectText(status("Result"), made);
    const openFirst = link("Open in the validator: Puzzle 1");
    const puzzle = await tab.evaluateAll(openFirst, ([{ href }]) => href);
    expect(puzzle).toContain(`${FILE}#v=1&`);

    await finishGame(tab, "message passing");
    await follow("Search", "Backtracking search");
    await tab.expectText(status("Watch"), "Start");
    await follow("Magic square", "Moving Magic Square");
    await tab.expectText(status("Play"), "sum");
    await follow("Course kit", "Course kit");
    await tab.click({ role: "radio", name: "Teacher" });
    const grids = { role: "listitem", within: { role: "list", name: "Exercises" } };
    await tab.expect(() => tab.texts(grids)).toHaveLength(14);

    await follow("Help", "Help");
    expect(await address()).toBe(`${FILE}?page=help#course`);
    const isInView = () => {
      const { top } = document.querySelector("#course").getBoundingClientRect();
      return top > -1 && top < innerHeight / 2;
    };
    await tab.expect(() => tab.evaluate(isInView), "the course kit's help").toBe(true);

    await tab.goto(puzzle);
    await tab.expectText(VERDICT, "It has one solution");
    await tab.click({ role: "button", name: "Share" });
    const values = (fields) => fields.map(({ value }) => value);
    await tab.expect(() => tab.evaluateAll({ role: "textbox" }, values)).toContain(puzzle);
    await tab.press("Escape");

    await tab.click(link("Validator"));
    const cells = () => tab.evaluateAll({ role: "textbox", within: { part: "grid" } }, values);
    await tab.expect(cells, "the draft").toEqual(["", ...VALID_LINE.slice(1)]);
    expect(await address()).toBe(FILE);
    expect(tab.errors, "uncaught errors").toEqual([]);
  });
});

test("the file has each page of the site, and no link that leaves it", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const isOutside = (url) => !url.startsWith(FILE) && !/^(blob|data):/.test(url);
  for (const name of PAGES) {
    await page.goto(`${FILE}?page=${name.replace(".html", "")}`);
    const [, title] = /<title>(.*)<\/title>/.exec(readFileSync(`${SITE}/${name}`, "utf8"));
    await expect(page).toHaveTitle(title);
    await expect(page.locator(":not(:defined)"), name).toHaveCount(0);
    const urls = await page
      .locator("a[href], link, [src]")
      .evaluateAll((elements) => elements.map(({ href, src }) => href ?? src));
    expect(urls.filter(isOutside), name).toEqual([]);
  }
  expect(requests.filter(isOutside)).toEqual([]);
});

test("the file has each wasm build that it can use once", () => {
  const file = readFileSync(`${SITE}/${NAME}`, "utf8");
  const copies = (build) => {
    const wasm = readFileSync(`${PROJECT}www/src/engine/wasm/${build}/optimized.wasm`, "base64");
    return file.split(wasm).length - 1;
  };
  expect(["plain", "tools", "files", "shared", "lab"].map(copies)).toEqual([1, 1, 1, 0, 0]);
});

test("without JavaScript the file says what to do", async ({ browser }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(FILE);
  await expect(page.getByText("Save this file, then open it in a browser")).toBeVisible();
  await page.close();
});

test.describe("renamed, on a host", () => {
  test.use({ serviceWorkers: "allow" });

  test("the file keeps the host's query, and asks for nothing else", async ({ page, host }) => {
    const site = await host({ pages: { "a.html": readFileSync(`${SITE}/${NAME}`) } });
    await page.goto(`${site.url}a.html?key=7&page=unknown`);
    await expectValidIn(() => page, "Message passing");
    await page.getByRole("link", { name: "Puzzles" }).click();
    await expect(page.getByRole("status")).toContainText("12 puzzles");
    await page.getByRole("link", { name: "Validator", exact: true }).click();
    await expectValidIn(() => page, "Message passing");
    expect(site.requests).toEqual([
      "/a.html?key=7&page=unknown",
      "/a.html?key=7&page=puzzles",
      "/a.html?key=7",
    ]);
  });
});
