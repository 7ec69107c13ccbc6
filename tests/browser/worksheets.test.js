import AxeBuilder from "@axe-core/playwright";
import { downloadOf, openFiles } from "./support/files.js";
import { expect, openEngine, test } from "./support/fixtures.js";
import { solvedGrid, VALID_LINE } from "./support/grids.js";
import { pictureOf, printOf } from "./support/paper.js";
import { holdBack, partsOf } from "./support/validator.js";

const LINK = "puzzles.html#v=1&count=5&box=3x3&solutions=one&symmetry=none&seed=7";
const digitsOf = ({ cells }) => cells.filter(Boolean).join("");

test.use({ colorScheme: "dark" });

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.prints = 0;
    window.print = () => window.prints++;
  }),
);

/** Presses Print, which waits for the answers. */
async function pressPrint(page) {
  const before = await page.evaluate(() => prints);
  await partsOf(page).button("Print").click();
  await page.waitForFunction((before) => prints > before, before);
}

test("a mixed worksheet has its labels, answers and seed, and its address makes it again", async ({
  page,
}) => {
  const { button, verdict: status } = partsOf(page);
  await page.goto(LINK);
  await expect(status).toContainText("seed 7");
  await page.getByLabel("Difficulty").selectOption("Mixed");
  await button("Generate").click();
  await expect(status).toContainText("mixed difficulties");
  await page.getByRole("radio", { name: "2", exact: true }).check();
  await expect(page).toHaveURL(`${LINK}&difficulty=mixed&sheet=2`);
  const address = page.url();

  await page.reload();
  await pressPrint(page);
  const sheets = await printOf(page, ".sheet", { format: "Letter" });
  expect(sheets.pages).toBe(4);
  for (const text of sheets.texts) expect(text).toContain(`seed 7${address}`);
  const figures = await printOf(page, "figure");
  expect(figures.pages).toBe(4);
  const [name, picture] = await downloadOf(button("SVG of Puzzle 2"));
  expect(name).toBe("SudokuPuzzles-7-2.svg");

  await page.getByLabel("Size").selectOption("25×25");
  await expect(page.getByLabel("Difficulty")).toBeDisabled();
  await page.getByLabel("How many").fill("2");
  await page.getByRole("radio", { name: "1", exact: true }).check();
  await page.getByLabel("Answers at the back").uncheck();
  await button("Generate").click();
  await expect(page).toHaveURL(/box=5x5.*seed=7&sheet=1&answers=0$/);
  expect((await printOf(page, "figure", { format: "Letter" })).pages).toBe(2);

  await page.goto(`${LINK.replace("3x3", "2x2")}&difficulty=hard`);
  await expect(page.getByRole("alert")).toContainText('"difficulty"');
  expect((await printOf(page, ".unready")).texts).toEqual(["There are no puzzles to print yet."]);

  await openEngine(page);
  const expected = await page.evaluate(async () => {
    const made = [];
    for (const [turn, label] of ["Easy", "Medium", "Hard", "Diabolical", "Easy"].entries()) {
      const settings = { seed: 7, difficulty: label.toLowerCase(), count: turn < 4 ? 1 : 2 };
      const puzzle = (await engine.generate(settings)).puzzles.at(-1);
      made.push({ label, puzzle, answer: (await engine.solve(puzzle)).solution });
    }
    return made;
  });
  expect(figures.texts).toEqual(
    ["puzzle", "answer"].flatMap((part) =>
      expected.map((each, at) => `Puzzle ${at + 1} ${each.label}${digitsOf(each[part])}`),
    ),
  );
  expect(new Set(expected.map(({ answer }) => digitsOf(answer))).size).toBe(5);
  expect(await pictureOf(page, picture)).toEqual({
    digits: expected[1].puzzle.cells.filter(Boolean),
    fill: "rgb(0, 0, 0)",
  });
});

test("one's own puzzles are all accounted for, and only a sole solution is an answer", async ({
  page,
  context,
}) => {
  const { button, verdict: status } = partsOf(page);
  const lines = [
    `0${VALID_LINE.slice(1)}`,
    "# title",
    "0034341200434321",
    "12%",
    "1230000000040100",
  ];
  await page.goto(LINK);
  await page.getByRole("radio", { name: "My own" }).check();
  await openFiles(page, { "long.txt": `${lines[0]}\n`.repeat(601) });
  await expect(page.getByRole("alert")).toContainText(/601 puzzles.*up to 600/);

  await page.getByLabel("Your puzzles").fill(lines.join("\n"));
  await button("Use this text").click();
  await expect(page.locator(".caveat")).toHaveText([
    /^Left out.*Line 4/,
    /^Skipped.*line 2\.$/,
    /^No solution.*puzzle 3\.$/,
    /^Many solutions.*puzzle 2\.$/,
  ]);
  await expect(page.getByRole("listitem").last()).toContainText("line 5");
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  const release = await holdBack(context, /tools-.*\.wasm$/);
  await page.reload();
  await button("Print").click();
  await expect(button("Cancel printing")).toBeVisible();
  expect((await printOf(page, "figure")).texts[3]).toContain("before its answer was found");
  release();
  await page.waitForFunction(() => prints === 1);
  expect((await printOf(page, "figure")).texts).toEqual([
    `Puzzle 1 Easy${VALID_LINE.slice(1)}`,
    "Puzzle 2 Many solutions343412434321",
    "Puzzle 3 No solution12341",
    `Puzzle 1 Easy${VALID_LINE}`,
    "Puzzle 2 Many solutions, so no answer is given.",
    "Puzzle 3 No solution, so no answer is given.",
  ]);

  const grids = [solvedGrid(3, 2), solvedGrid(4, 4)];
  await openFiles(page, { "a.json": JSON.stringify(grids[0]), "b.json": JSON.stringify(grids[1]) });
  await expect(status).toContainText("6×6, 16×16 · 2 files");
  await page.reload();
  expect(JSON.parse((await downloadOf(button("JSON")))[1])).toEqual(grids);
});
