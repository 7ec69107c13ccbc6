// The play page by keyboard and mouse, and its ways to start a game.

import { openFiles } from "./support/files.js";
import { expect, test } from "./support/fixtures.js";
import { solvedGrid, VALID_LINE } from "./support/grids.js";
import { PUZZLE, playOf } from "./support/play.js";
import { expectAccessible, paste } from "./support/presses.js";

test("marks, selection, colours, undo and the timer all outlast a reload", async ({ page }) => {
  const ui = playOf(page);
  const keys = async (...presses) => {
    for (const press of presses) await page.keyboard.press(press);
  };
  await page.clock.install();
  await page.goto(`play.html#${PUZZLE}`);
  await expect(ui.title).toHaveText(/^(Easy|Medium|Hard|Diabolical)$/);

  await test.step("marks fill, and hide only while a digit rules them out", async () => {
    await keys("f");
    await ui.expectWords(1, 2, "marks 1, 4, 5, 6, 9");
    await keys("4");
    await expect(ui.spoken).toHaveText("Row 1, column 1: 4. 5 left.");
    await expect(ui.digit(4)).toHaveAccessibleName(/^4 ?, 5 left$/);
    await ui.expectWords(1, 2, "marks 1, 5, 6, 9");
    await keys("7");
    await ui.expectWords(1, 1, "repeated");
    await ui.expectWords(1, 2, "marks 1, 4, 5, 6, 9");
    await keys("Delete", "Shift+Digit9", "m", "6", "7");
    await expect(ui.messages).toHaveText("There is a 7 in this row, column or box.");
    await ui.expectWords(1, 1, "marks 1, 4");
    await keys("m", "ArrowRight", "ArrowRight", "2");
    await expect(ui.cell(1, 3)).toHaveValue("7");
    await expect(ui.cell(1, 3)).not.toBeEditable();
    await expect(ui.cell(1, 3)).toHaveAccessibleDescription("A given");
    await expect(ui.board.locator("rect[data-paint=lit]")).toHaveCount(3);
  });

  await test.step("many cells take a mark or a colour at once", async () => {
    await keys("Home", "Shift+ArrowRight", "Control+ArrowDown", "Control+ArrowLeft", "Enter");
    await expect(ui.spoken).toHaveText("3 cells selected.");
    await keys("6", "b", "c", "1", "r", "c");
    await ui.expectWords(1, 1, "blue cell, marks red 1, 4, 6");
    await ui.expectWords(2, 1, "blue cell, marks red 1, 6, 8, 9");
    await ui.expectWords(2, 2, "marks 1, 5, 6, 8, 9");

    await ui.cell(4, 4).hover();
    await page.mouse.down();
    const { x, y, width, height } = await ui.cell(6, 6).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2, { steps: 8 });
    await page.mouse.up();
    await expect(ui.selected).toHaveCount(3);
    await ui.cell(9, 1).click({ modifiers: ["Shift"] });
    await ui.cell(5, 5).click({ modifiers: ["ControlOrMeta"] });
    await keys("g");
    await expect(ui.board.getByRole("textbox", { name: /green cell/ })).toHaveCount(3);
    await ui.expectWords(9, 1, "green cell, marks 1, 4, 8, 9");
    await keys("Control+z");
    await expectAccessible(page);
  });

  await test.step("the timer stands in a hidden tab and in a pause", async () => {
    const hide = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    await page.clock.fastForward("10:00");
    await hide(true);
    await page.clock.fastForward("10:00");
    await hide(false);
    await page.clock.fastForward("10:00");
    await keys("p");
    await expect(ui.button("Go on playing")).toBeFocused();
    await expect(ui.cell(1, 1)).toBeHidden();
    await page.clock.fastForward("10:00");
    await keys("Control+z");
  });

  await page.reload();
  await expect(ui.timer).toHaveText(/^2[01]:\d\d$/);
  await ui.button("Go on playing").press("Enter");
  await expect(ui.cell(1, 1)).toBeFocused();
  await ui.expectWords(1, 1, "blue cell, marks red 1, 4, 6");
  await keys("Control+y");
  await ui.expectWords(9, 1, "green cell, marks 1, 4, 8, 9");
  await keys("Control+z", "Control+z", "Control+z", "1");
  await ui.expectWords(1, 2, "marks 4, 5, 6, 9");

  await ui.button("Options").click();
  for (const option of [/Hide the pencil marks/, "Show the timer"]) {
    await page.getByLabel(option).uncheck();
  }
  await page.reload();
  await ui.expectWords(1, 2, "marks 1, 4, 5, 6, 9");
  await expect(ui.timer).toBeHidden();
});

