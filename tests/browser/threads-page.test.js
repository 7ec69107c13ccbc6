import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/fixtures.js";
import { PROJECT } from "./support/host.js";
import { partsOf } from "./support/validator.js";

async function open(page, url) {
  await page.goto(url);
  const ui = partsOf(page);
  await expect(ui.verdict).toContainText("Valid Sudoku");
  return { ...ui, fold: page.getByText("See the threads"), view: page.locator("sudoku-threads") };
}

/** Unfolds a table, and gives the cells of its body. */
async function rowsOf(view, title) {
  await view.getByText(title).click();
  return view
    .getByRole("table", { name: title })
    .evaluate(({ tBodies }) =>
      [...tBodies[0].rows].map(({ cells }) => [...cells].map((cell) => cell.textContent)),
    );
}

test("the threads load when asked for, show the run on screen, and are measured", async ({
  page,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const { fold, view, report, button } = await open(page, "./");
  expect(requests.join()).not.toContain("sudoku-threads");
  await fold.press("Enter");
  const [parent, ...workers] = await rowsOf(view, "The timeline as a table");
  expect(requests.join()).toContain("sudoku-threads");
  expect(parent[0]).toBe("Parent");
  expect(workers).toHaveLength(27);

  const step = Number(/steps of ([\d.]+) ms/.exec(await view.getByText("steps of").innerText())[1]);
  const printed = await report.textContent();
  for (const [name, id, ...times] of workers) {
    expect(printed).toContain(`${name.split(" ")[0]}: ${id}`);
    expect(
      Math.max(...times.map((time) => Math.abs(time / step - Math.round(time / step)))),
    ).toBeLessThan(1e-6);
  }

  await button("Run 100 times").click();
  await expect(view).toContainText(/one worker solved [\d,]+ puzzles in \d+ ms|reports one core/);
  await expect(view).toContainText(
    /100 runs of the plan for 27 threads finished in (\d+ different orders|the same order)/,
  );
  await expect(
    view.getByRole("heading", { name: "The finishing order (27 threads)" }),
  ).toBeVisible();
  await expect(view).toContainText(/one thread took .+, 11 took .+ms, and 27 took/);
  await expect(view.getByRole("listitem")).toContainText([
    /1 thread\s+median/,
    /11 threads/,
    /27 threads/,
  ]);

  await page.getByRole("radio", { name: "1", exact: true }).check();
  await expect(view).toContainText("join 1 worker.");
  await expect(view).toContainText("100 runs of the plan for 27 threads finished");
  expect(
    (await new AxeBuilder({ page }).include(".threads").setLegacyMode().analyze()).violations,
  ).toEqual([]);
  await button("Invalid").click();
  await expect(view).not.toContainText("100 runs of the plan for 27 threads finished");
});

test("the offline file with no workers says that it cannot show what threads do", async ({
  page,
}) => {
  await page.addInitScript(() => delete window.Worker);
  const { fold, view, button } = await open(
    page,
    `file://${PROJECT}dist/site/sudoku27-offline.html`,
  );
  await fold.click();
  await expect(view).toContainText("the parent did the work itself");
  await button("Run 100 times").click();
  await expect(view).toContainText(
    "All 100 runs of the plan for 27 threads finished in the same order.",
  );
  await expect(view).toContainText("cannot show what threads cost");
  await expect(view).toContainText("no gain to show");
  const places = await rowsOf(view, "The places as a table");
  expect(new Set(places.map(([, earliest]) => earliest)).size).toBe(27);
  expect(places.filter(([, earliest, , latest]) => earliest !== latest)).toEqual([]);
});
