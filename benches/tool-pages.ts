/** How many workers each tool page starts for its main job. A test holds it to its budget. */

import type { Page } from "@playwright/test";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

export const TOOL_PAGES: Record<string, (page: Page) => Promise<void>> = {
  async "puzzles.html#v=1&count=3000&box=3x3&solutions=one&symmetry=none&seed=1"(page) {
    await page.getByText("3,000 puzzles").waitFor();
    await Promise.all([page.waitForEvent("download"), press(page, "One line")]);
  },
  async "play.html"(page) {
    await page.getByRole("heading", { name: "Easy" }).waitFor();
    await press(page, "Hint");
    await page.getByRole("button", { name: "More" }).waitFor();
  },
  async "search.html"(page) {
    await press(page, "Step");
    await page.getByLabel("Budget of assignments").selectOption("10000");
    await press(page, "Compare");
    await page.getByRole("button", { name: "Download CSV" }).waitFor();
  },
  async "magic.html"(page) {
    await page.getByText("Start from seed").waitFor();
    await press(page, "Solve");
    await page
      .getByRole("button", { name: /Replay/ })
      .nth(2)
      .waitFor();
  },
  async "course.html"(page) {
    await page.getByRole("button", { name: "Download run-tests.sh" }).waitFor();
    await page.getByLabel("Your program's output").fill("Sudoku Puzzle: valid");
    await page.locator(".outcome").waitFor();
  },
};

/** Every worker that was started counts, also one that has ended. */
export async function workersStarted(page: Page, site: string, path: string): Promise<number> {
  let workers = 0;
  const count = (): number => workers++;
  page.on("worker", count);
  await page.goto(site + path);
  await TOOL_PAGES[path]?.(page);
  page.off("worker", count);
  return workers;
}
