import AxeBuilder from "@axe-core/playwright";
import { downloadOf } from "./support/files.js";
import { expect, test } from "./support/fixtures.js";
import { partsOf } from "./support/validator.js";

const CLASSIC = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

async function open(page, puzzle) {
  await page.goto("search.html");
  const watch = page.getByRole("region", { name: "Watch" });
  const ui = {
    button: partsOf(page).button,
    now: watch.getByRole("status"),
    cells: watch.getByRole("cell"),
    counts: watch.getByRole("definition"),
    watch,
    async load(text) {
      await page.getByLabel("Paste a puzzle").fill(text);
      await ui.button("Load").click();
    },
    async finish() {
      await page.getByLabel("Steps a second").selectOption("Fastest");
      await ui.button("Run").click();
    },
  };
  await expect(ui.now).toContainText("Start");
  await ui.load(puzzle);
  await expect(page.getByText("Read as 9×9")).toBeVisible();
  return ui;
}

test("steps show domains and reasons, and step back restores them", async ({ page }) => {
  const ui = await open(page, CLASSIC);
  await page.getByRole("radio", { name: "Forward checking" }).check();
  for (const name of ["MRV", "Degree", "LCV"]) await page.getByRole("checkbox", { name }).uncheck();
  await expect(ui.cells.nth(2)).toHaveText("124");
  const before = await ui.cells.allTextContents();
  for (const words of ["Choose r1c3.", "Assign r1c3 = 1.", /Remove 1 from r\dc\d, since r1c3/]) {
    await ui.button("Step").click();
    await expect(ui.now).toContainText(words);
  }
  await expect(ui.watch).toContainText("r1c3 is the first empty cell in reading order.");
  await expect(ui.watch).toContainText("1 is the smallest untried of 1, 2, 4.");
  await expect(ui.watch.getByRole("deletion")).toHaveText("1");
  // The table is for screen readers. The picture must say the same.
  const drawn = await ui.watch.locator(".board text").allTextContents();
  expect(drawn.sort()).toEqual([...(await ui.cells.allTextContents()).join("")].sort());
  await expect(ui.watch.locator(".board-struck + text")).toHaveText("1");
  await expect(ui.watch.locator(".board-arrow")).toBeVisible();
  for (let step = 0; step < 3; step++) await ui.button("Step back").press("Enter");
  await expect(ui.cells).toHaveText(before);

  await ui.finish();
  await expect(ui.now).toContainText("Solved");
  expect((await ui.cells.allTextContents()).join("")).toMatch(/^534678912672195348\d{63}$/);
  // The page counts as it replays; the sentence has the engine's own counts.
  const [, assignments, backtracks] = await ui.counts.allTextContents();
  await expect(ui.now).toContainText(`${assignments} assignments and ${backtracks} backtracks`);
  await expect(ui.watch.getByText("×", { exact: true }).first()).toBeAttached();

  const cells = Array(16).fill(0);
  await ui.load(
    JSON.stringify({
      version: 2,
      size: 4,
      boxRows: 2,
      boxColumns: 2,
      cells,
      rules: [{ kind: "anti-king" }],
    }),
  );
  await expect(page.getByRole("alert")).toContainText("This is a variant");
  await ui.load("12x");
  await expect(page.getByRole("alert")).toContainText(/line 1/i);
  await expect(page.getByLabel("Paste a puzzle")).toHaveValue("12x");
  await page.getByLabel("Size").selectOption("4×4");
  await page.getByRole("radiogroup", { name: "Solutions" }).getByLabel("None").check();
  await ui.button("Generate").click();
  await expect(ui.cells).toHaveCount(16);
  await ui.finish();
  await expect(ui.now).toContainText("No solution");
  await ui.button("Compare").click();
  await expect(page.getByText("24 proved that it has no solution.")).toBeVisible();
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
});

test("Compare tells giving up from no solution, and history has an edge", async ({ page }) => {
  const ui = await open(page, CLASSIC);
  await page.getByLabel("Budget").selectOption("1,000");
  await ui.button("Compare").click();
  const [, csv] = await downloadOf(ui.button("Download CSV"));
  expect(csv.trim().split("\n")).toHaveLength(26);
  expect(csv).toContain("\nfast,,,,,solved,");
  expect(csv).toContain("\nbacktracking,true,true,true,ac3,solved,51,0,");
  expect(csv).toContain("\nbacktracking,false,false,false,none,gave-up,1000,");
  const compare = page.getByRole("region", { name: "Compare" });
  await expect(compare).not.toContainText(/no solution/i);

  const first = compare.locator("tbody tr").first();
  await ui.button("Assignments").click();
  await expect(first).toContainText(/Solved\s*51/);
  await ui.button("Assignments").click();
  await expect(first).toContainText(/Gave up\s*1,000/);
  await first.getByRole("button").click();
  await expect(page.getByRole("checkbox", { name: "MRV" })).not.toBeChecked();
  await ui.finish();
  await expect(ui.now).toContainText(/Gave up.*may still have a solution/);

  await page.getByLabel("Budget").selectOption("10,000");
  await ui.finish();
  await expect(ui.now).toContainText("Solved");
  const steps = Number((await ui.counts.first().textContent()).replaceAll(",", ""));
  await ui.button("Step back").evaluate((button) => {
    for (let step = 0; step < 10_010; step++) button.click();
  });
  await expect(ui.now).toContainText("only the last 10,000 steps are kept");
  await expect(ui.counts.first()).toHaveText((steps - 10_000).toLocaleString("en"));
});
