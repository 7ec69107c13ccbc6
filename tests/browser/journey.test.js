// One visitor's whole way through the site, online and then offline, in each browser.

import { readFileSync } from "node:fs";
import { inEachBrowser } from "./support/browsers.js";
import { expect } from "./support/fixtures.js";
import { VALID_LINE } from "./support/grids.js";
import { ISOLATED, PROJECT, SITE } from "./support/host.js";
import { finishGame } from "./support/play.js";

const HOSTS = {
  "with the isolation headers": ISOLATED,
  "without the isolation headers": undefined,
};

const VERDICT = { part: "verdict" };
const button = (name) => ({ role: "button", name });
const field = (name) => ({ role: "textbox", name });
const number = (name) => ({ role: "spinbutton", name });
const region = (name) => ({ role: "region", name });
const cell = (row, column) => field(`Row ${row}, column ${column}`);
const status = (within) => ({ role: "status", within });

/** The example, less these cells, is the visitor's draft. */
const GAPS = [
  { row: 1, column: 1, digit: "6" },
  { row: 5, column: 5, digit: "4" },
  { row: 9, column: 7, digit: "9" },
];

const lineWith = (first) => first + VALID_LINE.slice(1);

/** What the command makes from seed 0. */
const SEEDED = readFileSync(`${PROJECT}tests/fixtures/seeds.txt`, "utf8")
  .match(/--seed 0 --count 3\n(.*)\n(.*)\n(.*)/)
  .slice(1)
  .map((line) => line.replaceAll(".", "0"));

inEachBrowser((test) => {
  for (const [where, headers] of Object.entries(HOSTS)) {
    test(`a journey on a host ${where}`, async ({ tab, host }) => {
      test.slow();
      const step = (title, action) => test.step(title, () => action(tab));
      const site = await step("first visit", () => visitFirst(tab, host, headers));
      const report = await tab.evaluateAll(
        { role: "group", name: "Thread report" },
        ([box]) => box.textContent,
      );
      await step("an unfinished puzzle", emptyCells);
      await step("solve", solve);
      await step("a batch", checkBatch);
      expect(await isMarked(tab), "the page has not reloaded again").toBe(true);
      await step("a draft", leaveDraft);

      // The tools are used online on one host. On the other, their first visit is offline.
      if (!headers) await site.close();
      if (!headers) await step("Play", (tab) => finishGame(tab, "shared memory"));
      await step("Puzzles", makePuzzles);
      await step("Search", watchSearch);
      await step("Magic square", solveMagicSquare);
      await step("Course kit", () => useCourseKit(tab, report));
      if (!headers) await step("Race lab", raceThreads);
      await step("the draft is back", returnToDraft);

      if (headers) await site.close();
      await step("offline: reload", reloadDraft);
      await step("offline: solve", solve);
      await step("offline: the one file", downloadOneFile);
      expect(tab.errors, "uncaught errors").toEqual([]);
    });
  }
});

/** A mark on the window lasts until the next load. WebKit's own record calls a reload that isolates "navigate". */
const mark = (tab) => tab.evaluate(() => Object.assign(window, { marked: true }).marked);
const isMarked = (tab) => tab.evaluate(() => "marked" in window);

async function visitFirst(tab, host, headers) {
  // The service worker is held back, so that the page can be seen as it is without one.
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const site = await host({ headers, change: (path) => path === "sw.js" && released });
  await tab.goto(site.url);
  await expectVerdict(tab, "Valid Sudoku", { isolated: Boolean(headers) });
  await mark(tab);
  release();

  const workerState = async () => (await navigator.serviceWorker.getRegistration())?.active?.state;
  await tab.expect(() => tab.evaluate(workerState), "the service worker").toBe("activated");
  await expectVerdict(tab, "Valid Sudoku");
  expect(await isMarked(tab), "it is still the first load").toBe(Boolean(headers));
  await mark(tab);
  return site;
}

function expectVerdict(tab, verdict, { isolated = true } = {}) {
  const read = async () => {
    const [report = ""] = await tab.texts({ part: "report" });
    return {
      verdict: await tab.texts(VERDICT),
      mode: await tab.texts({ part: "mode" }),
      threadIds: new Set(report.match(/\w+(?= TRow)/g)).size,
      isolated: await tab.evaluate(() => crossOriginIsolated),
    };
  };
  return tab.expect(read).toEqual({
    verdict: [expect.stringContaining(verdict)],
    mode: [
      expect.stringMatching(
        isolated ? /^Shared memory.* 27 threads/ : /^Message passing.* 27 threads/,
      ),
    ],
    threadIds: 27,
    isolated,
  });
}

async function emptyCells(tab) {
  for (const { row, column } of GAPS) {
    await tab.click(cell(row, column));
    await tab.press("Backspace");
  }
  await expectDraft(tab);
}

async function expectDraft(tab) {
  const cells = [...VALID_LINE];
  for (const { row, column } of GAPS) cells[(row - 1) * 9 + column - 1] = "";
  const values = (inputs) => inputs.map(({ value }) => value);
  const inputs = { role: "textbox", within: { part: "grid" } };
  await tab.expect(() => tab.evaluateAll(inputs, values), "the cells").toEqual(cells);
  await expectVerdict(tab, "It has one solution");
}

