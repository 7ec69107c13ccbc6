// Programs are written against these names. They may be added to, never removed or changed.

import { expect, openEngine, test } from "./support/fixtures.js";
import { VALID } from "./support/grids.js";

const names = (text) => text.split(/\s+/).sort();

test("the module, the engine, a validation and a batch have their public names", async ({
  page,
}) => {
  await openEngine(page);
  const found = await page.evaluate(async (text) => {
    const validation = await engine.validate(text);
    const [region, parsed] = [validation.regions[0], await engine.parse(text)];
    const batch = await engine.batch(text, { job: "validate" });
    const objects = { sudoku27, engine, validation, region, parsed, batch, grid: validation.grid };
    return Object.fromEntries(
      Object.entries(objects).map(([name, object]) => [name, Object.keys(object).sort()]),
    );
  }, VALID);
  expect(found).toEqual({
    sudoku27: names("createEngine SudokuError"),
    engine: names(
      `mode decode parse format validate batch solve count generate search generateMagic solveMagic
      exercises checkReport marks lab hint grade close`,
    ),
    validation: names(
      "verdict grid mode threadsUsed milliseconds timeline report regions finishingOrder",
    ),
    region: names(`kind number topRow bottomRow leftColumn rightColumn threadId verdict
      duplicates missing outOfRange clashes detail`),
    parsed: names("puzzles layout notes"),
    batch: names("total counts skipped skippedLines secondGrids rows text csv dispose"),
    grid: names("size boxRows boxColumns cells"),
  });
});

test("the element has its public attributes and parts", async ({ page }) => {
  await page.goto(`embed.html#v=1&box=2x2&givens=${"1".padEnd(16, "0")}&cells=${"1".repeat(16)}`);
  for (const part of names(
    "frame toolbar button verdict grid cell clash given pad reading mode panel regions region text report",
  )) {
    await expect(page.locator(`[part~="${part}"]`).first()).toBeVisible();
  }
  const attributes = await page.evaluate(
    () => customElements.get("sudoku-validator").observedAttributes,
  );
  expect(attributes.sort()).toEqual(
    names("src threads readonly givens exercise feedback panels theme storage-key"),
  );
});
