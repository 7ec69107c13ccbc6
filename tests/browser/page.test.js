import AxeBuilder from "@axe-core/playwright";
import { downloadOf } from "./support/files.js";
import { expect, test } from "./support/fixtures.js";
import { holdBack, partsOf, puzzleText } from "./support/validator.js";

const TWO_SEVENS = puzzleText([4, 3, 7]);

async function open(page) {
  await page.goto("./");
  const ui = partsOf(page);
  await expect(ui.verdict).toContainText("Valid Sudoku");
  return ui;
}

async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+v");
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("each example gets its verdict, marks and region details, with nothing on the console", async ({
  page,
}) => {
  const complaints = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  const ui = await open(page);
  await expect(ui.text).toHaveValue(puzzleText());
  await expect(page.getByRole("option", { name: "(valid)" })).toHaveCount(27);

  await ui.button("Invalid").click();
  await expect(ui.verdict).toHaveText("Invalid Sudoku 3 of 27 regions break the rules.");
  await expect(ui.region("Row 4")).toHaveText("Row 4: two 7s, no 3");
  expect(await ui.cellNames("[aria-invalid]")).toEqual([
    "Row 3, column 3",
    "Row 4, column 3",
    "Row 4, column 7",
    "Row 6, column 1",
  ]);

  await ui.button("Unfinished").click();
  await expect(ui.verdict).toContainText("Unfinished Sudoku");
  await expect(ui.region("Row 2")).toHaveAccessibleName("Row 2: no 3 or 7 (unfinished)");
  await expect(page.getByRole("option", { name: "(invalid)" })).toHaveCount(0);
  expect(await ui.cellNames("[aria-invalid]")).toEqual([]);

  await ui.button("Clear").click();
  await expect(ui.verdict).toContainText("No puzzle yet");
  await expect(ui.cell(1, 1)).toHaveValue("");
  expect(complaints).toEqual([]);
});

test("a puzzle can be pasted on the page, after Clear, in the text or in a cell", async ({
  page,
}) => {
  const ui = await open(page);
  await paste(page, TWO_SEVENS);
  await expect(ui.verdict).toContainText("Invalid Sudoku");

  await ui.button("Clear").click();
  await paste(page, puzzleText());
  await expect(ui.verdict).toContainText("Valid Sudoku");

  await ui.text.selectText();
  await paste(page, puzzleText([9, 9, 0]));
  await expect(ui.verdict).toContainText("1 empty cell,");
  await expect(ui.cell(9, 9)).toHaveValue("");

  await ui.cell(5, 5).click();
  await paste(page, puzzleText());
  await expect(ui.verdict).toContainText("Valid Sudoku");
  await paste(page, "9");
  await expect(ui.text).toHaveValue(puzzleText([5, 5, 9]));
});

test("a whole puzzle pasted in the text replaces an untouched example, and nothing else", async ({
  page,
}) => {
  const ui = await open(page);
  await ui.text.click();
  await paste(page, TWO_SEVENS.replaceAll("\t", ","));
  await expect(ui.text).toHaveValue(TWO_SEVENS.replaceAll("\t", ","));
  await paste(page, puzzleText());
  await expect(ui.text).toHaveValue(TWO_SEVENS.replaceAll("\t", ",") + puzzleText());

  await ui.button("Valid").click();
  await ui.text.focus();
  await ui.text.evaluate((area) => area.setSelectionRange(0, 36));
  await paste(page, puzzleText([1, 1, 0]).slice(0, 36));
  await expect(ui.text).toHaveValue(puzzleText([1, 1, 0]));
});

test("a file can be opened or dropped, and a picture is refused", async ({ page }) => {
  const ui = await open(page);
  const upload = async (name, buffer) => {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      ui.button("Open file").click(),
    ]);
    await chooser.setFiles({ name, buffer, mimeType: "application/octet-stream" });
  };
  await upload("SudokuPuzzle.txt", Buffer.from(TWO_SEVENS));
  await expect(ui.verdict).toContainText("Invalid Sudoku");
  await expect(ui.text).toHaveValue(TWO_SEVENS);

  await upload("photo.png", await page.screenshot({ clip: { x: 0, y: 0, width: 8, height: 8 } }));
  await expect(ui.verdict).toContainText("Could not check this");

  for (const [target, text] of [
    [page.getByRole("grid"), puzzleText([1, 1, 0])],
    [page.locator("header"), puzzleText()],
  ]) {
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], "SudokuPuzzle.txt"));
      return transfer;
    }, text);
    await target.dispatchEvent("dragover", { dataTransfer });
    await target.dispatchEvent("drop", { dataTransfer });
    await expect(ui.text).toHaveValue(text);
    await expect(page.getByText("Drop the file")).toBeHidden();
  }
});

test("the keyboard edits the grid, the text follows, and Tab passes through everything", async ({
  page,
}) => {
  const ui = await open(page);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.getByRole("radio", { name: "27" }).focus();
  await press(
    "Tab",
    "ArrowUp",
    "ArrowDown",
    "ArrowDown",
    "ArrowDown",
    "ArrowRight",
    "ArrowRight",
    "7",
    "x",
  );
  await expect(ui.text).toHaveValue(TWO_SEVENS);
  await expect(ui.cell(4, 3)).toHaveValue("7");
  await expect(ui.verdict).toContainText("Invalid Sudoku");

  await press("3", "Control+End", "Backspace");
  await expect(ui.text).toHaveValue(puzzleText([9, 9, 0]));
  // The grade comes last, and adds two stops.
  const grade = ["Easy, rated 1.0", "Play it"].map((text) => page.getByText(text));
  await expect(grade[0]).toBeVisible();

  for (const stop of [
    ...["Undo", "Redo", "Erase", "Advance", "Clear", "Lock"].map(ui.button),
    ...grade,
    ...["Rules…", "Save as"].map(ui.button),
    ui.region("Column 1"),
    ui.text,
    ui.button("Copy"),
    ui.button("Download"),
    ui.report,
    ui.button("All 64 lines"),
  ]) {
    await press("Tab");
    await expect(stop).toBeFocused();
  }
});

