import { expect } from "./fixtures.js";
import { VALID_LINE } from "./grids.js";

/** The first puzzle of seed 0. */
export const PUZZLE =
  "..7.8......3.....42..9136..5.4.......2...4.......3.2..7..8....5.......71.3..75..6";

/** The parts of the play page. */
export function playOf(page) {
  const board = page.locator(".stage");
  const cell = (row, column) =>
    board.getByRole("textbox", { name: new RegExp(`^Row ${row}, column ${column}\\b`) });
  return {
    board,
    cell,
    button: (name) => page.getByRole("button", { name, exact: true }),
    digit: (value) => page.getByRole("button", { name: new RegExp(`^${value}( ?, |$)`) }),
    title: page.locator(".bar h2"),
    timer: page.getByRole("timer"),
    messages: page.getByRole("group", { name: "Messages" }),
    spoken: page.locator(".play > [aria-live]"),
    selected: board.getByRole("gridcell", { selected: true }),
    games: page.getByRole("list", { name: "Saved games" }).getByRole("listitem"),
    /** What a screen reader hears of a cell after its place. */
    expectWords: (row, column, words) =>
      expect(cell(row, column)).toHaveAccessibleName(
        `Row ${row}, column ${column}${words && `, ${words}`}`,
      ),
  };
}

/** Goes to the play page in any browser's tab, and finishes a puzzle there by one key and one hint. */
export async function finishGame(tab, mode) {
  const messages = { role: "group", name: "Messages" };
  const press = (name) => tab.click({ role: "button", name });
  await tab.click({ role: "link", name: "Play" });
  await tab.expectText({ role: "heading", name: "Easy" }, "Easy");
  await press("New");
  await tab.insert({ role: "textbox", name: "Your puzzle" }, `..${VALID_LINE.slice(2)}`);
  await press("Play");
  await tab.expectText(messages, /^2 to go/);
  await tab.click({ role: "textbox", name: "Row 1, column 2" });
  await tab.type(VALID_LINE[1]);
  for (const name of ["Hint", "More", "More", "Apply"]) await press(name);
  await tab.expectText(messages, `with 1 hint Confirmed by 27 threads (${mode})`);
}
