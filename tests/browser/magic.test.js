import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, openEngine, test } from "./support/fixtures.js";
import { PROJECT } from "./support/host.js";

const PINNED = readFileSync(`${PROJECT}tests/fixtures/magic-runs.txt`, "utf8").trim().split("\n");

for (const mode of ["shared-memory", "single-thread"]) {
  test(`${mode}: a seed gives the command's run, and a run can be aborted`, async ({ page }) => {
    await openEngine(page, { mode });
    for (const [flags, pinned] of PINNED.map((line) => line.split(" => "))) {
      const options = Object.fromEntries(
        [...flags.matchAll(/--(\S+) (\S+)/g)].map(([, name, value]) => [
          name.replace(/-(.)/, (_, letter) => letter.toUpperCase()),
          Number(value) || value,
        ]),
      );
      const found = await page.evaluate(async (options) => {
        const start = await engine.generateMagic(options);
        const { evaluations, cells, moves } = await engine.solveMagic(start.cells, options);
        return `${evaluations} [${cells}] ${moves.map((move) => move[0]).join("")}`;
      }, options);
      expect(found).toBe(pinned);
    }
    const aborted = await page.evaluate(async () => {
      const [stop, told] = [new AbortController(), []];
      const { cells } = await engine.generateMagic({ order: 7, seed: 1 });
      const onGeneration = ({ generation }) => told.push(generation) === 3 && stop.abort("enough");
      const run = engine.solveMagic(cells, { method: "random", signal: stop.signal, onGeneration });
      return [await run.catch(String), told];
    });
    expect(aborted).toEqual(["enough", [0, 1, 2]]);
  });
}

test("wrong boards and options are refused in words", async ({ page }) => {
  await openEngine(page, { mode: "single-thread" });
  const errors = await page.evaluate(() =>
    Promise.all(
      [
        engine.generateMagic({ order: 4 }),
        engine.solveMagic([1, 2, 3, 4, 5, 6, 7, 8, 8]),
        engine.solveMagic([1.5]),
        engine.solveMagic(null),
        engine.solveMagic("123456789", { mutationRate: "high" }),
      ].map((call) => call.catch(({ code, message }) => `${code}: ${message}`)),
    ),
  );
  expect(errors).toEqual([
    "bad-option: The order must be odd (3, 5 or 7), and 4 is even.",
    "bad-cell: Cell 9: 8 is repeated, and 9 is missing.",
    'bad-cell: Cell 1: "1.5" is not a number of the board.',
    "bad-argument: Expected a board's numbers or its text, not null.",
    'bad-option: mutationRate must be a number from 0 to 1, not "high".',
  ]);
});

async function open(page) {
  await page.goto("magic.html");
  await expect(page.locator(".tile")).toHaveCount(9);
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const type = async (text) => {
    await page.getByLabel("Or type one").fill(text);
    await press("Use it");
  };
  return { press, type, tiles: page.locator(".tile") };
}

test("a typed start is checked, played by key and tap, solved and replayed", async ({ page }) => {
  const { press, type, tiles } = await open(page);
  await type("698713255");
  await expect(page.getByRole("alert")).toContainText("5 is repeated");
  await expect(page.getByLabel("Or type one")).toHaveValue("698713255");
  await type("698713254");
  await expect(tiles).toHaveText([..."698713254"]);
  await page.getByRole("application").press("ArrowUp");
  await page.keyboard.press("ArrowDown");
  await tiles.getByText("5").click();
  await expect(page.getByText("Magic! Every line sums to 15.")).toBeVisible();
  await press("Back");
  await expect(tiles).toHaveText([..."618793254"]);

  await press("Solve");
  await expect(page.getByRole("row", { name: "Shortest" }).getByRole("cell").first()).toHaveText(
    "2",
  );
  await press("Replay Shortest");
  await expect(page.getByText("Move 2 of 2")).toBeVisible();
  await expect(tiles).toHaveText([..."618753294"]);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  }
});

test("the page's defaults are the engine's, and it can give up or be cancelled", async ({
  page,
}) => {
  const { press, tiles } = await open(page);
  await page.getByLabel("Seed of the start").fill("2");
  await page.getByLabel("Size").selectOption("5×5");
  await expect(tiles).toHaveCount(25);
  await page.getByLabel("Seed of the run").fill("2");
  await press("Solve");
  const [, evaluations, cells] = PINNED.join("\n").match(/^--order 5 --seed 2 => (\d+) \[(.*)\]/m);
  await expect(tiles).toHaveText(cells.split(","));
  await expect(
    page.getByText(`after ${Number(evaluations).toLocaleString("en")} eval`),
  ).toBeVisible();
  await expect(page.getByRole("row", { name: "Random" })).toContainText("gave up");

  await page
    .getByLabel("Fitness", { exact: false })
    .and(page.locator("select"))
    .selectOption("Line sums");
  await page.getByLabel("Most evaluations").fill("1000000000");
  await press("Solve");
  await expect(page.getByRole("img", { name: "The best fitness" })).toBeVisible();
  await press("Cancel");
  await page.getByLabel("Most evaluations").fill("100");
  await press("Solve");
  await expect(page.getByText("Gave up after 100 evaluations")).toBeVisible();
});
