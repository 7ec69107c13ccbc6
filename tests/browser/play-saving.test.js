// The play page's saved games: their format, several tabs, and storage that fails.

import { downloadOf } from "./support/files.js";
import { expect, test } from "./support/fixtures.js";
import { PUZZLE, playOf } from "./support/play.js";
import { expectAccessible } from "./support/presses.js";

const KEY = "sudoku27 play / game ";

/** Released, so it must open for ever. */
const VERSION_1 = {
  version: 1,
  box: "2x2",
  givens: "1000002003000004",
  level: "one",
  cells: { 1: { value: 2 }, 2: { marks: [3, 4], colour: "blue", markColours: { 3: "red" } } },
  undo: [{ 1: {} }],
  redo: [{ 3: { value: 3 } }],
  milliseconds: 65000,
  hints: 1,
  paused: true,
  solved: false,
  played: 1767225600000,
};

const stored = (page, id) => page.evaluate((key) => localStorage.getItem(key), KEY + id);
const store = (page, id, text) =>
  page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY + id, text]);

test("version 1 opens, and no tab writes over another's work or what it cannot read", async ({
  page,
  context,
}) => {
  const UNREADABLE = {
    cut: JSON.stringify(VERSION_1).slice(0, 60),
    odd: JSON.stringify({ ...VERSION_1, cells: { 1: { marks: [5] } } }),
    later: JSON.stringify({ ...VERSION_1, version: 3 }),
  };
  const ui = playOf(page);
  await page.goto("blank.html");
  await store(page, "old", JSON.stringify(VERSION_1));
  for (const [id, text] of Object.entries(UNREADABLE)) await store(page, id, text);
  await page.goto("play.html");
  await expect(ui.messages).toContainText("3 saved games cannot be read");
  await expect(ui.timer).toHaveText("1:05");
  const again = JSON.parse(await stored(page, "old"));
  expect(again).toEqual({ ...VERSION_1, played: expect.any(Number) });
  await ui.button("Resume").click();
  await ui.expectWords(1, 3, "blue cell, marks red 3, 4");
  await ui.button("Redo").click();
  await expect(ui.cell(1, 4)).toHaveValue("3");

  // A second tab follows the same game, and then plays another.
  const second = await context.newPage();
  const other = playOf(second);
  await second.goto(page.url());
  await other.cell(2, 1).press("4");
  await expect(ui.cell(2, 1)).toHaveValue("4");
  await second.goto(`play.html#${PUZZLE}`);
  await other.cell(9, 1).press("4");
  await second.close();

  // A page's own write raises no event, so this is a move that it has missed.
  const missed = JSON.stringify({ ...VERSION_1, cells: { 15: { colour: "green" } } });
  await store(page, "old", missed);
  await ui.cell(3, 1).press("2");
  await expect(ui.messages).toContainText("Another tab has changed this game");
  await page.reload();
  await expect(ui.cell(3, 1)).toHaveValue("2");
  expect(await stored(page, "old")).toBe(missed);

  await ui.button("Games").click();
  await expect(ui.games).toHaveCount(6);
  await expectAccessible(page);
  const later = ui.games.filter({ hasText: "later version" });
  expect((await downloadOf(later.getByText("Download")))[1]).toBe(UNREADABLE.later);
  await later.getByRole("button", { name: "Delete" }).click();
  await expect(ui.games).toHaveCount(5);
  await ui.button("Undo delete").press("Enter");
  await ui.games.getByRole("button", { name: /^\S+ 56 to go/ }).click();
  await expect(ui.cell(9, 1)).toHaveValue("4");
  for (const [id, text] of Object.entries(UNREADABLE)) expect(await stored(page, id)).toBe(text);
});

test("storage that is full or blocked is said, and the games can still be played", async ({
  page,
}) => {
  const ui = playOf(page);
  await page.goto("blank.html");
  await store(page, "old", JSON.stringify({ ...VERSION_1, undo: Array(50).fill({ 1: {} }) }));
  await page.evaluate(() => {
    let filler = "";
    for (let more = 2 ** 23; more >= 1; more /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(more));
        filler = localStorage.getItem("filler");
      } catch {
        // Half as much may fit.
      }
    }
  });
  await page.goto(`play.html#${PUZZLE}`);
  await ui.cell(1, 1).press("1");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await ui.button("Games").click();
  await expect(ui.games.first()).toContainText("not saved");
  await page.getByRole("button", { name: "Delete 4×4" }).click();
  await expect(ui.games).toHaveCount(1);
  await page.reload();
  await expect(ui.cell(1, 1)).toHaveValue("1");

  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get });
    }
  });
  await page.reload();
  await ui.cell(1, 2).press("5");
  await expect(page.getByRole("alert")).toContainText("blocks storage");
  await page.goto("play.html#1000002003000004");
  await expect(ui.title).toContainText("4×4");
  await page.goBack();
  await expect(ui.cell(1, 2)).toHaveValue("5");
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).accept();
});
