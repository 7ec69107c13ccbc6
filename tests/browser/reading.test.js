import AxeBuilder from "@axe-core/playwright";
import { downloadOf, openFiles } from "./support/files.js";
import { expect, test } from "./support/fixtures.js";
import { solvedGrid, VALID_LINE } from "./support/grids.js";
import { closeDialog, partsOf, puzzleText } from "./support/validator.js";

const CLEAN = "Download a clean SudokuPuzzle.txt";
const notesOf = (page) => page.getByRole("list", { name: "Notes" });

async function open(page) {
  await page.goto("./");
  const ui = partsOf(page);
  await expect(ui.verdict).toContainText("Valid Sudoku");
  return ui;
}

test("the page says what it read, and offers a clean file only when one is needed", async ({
  page,
}) => {
  const ui = await open(page);
  await expect(page.getByText("Read as")).toContainText("9×9, tabs");
  await expect(notesOf(page)).toHaveCount(0);
  await expect(ui.button(CLEAN)).toHaveCount(0);

  await ui.text.fill(`My puzzle\n${puzzleText().replaceAll("\t", ",")}`);
  await expect(page.getByText("Read as")).toContainText(/9×9, commas.*title/);
  expect(await downloadOf(ui.button(CLEAN))).toEqual(["SudokuPuzzle.txt", puzzleText()]);
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  await ui.text.fill(puzzleText([1, 1, "6.5"]));
  await expect(ui.verdict).toContainText('found "6.5"');
  await ui.text.fill(puzzleText([1, 1, "6."], [1, 2, "20E-1"], [1, 3, "4.000e+00"]));
  await expect(ui.verdict).toContainText("Valid Sudoku");
});

test("a file's encoding is noted until its text is edited", async ({ page }) => {
  const ui = await open(page);
  await openFiles(page, { "a.txt": Buffer.from(`\ufeff${puzzleText([4, 3, 7])}`, "utf16le") });
  await expect(notesOf(page)).toContainText("UTF-16");
  await page.getByRole("radio", { name: "11" }).check();
  await expect(ui.mode).toContainText("11 threads");
  await expect(notesOf(page)).toContainText("UTF-16");
  await ui.cell(4, 3).press("3");
  await expect(ui.verdict).toContainText("Valid Sudoku");
  await expect(notesOf(page)).toHaveCount(0);
});

test("an error's place is marked and selected, with or without separators", async ({ page }) => {
  const ui = await open(page);
  const selected = () =>
    ui.text.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd));
  for (const [text, place] of [
    [puzzleText([3, 4, "oops"]).replaceAll("\t", ","), "oops"],
    [`${VALID_LINE.slice(0, 70)}%${VALID_LINE.slice(71)}`, "%"],
  ]) {
    await ui.text.fill(text);
    await expect(page.locator("mark")).toHaveText(place);
    await ui.button("Show me").click();
    expect(await selected()).toBe(place);
  }
  await expect(page.getByRole("region", { name: "Batch" })).toHaveCount(0);
});

test("each saved layout opens as the same puzzle", async ({ page }) => {
  const ui = await open(page);
  await ui.cell(1, 1).press("Delete");
  await expect(ui.verdict).toContainText("1 empty cell");
  await ui.button("Save as").click();
  const saved = new Map();
  for (const label of ["Tabs", "CSV", "One line", "Framed", "JSON"]) {
    saved.set(...(await downloadOf(ui.button(label))));
  }
  expect(new Set(saved.values()).size).toBe(5);
  for (const [name, text] of saved) {
    await openFiles(page, { [name]: text });
    await expect(ui.text).toHaveValue(text);
    await expect(ui.report).toContainText(puzzleText([1, 1, 0]));
  }
});

test("a box shape survives edits, a reload, the link and the tag, but not a new puzzle", async ({
  page,
}) => {
  const ui = await open(page);
  const shape = (name) => page.getByRole("radio", { name });
  const snippet = (name) => page.getByRole("textbox", { name, exact: true }).inputValue();
  const tall = solvedGrid(3, 2).cells.join("").replace(/.{6}/g, "$&\n");
  await expect(shape("3×3")).toHaveCount(0);
  await ui.text.fill(tall);
  await expect(ui.verdict).toContainText("Invalid Sudoku");
  await shape("3×2").check();
  await expect(ui.verdict).toContainText("Valid Sudoku");

  await ui.text.fill(`oops ${tall.slice(3)}`);
  await expect(ui.verdict).toContainText("Could not check this");
  await page.reload();
  await ui.text.fill(`0${tall.slice(1)}`);
  await expect(ui.verdict).toContainText("1 empty cell");
  await ui.cell(1, 2).press("Delete");
  await expect(ui.verdict).toContainText("2 empty cells");
  await page.reload();
  await expect(ui.verdict).toContainText("2 empty cells");

  await ui.button("Share").click();
  const link = await snippet("Link");
  await closeDialog(page);
  await ui.button("Embed").click();
  const [, tagText] = /<sudoku-validator>(.*)</s.exec(await snippet("Tag"));
  await closeDialog(page);

  await openFiles(page, { "new.txt": tall });
  await expect(shape("2×3")).toBeChecked();
  await openFiles(page, { "tag.txt": tagText });
  await expect(shape("3×2")).toBeChecked();
  await ui.cell(1, 3).press("Delete");
  await expect(ui.verdict).toContainText("3 empty cells");
  await page.goto(link);
  await expect(ui.verdict).toContainText("2 empty cells");
});