test("an error names its line, stays text, and Show me selects the place", async ({ page }) => {
  const ui = await open(page);
  await ui.text.fill(puzzleText([3, 4, "<b>"]));
  await expect(ui.verdict).toContainText(/line 3.*<b>/i);
  await expect(ui.text).toBeFocused();
  await ui.button("Show me").click();
  expect(
    await ui.text.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd)),
  ).toBe("<b>");
  await page.keyboard.type("6");
  await expect(ui.verdict).toContainText("Valid Sudoku");
});

test("pointing at or focusing a region lights its cells and its report line", async ({ page }) => {
  const ui = await open(page);
  await page.getByRole("radio", { name: "1", exact: true }).check();
  await expect(ui.mode).toContainText("1 thread ");

  await ui.region("Subgrid 7").hover();
  await expect(ui.report.locator("mark")).toHaveText(
    /^\w+ TRow: 6, BRow: 8, LCol:0, RCol: 2 valid!$/,
  );
  await expect(ui.report.locator("mark")).toBeInViewport();
  expect(await ui.cellNames("[data-look~=lit] input")).toEqual(
    [7, 8, 9].flatMap((row) => [1, 2, 3].map((column) => `Row ${row}, column ${column}`)),
  );

  await ui.region("Column 1").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowDown");
  await expect(ui.report.locator("mark")).toContainText("TRow: 1, BRow: 1, LCol:0, RCol: 8");
  expect(await ui.cellNames("[data-look~=lit] input")).toEqual(
    [1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => `Row 2, column ${n}`),
  );

  await page.keyboard.press("Tab");
  await expect(page.locator("[data-look~=lit], mark")).toHaveCount(0);
});

test("the thread choice sets how many ids the report has, and the mode is stated", async ({
  page,
}) => {
  const ui = await open(page);
  for (const threads of [11, 1, 27]) {
    await page.getByRole("radio", { name: `${threads}`, exact: true }).check();
    await expect(ui.mode).toContainText(`Shared memory · ${threads} thread`);
    const ids = (await ui.report.textContent()).match(/^\w+(?= TRow)/gm);
    expect([ids.length, new Set(ids).size]).toEqual([27, threads]);
  }
});

test("the report is copied and downloaded, and selected where copying is blocked", async ({
  page,
}) => {
  const ui = await open(page);
  const report = await ui.report.textContent();
  expect(report).toContain("Sudoku Puzzle: valid");

  await ui.button("Copy").click();
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(report);

  expect(await downloadOf(ui.button("Download"))).toEqual(["SudokuReport.txt", report]);

  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await ui.button("Copy").click();
  await expect(page.getByText("Selected")).toBeVisible();
  expect((await page.evaluate(() => `${getSelection()}`)).trim()).toBe(report.trim());
});

test("text and cells entered while the wasm is loading are all kept", async ({ page, context }) => {
  const releaseWasm = await holdBack(context, /\.wasm$/);
  await page.goto("./");
  const ui = partsOf(page);
  await ui.text.fill(TWO_SEVENS);
  await ui.cell(1, 1).press("2");
  await expect(ui.cell(1, 1)).toHaveValue("2");
  await expect(ui.verdict).toContainText("Starting up");

  releaseWasm();
  await expect(ui.verdict).toContainText("Invalid Sudoku");
  await expect(ui.text).toHaveValue(puzzleText([4, 3, 7], [1, 1, 2]));
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing in any state, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    const ui = await open(page);
    for (const [text, verdict] of [
      [puzzleText(), "Valid Sudoku"],
      [TWO_SEVENS, "Invalid Sudoku"],
      [puzzleText([4, 3, 0]), "Unfinished Sudoku"],
      [puzzleText([4, 3, "five"]), "Could not check this"],
    ]) {
      await ui.text.fill(text);
      await expect(ui.verdict).toContainText(verdict);
      if (verdict.endsWith("Sudoku")) await ui.region("Row 4").focus();
      // Legacy mode runs in this page only, which is quicker and enough for a page with no frames.
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ resultTypes: ["violations"] })
        .analyze();
      expect(violations, verdict).toEqual([]);
    }
  });
}

test.describe("on a 320 px phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  test("a tapped cell takes typing, a tapped region lights up, and nothing scrolls sideways", async ({
    page,
  }) => {
    const ui = await open(page);
    const pageWidth = () => page.evaluate(() => document.documentElement.scrollWidth);
    await ui.cell(4, 3).tap();
    // As from an on-screen keyboard: text, with no key events.
    await page.keyboard.insertText("7");
    await expect(ui.text).toHaveValue(TWO_SEVENS);
    await ui.region("Row 4").tap();
    await expect(page.locator("[role=gridcell][data-look~=lit]")).toHaveCount(9);
    expect(await pageWidth()).toBe(320);

    await ui.text.fill(puzzleText([1, 1, "w".repeat(200)]));
    await expect(ui.verdict).toContainText("Could not check this");
    expect(await pageWidth()).toBe(320);
  });
});

test("each page in the navigation opens, and marks itself there", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page);
  const links = page.getByRole("navigation").getByRole("link");
  const names = await links.allTextContents();
  expect(names).toContain("Validator");
  for (const name of names) {
    await links.getByText(name).click();
    await expect(page.locator("nav [aria-current=page]")).toHaveText(name);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  }
});
