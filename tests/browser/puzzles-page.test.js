import AxeBuilder from "@axe-core/playwright";
import { downloadOf } from "./support/files.js";
import { expect, openEngine, test } from "./support/fixtures.js";
import { partsOf } from "./support/validator.js";

// Users have stored links of this form. It may be added to, never changed.
const link = ({ count = 3, box = "3x3", solutions = "one", symmetry = "none", seed = 7 } = {}) =>
  `puzzles.html#v=1&count=${count}&box=${box}&solutions=${solutions}&symmetry=${symmetry}&seed=${seed}`;

async function open(page, url) {
  await page.goto(url);
  const { button, verdict: status } = partsOf(page);
  return { button, status, puzzles: page.getByRole("listitem") };
}

test("a link gives the engine's puzzles, and each layout reads back", async ({ page }) => {
  const ui = await open(page, link({ symmetry: "mirror" }));
  await expect(ui.status).toContainText(/3 puzzles with one solution.*seed 7/s);
  const files = [];
  for (const layout of ["Tabs", "CSV", "One line", "Framed", "JSON"]) {
    files.push((await downloadOf(ui.button(layout)))[1]);
  }
  await openEngine(page);
  const [expected, ...read] = await page.evaluate(async (files) => {
    const { puzzles } = await engine.generate({ count: 3, seed: 7, symmetry: "mirror" });
    const parsed = await Promise.all(files.map((file) => engine.parse(file)));
    return [puzzles, ...parsed.map((each) => each.puzzles.map(({ grid }) => grid))];
  }, files);
  expect(read).toEqual(files.map(() => expected));
  expect(JSON.parse(files[4])).toEqual(expected);
});

test("the form's choices reach the address and the validator", async ({ page, context }) => {
  const ui = await open(page, "puzzles.html");
  await expect(ui.puzzles).toHaveCount(12);
  await expect(page).toHaveURL(/seed=\d+$/);
  await page.getByLabel("How many").fill("2");
  await page.getByLabel("Size").selectOption("6×6");
  await page.getByLabel("Boxes").selectOption("3×2");
  await page.getByRole("radio", { name: "Many" }).check();
  await page.getByLabel("Seed").fill("41");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(link({ count: 2, box: "3x2", solutions: "many", seed: 41 }));
  await expect(page.getByText("Only Framed and JSON")).toBeVisible();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  }
  const [tab] = await Promise.all([
    context.waitForEvent("page"),
    ui.puzzles.getByRole("link").last().click(),
  ]);
  await expect(partsOf(tab).verdict).toContainText("many solutions");

  await ui.button("New seed").click();
  await expect(page).not.toHaveURL(/seed=41$/);
});

test("10,000 puzzles are shown a page at a time, and more are printed", async ({ page }) => {
  const ui = await open(page, link({ count: 10_000, box: "2x2" }));
  await expect(ui.puzzles).toHaveCount(12);
  const printed = await page.evaluate(() => {
    dispatchEvent(new Event("beforeprint"));
    const { length } = document.querySelector("sudoku-puzzles").shadowRoot.querySelectorAll("li");
    dispatchEvent(new Event("afterprint"));
    return length;
  });
  expect(printed).toBe(600);
  await page.getByLabel("Page").fill("9999");
  await page.keyboard.press("Enter");
  await expect(ui.puzzles.last()).toContainText("Puzzle 10,000");
  expect((await downloadOf(ui.button("One line")))[1].match(/\n/g)).toHaveLength(10_000);
});

test("a run can be cancelled, a bad count is refused, and a large size says that it is not minimal", async ({
  page,
}) => {
  const ui = await open(page, link({ count: 100_000, box: "5x5" }));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await ui.button("Cancel").click();
  await page.getByLabel("How many").fill("100001");
  await ui.button("Generate").click();
  await expect(page.getByLabel("How many")).toBeFocused();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await page.getByLabel("How many").fill("1");
  await ui.button("Generate").click();
  await expect(page.getByText("may not be minimal")).toBeVisible();
});

test("a damaged link says what is wrong, and makes nothing", async ({ page }) => {
  for (const [url, why] of [
    [link({ count: 0 }), '"count"'],
    [link({ box: "7x7" }), '"box"'],
    [link({ solutions: "constructor" }), '"solutions"'],
    [link({ seed: 2 ** 32 }), '"seed"'],
    ["puzzles.html#v=3", "newer version"],
  ]) {
    const ui = await open(page, url);
    await expect(page.getByRole("alert")).toContainText(why);
    await expect(ui.puzzles).toHaveCount(0);
  }
});
