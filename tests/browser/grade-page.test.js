import AxeBuilder from "@axe-core/playwright";
import { open } from "./support/batch.js";
import { downloadOf, openFiles } from "./support/files.js";
import { expect, test } from "./support/fixtures.js";
import { solvedGrid } from "./support/grids.js";
import { pictureOf, printOf } from "./support/paper.js";

const EASY = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const DIABOLICAL =
  "100007090030020008009600500005300900010080002600004000300000010040000007007000300";

test.use({ colorScheme: "dark" });

test("a puzzle's grade follows its clues, and it prints and saves without the interface", async ({
  page,
  baseURL,
}) => {
  const ui = await open(page, `./#${EASY}`);
  const grade = page.getByRole("group", { name: "Grade" });
  await grade.getByText("Easy, rated 1.2").click();
  await expect(grade.getByRole("definition")).toHaveText([
    "Hidden single",
    "30",
    "Rotational",
    /Any one of 22/,
  ]);
  await expect(grade.getByRole("link")).toHaveAttribute("href", `${baseURL}play.html#${EASY}`);
  await grade.getByText("The path, in 51 steps").click();
  await expect(grade.getByRole("listitem")).toHaveCount(51);
  await ui.button("Mark on the grid").click();
  const spares = page.locator('[part="grid"] [data-look~=differs] input');
  await expect(spares).toHaveCount(22);
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .include({ fromShadowDom: ["sudoku-validator", ".grade"] });
  expect((await axe.analyze()).violations).toEqual([]);
  expect(await printOf(page, ".printed", { format: "Letter" })).toEqual({
    pages: 1,
    texts: [EASY.replaceAll("0", "")],
  });

  await spares.first().press("Delete");
  await expect(grade.getByRole("definition").nth(1)).toHaveText("29");
  await expect(spares).toHaveCount(0);
  await ui.cell(1, 3).press("1");
  await expect(ui.verdict).toContainText("no solution");
  await expect(grade).toHaveCount(0);
  await ui.button("Undo").click();
  await ui.button("Lock").click();
  await ui.cell(1, 3).press("4");
  await expect(ui.verdict).toContainText("can still be solved");
  await expect(grade).toContainText("29 givens");

  const large = solvedGrid(5, 5);
  await ui.button("Unlock").click();
  await ui.text.fill(JSON.stringify(large));
  await expect(ui.verdict).toContainText("1 to 25");
  await expect(grade).toHaveCount(0);
  expect((await printOf(page, ".printed")).pages).toBe(1);
  await ui.button("Save as").click();
  const [name, picture] = await downloadOf(ui.button("SVG"));
  expect(name).toBe("SudokuPuzzle.svg");
  expect(await pictureOf(page, picture)).toEqual({ digits: large.cells, fill: "rgb(0, 0, 0)" });

  await openFiles(page, {
    "set.txt": [EASY, EASY.slice(1), DIABOLICAL, "0".repeat(81)].join("\n"),
  });
  await ui.button("Grade all").click();
  await expect(ui.rows).toHaveText([/Easy\s+1\.2/, /Unreadable/, /Diabolical/, /Many/]);
  await expect(ui.verdict).toContainText("Line 2");
  await printOf(page, ".printed");
  await page.emulateMedia({ media: "print" });
  await expect(ui.verdict).toBeHidden();
  await page.emulateMedia({ media: null });
  await ui.filter("Diabolical 1").check();
  await ui.rows.first().click();
  await expect(grade).toContainText("Diabolical");
  expect((await printOf(page, ".printed", { format: "Letter" })).pages).toBe(1);
  expect(await downloadOf(ui.button("Download CSV"))).toEqual([
    "SudokuGrades.csv",
    expect.stringMatching(/set\.txt,1,easy,'?1\.2\r?\n.*\r?\nset\.txt,3,diabolical,/),
  ]);
});
