import { downloadOf, openFiles } from "./support/files.js";
import { expect, test } from "./support/fixtures.js";
import { solvedGrid, VALID_LINE } from "./support/grids.js";
import {
  CLUES,
  expectAccessible,
  expectLine,
  PHONE,
  pasteInto,
  without,
} from "./support/newspaper.js";
import { closeDialog, partsOf, puzzleText } from "./support/validator.js";

const BLANK = "0".repeat(81);
const put = (line, cell, digits) => line.slice(0, cell) + digits + line.slice(cell + digits.length);

async function open(page, fragment = "") {
  await page.goto(`./${fragment}`);
  const ui = partsOf(page);
  await expect(ui.verdict).toContainText("Sudoku");
  return { ...ui, marked: () => ui.cellNames('[data-look]:not([data-look="lit"]) input') };
}

async function sharedLink(page) {
  await partsOf(page).button("Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await closeDialog(page);
  return link;
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a puzzle goes in with a tap for each cell, and one wrong entry alone is marked", async ({
    page,
  }) => {
    const ui = await open(page);
    const boxOf = (part) => page.locator(`[part="${part}"]`).boundingBox();
    const first = await boxOf("grid");
    const expectOnFirstScreen = async () => {
      const pad = await boxOf("pad");
      expect(await page.evaluate(() => scrollY)).toBe(0);
      expect(await boxOf("grid")).toEqual(first);
      expect((await boxOf("verdict")).y).toBeLessThan(first.y);
      expect(pad.y + pad.height).toBeLessThanOrEqual(664);
    };
    expect(first.width).toBeGreaterThan(360);
    await expect(ui.cell(1, 1)).toHaveAttribute("inputmode", "none");

    await ui.button("Clear").tap();
    const keys = new Map();
    for (const digit of new Set(CLUES)) {
      keys.set(digit, await ui.button(digit === "0" ? "Blank" : digit).boundingBox());
    }
    for (const digit of CLUES)
      await page.touchscreen.tap(keys.get(digit).x + 15, keys.get(digit).y + 20);
    await expectLine(page, CLUES);
    await expect(ui.verdict).toContainText("It has one solution.");
    await expectOnFirstScreen();

    await ui.button("Lock").tap();
    await expect(page.locator('[part~="given"]')).toHaveCount(30);
    await ui.cell(1, 4).tap();
    await ui.button("Erase").tap();
    await expect(ui.verdict).toContainText("A given cannot be changed.");

    // This entry clashes with a given, and the next with nothing.
    await ui.cell(1, 1).tap();
    await ui.button("1").tap();
    await expect(ui.verdict).toContainText("Invalid Sudoku");
    expect(await ui.marked()).toEqual(["Row 1, column 1"]);
    await ui.button("2").tap();
    await expect(ui.verdict).toContainText("it breaks no rule. It can no longer be solved.");
    expect(await ui.marked()).toEqual([]);
    await ui.cell(9, 9).tap();
    await ui.button("6").tap();
    await ui.button("Show my mistakes").tap();
    await expect(ui.verdict).toContainText("1 entry is wrong.");
    expect(await ui.marked()).toEqual(["Row 1, column 1"]);
    await expectOnFirstScreen();
    await expectAccessible(page);

    await ui.cell(1, 1).tap();
    await ui.button("6").tap();
    await expect(ui.verdict).toContainText("It can still be solved.");
    expect(await ui.marked()).toEqual([]);

    await ui.button("Clear").tap();
    await expect(ui.verdict).toContainText("No puzzle yet");
    await page.reload();
    await ui.button("Undo").tap();
    await expect(ui.verdict).toContainText("49 empty cells");
    await expect(page.locator('[part~="given"]')).toHaveCount(30);
    await expectOnFirstScreen();
  });

  test("an empty grid takes any size, a 16×16 fits, and results come into view", async ({
    page,
  }) => {
    const ui = await open(page);
    await ui.button("Clear").tap();
    await page.getByLabel("Grid size").selectOption("16×16");
    await expect(ui.cell(16, 16)).toBeInViewport({ ratio: 0.99 });
    await page.getByLabel("Grid size").selectOption("4×4");
    for (const digit of "123") await ui.button(digit).tap();
    await expectLine(page, "1230000000000000");
    await expect(page.getByLabel("Grid size")).toHaveCount(0);

    await ui.button("Lock").tap();
    await ui.cell(1, 4).tap();
    await ui.button("4").tap();
    const { x, y } = await ui.button("Unlock").boundingBox();
    for (const _ of [1, 2]) await page.touchscreen.tap(x + 10, y + 20);
    await expect(ui.verdict).toContainText("Lock would now lock your entries too.");
    await expectLine(page, "1234000000000000");

    await ui.button("Save as").tap();
    await expect(ui.button("CSV")).toBeInViewport({ ratio: 0.9 });
    await ui.button("Invalid").tap();
    await expect(ui.verdict).toBeInViewport({ ratio: 1 });
    await ui.text.scrollIntoViewIfNeeded();
    await openFiles(page, { "photo.png": await page.screenshot() });
    await expect(ui.verdict).toContainText("Could not check this");
    await expect(ui.verdict).toBeInViewport({ ratio: 1 });
  });

  test("the navigation keeps to one row", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.goto("help.html");
    const nav = await page.getByRole("navigation", { name: "Tools" }).evaluate((nav) => {
      const tops = new Set([...nav.children].map(({ offsetTop }) => offsetTop));
      return { rows: tops.size, overflow: nav.scrollWidth - nav.clientWidth };
    });
    expect(nav).toEqual({ rows: 1, overflow: 0 });
  });
});

