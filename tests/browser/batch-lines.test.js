// The batch view accounts for every line, and for both grids of a pair.

import AxeBuilder from "@axe-core/playwright";
import { INCOMPLETE, INVALID, OTHER_SOLUTION, open, PUZZLE, VALID } from "./support/batch.js";
import { downloadOf, openFiles } from "./support/files.js";
import { expect, test } from "./support/fixtures.js";
import { VALID_LINE } from "./support/grids.js";

const pair = (solution) => `${PUZZLE},${solution.trim()}\n`;

test("skipped lines are named, and a line can be gone to in any file and filter", async ({
  page,
}) => {
  const ui = await open(page);
  await openFiles(page, {
    "a.txt": `# set A\n${VALID.repeat(20)}# the rest\n${INVALID}N/A\n${VALID.repeat(20)}`,
    "b.txt": `${VALID}\n${INCOMPLETE}# done\n`,
  });
  await expect(ui.batch).toContainText(
    "3 lines skipped as comments, headers or titles: a.txt, lines 1, 22; b.txt, line 4.",
  );
  await expect(ui.filter("Failures 2")).toBeVisible();

  await ui.goToLine(22);
  await expect(ui.batch).toContainText(/Line 22 was skipped.*The next row is line 23\./);
  await expect(ui.cursor).toContainText(/a\.txt\s+23\s+Invalid/);
  await page.keyboard.press("Enter");
  await expect(ui.verdict).toContainText(/a\.txt, line 23\s+Invalid Sudoku/);

  await ui.batch.getByLabel("File").selectOption("b.txt");
  await ui.goToLine(2);
  await expect(ui.batch).toContainText("No row starts at line 2. The next row is line 3.");
  await expect(ui.cursor).toContainText(/b\.txt\s+3\s+Incomplete/);

  await ui.filter("Failures 2").check();
  await ui.goToLine(1);
  await expect(ui.batch).toContainText("hidden by the filter. No row of this file is shown.");
  await ui.batch.getByLabel("File").selectOption("a.txt");
  await ui.goToLine(999);
  await expect(ui.batch).toContainText("The last row before it is line 24.");
  await expect(ui.cursor).toContainText(/24\s+Unreadable/);
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
});

test("a variant far down a classic file is a failure that names its cause", async ({ page }) => {
  const ui = await open(page);
  await openFiles(page, { "late.txt": `${VALID.repeat(1000)}.AntiKnight\t${VALID}${VALID}` });
  await expect(ui.filter("Failures 1")).toBeVisible();
  await ui.goToLine(1001);
  await expect(ui.cursor).toContainText(/Unreadable\s+Line 1001: it has a variant, but the first/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 340, height: 700 }, hasTouch: true, isMobile: true });

  test("many skipped lines are folded, and a line is reached by touch", async ({ page }) => {
    const ui = await open(page);
    await openFiles(page, { "long.txt": `# note\n${VALID.repeat(99)}`.repeat(150) });
    const list = ui.batch.getByText(/The first 100: lines 1, 101, 201, .*, 9901\.$/);
    await expect(list).toBeHidden();
    await ui.batch.getByText("150 lines skipped").tap();
    await expect(list).toBeVisible();

    await ui.batch.getByLabel("Go to line").fill("14901");
    await ui.button("Go").first().tap();
    await expect(ui.batch).toContainText(/Line 14,901 was skipped.*next row is line 14,902/);
    await expect(ui.cursor).toHaveCSS("outline-style", "solid");
    await ui.cursor.tap();
    await expect(ui.verdict).toContainText("long.txt, line 14,902");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
  });
});

test("a file of pairs says what was not checked, and is verified, opened and mended", async ({
  page,
}) => {
  const ui = await open(page);
  const pairs = [VALID, OTHER_SOLUTION, PUZZLE].map(pair).join("");
  await openFiles(page, { "pairs.csv": `puzzle,solution\n${pairs}N/A\n` });
  await expect(ui.batch).toContainText("3 lines have a second grid. These grids were not checked.");
  await expect(ui.filter("Failures 1")).toBeVisible();

  await ui.button("Verify solutions").click();
  await expect(ui.batch).toContainText("4 solutions checked against their puzzles");
  await expect(ui.batch).not.toContainText("second grid");
  await expect(ui.button("Download CSV")).toBeFocused();
  await expect(ui.rows).toHaveText([
    /Valid/,
    /Invalid\s+Givens changed/,
    /Incomplete/,
    /Unreadable/,
  ]);
  const [name, csv] = await downloadOf(ui.button("Download CSV"));
  expect(name).toBe("SudokuVerifyResults.csv");
  expect(csv).toMatch(/pairs\.csv,3,invalid,"?Givens changed/);

  await ui.filter("Failures 2").check();
  await ui.rows.first().click();
  const named =
    /line 3, against its puzzle\s+Invalid Sudoku\s+18 givens changed: row 1, column 1; row 1, column 2;/;
  await expect(ui.verdict).toContainText(named);
  const marked = () => ui.cellNames('[data-look~="conflict"] input');
  expect(await marked()).toHaveLength(18);
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  await ui.cell(1, 1).press("6");
  await expect(ui.verdict).toContainText(/edited.*17 givens changed.*regions break/s);
  expect(await marked()).not.toContain("Row 1, column 1");
  await page.reload();
  await expect(ui.verdict).toContainText(/pairs\.csv, line 3.*17 givens changed/s);
  // All but its last digit, since a whole new text is no longer that row.
  await ui.text.focus();
  await ui.text.evaluate((area) => area.setSelectionRange(0, area.value.trimEnd().length - 1));
  await page.keyboard.insertText(VALID_LINE.slice(0, -1));
  await ui.cell(9, 9).press(VALID_LINE.at(-1));
  await expect(ui.verdict).toContainText(/Valid Sudoku.*Every given is kept/s);

  await openFiles(page, { "other.txt": OTHER_SOLUTION });
  await expect(ui.verdict).toHaveText(/^Valid Sudoku\s+Every column.*once\.$/);
});

test("a single pair is offered the same", async ({ page }) => {
  const ui = await open(page);
  await ui.text.fill(pair(OTHER_SOLUTION));
  await expect(ui.batch).toContainText("1 line has a second grid. That grid was not checked.");
  await expect(ui.verdict).toContainText("Unfinished Sudoku");
  await ui.button("Verify solutions").click();
  await expect(ui.verdict).toContainText("18 givens changed");
  await expect(ui.selected).toContainText("Invalid");

  await ui.button("Back to the whole text").click();
  await expect(ui.text).toHaveValue(pair(OTHER_SOLUTION));
  await expect(ui.button("Verify solutions")).toBeVisible();
  await ui.text.fill(VALID);
  await expect(ui.batch).toHaveCount(0);
});