async function solve(tab) {
  await tab.click(button("Solve"));
  for (const { row, column, digit } of GAPS) {
    const shown = () => tab.evaluateAll(cell(row, column), ([input]) => input.placeholder);
    await tab.expect(shown, `the solution in row ${row}`).toBe(digit);
  }
  const line = await tab.evaluateAll(cell(1, 1), placeholderLine);
  expect.soft(line, "the line under a solution's digit").toBe("underline");
}

/** WebKit computes no style for a placeholder, so there it is read from the rules that WebKit has accepted. */
function placeholderLine([input]) {
  if (!navigator.vendor.startsWith("Apple")) {
    return getComputedStyle(input, "::placeholder").textDecorationLine;
  }
  return input
    .getRootNode()
    .adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules])
    .filter(({ selectorText }) => selectorText?.endsWith("::placeholder"))
    .filter(({ selectorText }) => input.matches(selectorText.replaceAll("::placeholder", "")))
    .map(({ style }) => style.textDecorationLine)
    .findLast(Boolean);
}

async function checkBatch(tab) {
  await tab.insert(field("Puzzle text"), [6, 7, 6, 0, 6, 7].map(lineWith).join("\n"));
  const counts = (radios) =>
    radios.map(({ labels }) => labels[0].textContent.replace(/\s+/g, " ").trim());
  await tab
    .expect(() => tab.evaluateAll({ role: "radio", within: region("Batch") }, counts))
    .toEqual(expect.arrayContaining(["All 6", "Valid 3", "Invalid 2", "Incomplete 1"]));
}

async function leaveDraft(tab) {
  await tab.click(button("Valid"));
  await expectVerdict(tab, "Valid Sudoku");
  await emptyCells(tab);
}

async function follow(tab, link, heading) {
  await tab.click({ role: "link", name: link });
  await tab.expectText({ role: "heading", name: heading }, heading);
}

async function makePuzzles(tab) {
  await follow(tab, "Puzzles", "Make puzzles");
  await tab.expectText(status(), "12 puzzles with one solution");
  await tab.fill(number("How many"), "3");
  await tab.fill(number("Seed"), "0");
  await tab.click(button("Generate"));
  await tab.expectText(status(), /^3 puzzles with one solution.*seed 0$/);
  const links = await tab.evaluateAll({ role: "link", within: region("Result") }, (links) =>
    links.map(({ hash }) => hash),
  );
  expect(links).toEqual(
    SEEDED.flatMap((cells) => [`#${cells}`, expect.stringContaining(`cells=${cells}`)]),
  );
}

async function watchSearch(tab) {
  await follow(tab, "Search", "Backtracking search");
  const watch = region("Watch");
  await tab.expectText(status(watch), "Start");
  await tab.insert(field("Paste a puzzle"), lineWith(0));
  await tab.click(button("Load"));
  await tab.expectText(region("Puzzle"), "Read as 9×9");
  await tab.expectText(status(watch), "Start");
  await tab.click(button("Run"));
  await tab.expectText(status(watch), /^Solved.* 1 assignment and 0 backtracks/);
  expect(await tab.texts({ role: "cell", within: watch })).toEqual([...VALID_LINE]);
}

async function solveMagicSquare(tab) {
  await follow(tab, "Magic square", "Moving Magic Square");
  await tab.expectText(status(region("Play")), "sum");
  await tab.fill(field("Or type one, row by row"), "698713254");
  await tab.press("Enter");
  await tab.expectText(region("Play"), "Your own start");
  await tab.fill(number("Seed of the run"), "2");
  await tab.click(button("Solve"));
  await tab.expectText({ role: "table", name: "Comparison" }, /Shortest 2 /);
  await tab.expectText(status(region("Play")), "Magic! Every line sums to 15.");
}

async function useCourseKit(tab, report) {
  await follow(tab, "Course kit", "Course kit");
  const [output, check] = [field("Your program's output"), region("Check my output")];
  await tab.insert(output, report.replace("Puzzle: valid", "Puzzle: invalid"));
  await tab.expectText(status(check), "Fail: 1 error");
  await tab.expectText({ role: "listitem", within: check }, "wrong-verdict");
  await tab.click({ role: "radio", name: "Teacher" });
  const grids = { role: "listitem", within: { role: "list", name: "Exercises" } };
  await tab.expect(() => tab.texts(grids)).toHaveLength(14);
}

async function raceThreads(tab) {
  await follow(tab, "Race lab", "Race lab");
  for (const fault of ["Lost update", "Deadlock"]) {
    await tab.click({ role: "radio", name: fault });
    await tab.click(button("Run 100 times"));
    await tab.expectText(status(region("Runs")), /^([2-9]\d|100) of 100 runs went wrong/);
  }
  await tab.expectText(status(region("Timeline")), "That closes a cycle");
  await tab.click({ role: "switch", name: "Cure" });
  await tab.click(button("Run once"));
  await tab.expectText(region("Check"), "Pass: no errors");
}

async function returnToDraft(tab) {
  await follow(tab, "Validator", "Validator");
  await expectDraft(tab);
}

async function reloadDraft(tab) {
  await tab.reload();
  await expectDraft(tab);
}

async function downloadOneFile(tab) {
  const name = "sudoku27-offline.html";
  await tab.click({ role: "link", name: "Download this site as one file" });
  await tab.expectDownload(name, readFileSync(`${SITE}/${name}`));
}