test("undo and redo cover typing, a paste, an example, a file and Clear", async ({ page }) => {
  const ui = await open(page);
  const states = [VALID_LINE];
  const reach = async (line) => {
    await expectLine(page, line);
    states.push(line);
  };
  await ui.cell(1, 1).press("Delete");
  await reach(without(0));
  await pasteInto(ui.cell(1, 1), CLUES);
  await reach(CLUES);
  await ui.button("Invalid").click();
  await reach(put(VALID_LINE, 29, "7"));
  await openFiles(page, { "a.txt": puzzleText([9, 9, 0]) });
  await reach(without(80));
  await ui.text.fill(without(1, 2));
  await reach(without(1, 2));
  await ui.button("Clear").click();
  await reach(BLANK);

  for (const line of states.slice(0, -1).reverse()) {
    await page.keyboard.press("ControlOrMeta+z");
    await expectLine(page, line);
  }
  await expect(ui.button("Undo")).toBeDisabled();
  await page.reload();
  await expect(ui.verdict).toContainText("Valid Sudoku");
  for (const [step, line] of states.slice(1).entries()) {
    if (step % 2) await ui.button("Redo").click();
    else await page.keyboard.press("ControlOrMeta+Shift+z");
    await expectLine(page, line);
  }
  await expect(ui.button("Redo")).toBeDisabled();
});

test("typing advances, and a few pasted cells fill in from the cursor", async ({ page }) => {
  const ui = await open(page);
  await ui.button("Clear").click();
  await page.keyboard.type("12.4 06");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("7");
  let line = put(BLANK, 0, "1204007");
  await expectLine(page, line);

  for (const [row, column, pasted, changes] of [
    [2, 8, "5.63", { 16: "5063" }],
    [5, 2, "1\t\t3\r\n\t8\t9\r\n", { 37: "103", 46: "089" }],
    [9, 9, " 2 ", { 80: "2" }],
  ]) {
    await ui.cell(row, column).click();
    await pasteInto(ui.cell(row, column), pasted);
    for (const [cell, digits] of Object.entries(changes)) line = put(line, Number(cell), digits);
    await expectLine(page, line);
  }
  await pasteInto(ui.cell(9, 9), "123");
  await expect(ui.verdict).toContainText("3 cells do not fit from here.");
  await expectLine(page, line);
  await pasteInto(ui.cell(9, 9), "1234341221434321");
  await expect(ui.verdict).toContainText("holds 1 to 4 once");

  await ui.text.fill(`${"0\t".repeat(11)}0\n`.repeat(12));
  await expect(page.getByRole("gridcell")).toHaveCount(144);
  await ui.button("Advance").click();
  await ui.cell(1, 1).pressSequentially("1251 135");
  await expect(ui.text).toHaveValue(/^12\t5\t1\t1\t3\t5\t0/);
  await ui.cell(2, 1).pressSequentially("1 2 11 10 5  6");
  await expect(ui.text).toHaveValue(/\n1\t2\t11\t10\t5\t0\t6\t0/);
});

