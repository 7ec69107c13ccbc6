import { expect } from "@playwright/test";

const ROWS =
  "624539187 519728634 837614295 143865729 958247361 762391458 371956842 496182573 285473916".split(
    " ",
  );

/** The text of the valid puzzle, with `[row, column, value]` changes that count from 1. */
export function puzzleText(...changes) {
  const cells = ROWS.map((row) => [...row]);
  for (const [row, column, value] of changes) cells[row - 1][column - 1] = value;
  return cells.map((row) => `${row.join("\t")}\n`).join("");
}

/** The parts of a `<sudoku-validator>` within a page or a locator, found as a user would find them. */
export function partsOf(scope) {
  return {
    verdict: scope.getByRole("status"),
    text: scope.getByRole("textbox", { name: "Puzzle text" }),
    report: scope.getByRole("group", { name: "Thread report" }),
    mode: scope.locator('[part="mode"]'),
    button: (name) => scope.getByRole("button", { name, exact: true }),
    cell: (row, column) => scope.getByLabel(new RegExp(`^Row ${row}, column ${column}(;|$)`)),
    region: (name) => scope.getByRole("option", { name: new RegExp(`^${name}\\b`) }),
    /** The names of the cells whose input matches a selector. */
    cellNames: (selector) =>
      scope
        .locator(`[part="grid"] ${selector}`)
        .evaluateAll((inputs) => inputs.map((input) => input.ariaLabel)),
  };
}

/** Share and Embed empty their dialog a frame after it closes. Until then its preview doubles every part. */
export async function closeDialog(page) {
  await page.keyboard.press("Escape");
  await expect(page.locator("share-dialog .body > *")).toHaveCount(0);
}

/** Holds back every request for `pattern` until the returned function is called. */
export async function holdBack(context, pattern, answer = (route) => route.continue()) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await context.route(pattern, (route) => released.then(() => answer(route)));
  return release;
}