test("a game starts from a difficulty, a text, a file or a link, in any size", async ({ page }) => {
  const ui = playOf(page);
  const [text, refusal] = [page.getByLabel("Your puzzle"), page.getByRole("alert")];
  await page.goto("play.html");
  await expect(ui.title).toHaveText("Easy");
  await ui.button("New").click();
  await ui.button("Hard").press("Enter");
  await expect(ui.title).toHaveText("Hard");
  await expect(ui.selected.getByRole("textbox")).toBeFocused();

  await ui.button("New").click();
  for (const [typed, why] of [
    [PUZZLE.slice(1), /80/],
    [`4${PUZZLE.slice(1)}`, "has no solution"],
    [`7${PUZZLE.slice(1)}`, /has no solution\. The 7s in r1c1 and r(1c3|7c1) cannot both be right/],
    [VALID_LINE, "already full"],
  ]) {
    await text.fill(typed);
    await ui.button("Play").click();
    await expect(refusal).toContainText(why);
  }

  await test.step("the grid takes typing at once, whatever the text was", async () => {
    const dialog = page.getByRole("dialog");
    const first = dialog.getByLabel("Row 1, column 1");
    await text.fill("hello");
    await ui.button("Play").click();
    await expect(refusal).toBeVisible();
    await page.keyboard.press("Escape");
    await ui.button("New").click();
    await ui.button("Type on a grid").click();
    await expect(first).toBeFocused();
    await expect(refusal).toBeHidden();
    await ui.button("Play").click();
    await expect(refusal).toContainText("The grid is empty");
    const typed = `7${PUZZLE.slice(1)}`;
    await page.keyboard.type(typed.replaceAll(".", "0"));
    await ui.button("Play").press("Enter");
    await expect(dialog.locator("[aria-invalid]")).toHaveCount(2);
    await ui.button("Type on a grid").click();
    await expect(text).toBeFocused();
    await expect(text).toHaveValue(typed.match(/.{9}/g).join("\n"));
  });

  await text.fill("");
  await ui.button("Type on a grid").click();
  await ui.button("Close").focus();
  await page.keyboard.type("1.2");
  await page.reload();
  await ui.button("New").click();
  await expect(text).toHaveValue(/^1\.2\.{6}\n/);
  await ui.button("Play").click();
  await expect(refusal).toContainText("more than one solution");
  await ui.button("Play it anyway").click();
  await expect(ui.title).toHaveText("Many solutions");
  await expect(ui.cell(1, 2)).toBeFocused();

  await ui.button("New").click();
  await openFiles(page, { "two.txt": `${PUZZLE}\n.${VALID_LINE.slice(1)}\n` });
  await page.getByLabel("Puzzle number").fill("2");
  await ui.button("Play").click();
  await expect(ui.digit(6)).toHaveAccessibleName(/1 left/);
  await paste(page, "1.3. ...2 .1.. 4..1".replaceAll(" ", "\n"));
  await expect(ui.title).toHaveText(/^4×4/);

  await page.goto(`play.html#4${PUZZLE.slice(1)}`);
  await expect(ui.messages).toContainText(/This puzzle has no solution\. The clues in r\dc\d/);
  await page.goto("play.html#v=1&box=3x3&cells=123");
  await expect(refusal).toContainText("This link cannot be opened");

  // The link brings a 1, and the first key of 12 must leave no trace.
  const { cells } = solvedGrid(4, 4);
  const without = (...gaps) => cells.map((value, at) => (gaps.includes(at) ? 0 : value)).join("-");
  await page.goto(`play.html#v=1&box=4x4&givens=${without(0, 11)}&cells=${without(11)}`);
  await expect(ui.cell(1, 1)).toHaveValue("1");
  await ui.button("Hint").click();
  await expect(refusal).toContainText("9×9");
  await test.step("two keys make one mark too, with Shift on the first or on both", async () => {
    await ui.button("Options").click();
    await page.getByLabel(/Hide the pencil marks/).uncheck();
    await ui.button("Close").click();
    await ui.cell(1, 12).click();
    for (const keys of ["!!", "!)", "!2", "! @"]) {
      for (const key of keys) {
        const digit = ")!@".indexOf(key);
        await page.keyboard.press(digit < 0 ? key : `Shift+Digit${digit}`);
      }
    }
    await ui.expectWords(1, 12, "marks 1, 2, 10, 11, 12");
  });

  await test.step("on a phone, neighbouring numbers stay apart", async () => {
    await page.setViewportSize({ width: 390, height: 664 });
    const share = await ui.cell(1, 14).evaluate((input) => {
      const { fontSize } = getComputedStyle(input);
      return Number.parseFloat(fontSize) / input.offsetWidth;
    });
    expect(share).toBeLessThan(0.56);
  });

  await ui.cell(1, 12).pressSequentially("11");
  await expect(ui.messages).toContainText(/Not yet.* found a repeat in 3 regions/);
  await page.keyboard.type("12");
  await expect(ui.messages).toContainText(
    /Solved.*no hints\s+Confirmed by \d+ threads.* 48 regions/,
  );
  await page.keyboard.press("Control+z");
  await expect(ui.cell(1, 12)).toHaveValue("11");

  await ui.button("Games").click();
  await expect(ui.games).toHaveCount(7);
  await ui.games.getByRole("button", { name: /^Hard/ }).click();
  await expect(ui.title).toHaveText("Hard");
});
