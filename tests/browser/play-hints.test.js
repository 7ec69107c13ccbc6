// The play page on a phone, by touch alone: hints from the first mistake to the last cell.

import { expect, test } from "./support/fixtures.js";
import { playOf } from "./support/play.js";
import { expectAccessible, PHONE } from "./support/presses.js";

test.use(PHONE);

/** Seed 6's diabolical puzzle, which needs forcing chains. */
const DIABOLICAL =
  "000005070010000000004000600300008090009020500070600080050003710400006903006010000";
const SOLUTION =
  "293465871617982435584137629362758194849321567175694382958243716421876953736519248";

/** Presses the hint's button until the hint says these words, or the grid is full. */
const followHints = (page, lastWords) =>
  page.locator("sudoku-play").evaluate(async (play, lastWords) => {
    const find = (selector) => play.shadowRoot.querySelector(selector);
    const isDone = () => lastWords?.test(find(".words").textContent);
    while (find(".stage [role=gridcell]:not([data-digit])") && !isDone()) {
      if (find(".words .problem, .skip")) return find(".words").textContent;
      find(".pad .primary").click();
      await play.updateComplete;
      while (find(".words").textContent.includes("Looking")) {
        await new Promise((resolve) => setTimeout(resolve));
      }
    }
  }, lastWords);

test("hints mend mistakes, come in stages, and finish a puzzle on one screen", async ({ page }) => {
  const ui = playOf(page);
  const tap = async (...targets) => {
    for (const target of targets) await (target.tap ? target : ui.button(target)).tap();
  };
  await page.goto(`play.html#${DIABOLICAL}`);
  await expect(ui.title).toHaveText("Diabolical");
  const skip = ui.button("Hint without these marks");
  const place = await ui.board.boundingBox();

  await test.step("a hint that comes after a move is dropped", async () => {
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await page.route(/tools-.*wasm/, (route) => released.then(() => route.continue()));
    await page.reload();
    await tap("Hint");
    await expect(ui.messages).toContainText("Looking for a step");
    await tap(ui.cell(1, 1), ui.digit(8));
    await expect(ui.messages).toContainText("to go");
    release();
  });

  await test.step("a finger selects, marks and colours", async () => {
    const touch = await page.context().newCDPSession(page);
    for (const [type, column] of [
      ["touchStart", 2],
      ["touchMove", 3],
      ["touchMove", 4],
      ["touchEnd"],
    ]) {
      const box = column && (await ui.cell(1, column).boundingBox());
      // Along the cells' edge, as a thumb may go.
      const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + 3 }] : [];
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await expect(ui.selected).toHaveCount(3);
    await tap("Select", ui.cell(1, 4), ui.digit(3), "Colour", "Yellow", ui.digit(3), "Violet");
    await ui.expectWords(1, 2, "yellow cell, marks violet 3");
    await ui.expectWords(1, 4, "");
    await tap("Colour", "Select");
  });

  await test.step("mistakes come first", async () => {
    await tap("Hint");
    await expect(ui.messages).toContainText(/Mistake.*entry .* is wrong/);
    await expect(ui.board.getByRole("textbox", { name: /a mistake/ })).toHaveCount(1);
    await expect(ui.board.getByRole("textbox", { name: /is not marked/ })).toHaveCount(1);
    await expect(skip).toBeHidden();
    await tap("Apply", "Hint");
    await expect(ui.cell(1, 1)).toHaveValue("");
    await expect(ui.messages).toContainText(/Only notes\? The pencil marks.*Pressing Apply/s);
    await expect(ui.messages).not.toContainText("Mistake");
    await tap("Apply");
    await ui.expectWords(1, 2, "yellow cell, marks 2, violet 3, 6, 8, 9");
  });

  await test.step("notes can be passed over, until they change", async () => {
    await tap("Undo", "Hint");
    await expect(skip).toBeInViewport({ ratio: 1 });
    await tap(skip);
    await expect(ui.messages).toContainText("1 of 3");
    await expect(ui.cell(1, 2)).toHaveAccessibleName(/marks violet 3(, look here)?$/);
    await tap(ui.cell(1, 2), "Marks", ui.digit(2), "Hint");
    await expect(skip).toBeVisible();
    // A 2 wherever it is not the answer, so that later steps must remove candidates among notes.
    await page.keyboard.press("Control+a");
    await tap("Select");
    for (const { index } of SOLUTION.matchAll("2")) {
      if (DIABOLICAL[index] === "0") await tap(ui.cell(Math.floor(index / 9) + 1, (index % 9) + 1));
    }
    await tap(ui.digit(2), "Marks", "Select", "Hint");
    await expect(skip).toBeInViewport({ ratio: 1 });
    await page.keyboard.press("Shift+H");
    await expect(ui.messages).toContainText("1 of 3");
    await tap("Close the hint");
  });

  await test.step("a step is told in three stages", async () => {
    await tap("Hint");
    await expect(ui.messages).toContainText(/1 of 3\s+Look at/);
    await expect(ui.board.getByRole("textbox", { name: /look here/ })).toHaveCount(9);
    await tap("More");
    await expect(ui.messages).toContainText(/single 2 of 3/);
    const placed = ui.board.getByRole("textbox", { name: /hint places/ });
    await expect(placed).toHaveCount(0);
    await tap("More");
    await expect(ui.board.getByRole("textbox", { name: /look here/ })).toHaveCount(9);
    const blocker = ui.board.locator("[data-digit=given]:has(rect[data-paint=used]) input").first();
    await expect(blocker).toHaveAccessibleName(/in the hint/);
    const value = await placed.getAttribute("placeholder");
    await expect(blocker).toHaveValue(value);
    await tap("Apply");
    await expect(ui.selected.getByRole("textbox")).toHaveValue(value);
  });

  expect(await followHints(page, /Pressing Apply replaces your notes in/)).toBeUndefined();
  await expect(ui.messages).toContainText("replaces your notes");
  expect(await followHints(page, /Solid arrow/)).toBeUndefined();
  await expect(ui.board.locator("[data-link=on]").first()).toBeVisible();
  await expect(ui.board.locator("[data-link=off]").first()).toBeVisible();
  await expect(ui.board.locator(".board-struck").first()).toBeVisible();
  const outcome = ui.messages.getByText(/^It (puts \d in|removes \d.* from) r\dc\d/);
  await expect(outcome).toBeInViewport({ ratio: 1 });
  expect(await ui.board.boundingBox()).toEqual(place);
  await expect(ui.button("Apply")).toBeInViewport({ ratio: 1 });
  const overflow = () => document.documentElement.scrollHeight - innerHeight;
  expect(await page.evaluate(overflow)).toBe(0);
  await expectAccessible(page);

  expect(await followHints(page)).toBeUndefined();
  const solved = /Solved in \d+:\d\d, with \d+ hints\s+Confirmed by 27 threads \(shared memory\)/;
  await expect(ui.messages).toContainText(solved);
  await expect(ui.cell(1, 2)).toHaveValue("9");

  await test.step("the title keeps clear of the timer on the smallest screens", async () => {
    // An unsolved game has the Pause button too.
    await tap("Undo");
    for (const [width, height] of [
      [667, 375],
      [320, 568],
    ]) {
      await page.setViewportSize({ width, height });
      const [title, timer] = [await ui.title.boundingBox(), await ui.timer.boundingBox()];
      expect(await ui.title.evaluate((h2) => h2.scrollWidth - h2.clientWidth)).toBe(0);
      expect(title.x + title.width <= timer.x || title.y + title.height <= timer.y + 1).toBe(true);
    }
  });
});