test("givens travel in a link and a draft, and stay for their own solution only", async ({
  page,
}) => {
  const ui = await open(page, `#${without(0, 1, 40)}`);
  const givens = page.locator('[part~="given"]');
  await ui.button("Lock").click();
  await ui.cell(1, 1).press("2");
  await ui.cell(1, 2).press("6");
  await ui.cell(5, 5).press("4");
  await ui.button("Show my mistakes").click();
  await expect(ui.verdict).toContainText("2 entries are wrong.");
  await ui.cell(1, 1).press("Delete");
  await expect.poll(ui.marked).toEqual(["Row 1, column 2"]);

  const link = await sharedLink(page);
  expect(link).toContain(
    `#v=1&givens=${without(0, 1, 40)}&box=3x3&cells=${put(VALID_LINE, 0, "06")}`,
  );
  await page.reload();
  await expect(givens).toHaveCount(78);
  await openFiles(page, { "mine.txt": puzzleText() });
  await expect(ui.verdict).toContainText("Every given is kept.");
  await ui.button("Invalid").click();
  await expect(givens).toHaveCount(0);
  await page.goto(link);
  await expect(givens).toHaveCount(78);
  await expect(ui.cell(1, 2)).toBeEditable();
  await expect(ui.cell(1, 3)).not.toBeEditable();
});

test("someone's link leaves the draft alone, and an edit to it can be undone back to the draft", async ({
  page,
}) => {
  const ui = await open(page);
  await ui.cell(1, 1).press("Delete");
  await page.goto(`#${CLUES}`);
  await page.getByRole("radio", { name: "11" }).check();
  await expect(ui.mode).toContainText("11 threads");
  await page.goto("./");
  await expectLine(page, without(0));

  await page.goto(`#${without(5)}`);
  await ui.cell(9, 9).press("Delete");
  await page.reload();
  await expectLine(page, without(5, 80));
  await ui.button("Undo").click();
  await ui.button("Undo").click();
  await expectLine(page, without(0));
});

test("Undo in a new tab leads to the work of each tab that was closed", async ({
  page,
  context,
}) => {
  const tabs = [page, await context.newPage(), await context.newPage()];
  for (const [cell, tab] of tabs.entries()) await open(tab, `#${without(cell)}`);
  for (const tab of tabs) {
    await partsOf(tab).cell(9, 9).press("Delete");
    await expect(partsOf(tab).verdict).toContainText("2 empty cells");
    await tab.close();
  }
  const tab = await context.newPage();
  const ui = await open(tab);
  for (const line of [without(2), without(1, 80), without(0, 80)]) {
    await ui.button("Undo").click();
    await expectLine(tab, line);
  }
  await expect(ui.button("Undo")).toBeDisabled();
});

test("after a refused file the grid is blank and takes no key, and Share has no other puzzle", async ({
  page,
}) => {
  const ui = await open(page);
  const broken = puzzleText([3, 4, "oops"]);
  const expectRefused = async (text) => {
    await expect(ui.verdict).toContainText("Could not check this");
    await ui.cell(1, 1).press("6");
    await pasteInto(ui.cell(1, 1), "12");
    await expect(ui.verdict).toContainText("press Undo or Clear.");
    await page.getByRole("radio", { name: "11" }).check();
    await page.getByRole("radio", { name: "27" }).check();
    await expectLine(page, BLANK);
    await expect(ui.text).toHaveValue(text);
    await expect(ui.verdict).toContainText("Could not check this");
  };
  await openFiles(page, { "mine.txt": broken });
  await expectRefused(broken);
  expect(new URLSearchParams((await sharedLink(page)).split("#")[1]).get("text")).toBe(broken);
  await ui.button("Undo").click();
  await expect(ui.verdict).toContainText("Valid Sudoku");

  await openFiles(page, {
    "photo.png": await page.screenshot({ clip: { x: 0, y: 0, width: 8, height: 8 } }),
  });
  await expectRefused(puzzleText());
  for (const button of ["Share", "Embed"]) {
    await ui.button(button).click();
    await expect(page.getByRole("dialog")).toContainText("There is no puzzle to pass on");
    await closeDialog(page);
  }
  await ui.button("Back to my puzzle").click();
  await expectLine(page, VALID_LINE);
});

test("the report says why an unfinished region is invalid, and a save warns of a lost box shape", async ({
  page,
}) => {
  const ui = await open(page, `#v=1&box=3x2&cells=${solvedGrid(3, 2).cells.join("")}`);
  const why = page.getByText('a region with an empty cell reads "invalid"');
  await expect(why).toBeHidden();
  await ui.cell(1, 1).press("Delete");
  await expect(why).toBeVisible();

  await ui.button("Save as").click();
  await downloadOf(ui.button("CSV"));
  await expect(page.getByRole("alert")).toContainText("will open with 2×3 subgrids, not 3×2");
  await downloadOf(ui.button("Framed"));
  await expect(page.getByRole("alert")).toHaveCount(0);
});
