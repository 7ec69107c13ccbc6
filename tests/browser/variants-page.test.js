// Variants on the validator page, and in all that it hands out.

import { writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { downloadOf, openFiles } from "./support/files.js";
import { expect, test } from "./support/fixtures.js";
import { VALID_LINE } from "./support/grids.js";
import { coursePage } from "./support/hosts.js";
import { expectAccessible, expectLine, pasteInto } from "./support/newspaper.js";
import { closeDialog, holdBack, partsOf } from "./support/validator.js";

/** A 5×5 jigsaw with a cage and a setter's words. Users have stored such links, so it must keep opening. */
const JIGSAW_LINK =
  "#v=2&variant=eNqFkMEKwjAMhl9Fci7q3KZQRBBfQMSb7rBpdcWukXVl4ti7m3YD9eCkNORvviRNGjDyKYDHDDJ87LA2wAPvb1DZQpOk0EkoRd4hYFMWsojs1FunY6-6E_a6I2YsTBiUVgmX28BN6jNwKMVVooZ3VVcncjdp2W9qRoTnBqkg6kr9w-K-5zC26Jjvn53SqyDG2AL4_HM3cdLSvGmGtgLeQCUrRZuFZbbaSl3nQqjlJFtRamqrHEsKrbXrdi_ROHBf40hJLcxR42XkX8fQti_hfHq9";
const JIGSAW_CLUES = "1034004010500000305040023";
const JIGSAW_SOLUTION = "12345\n34512\n51234\n23451\n45123\n";

const FOUR = { size: 4, boxRows: 2, boxColumns: 2 };
const FOUR_SOLVED = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
const blankWithCage = (sum) => ({
  ...FOUR,
  cells: new Array(16).fill(0),
  rules: [{ kind: "cage", cells: [0, 1], sum }],
});

test("a killer keeps its rules through edits, pastes, Clear, saving and sharing", async ({
  page,
}) => {
  const ui = partsOf(page);
  await page.goto("");
  await expect(ui.verdict).toContainText("Valid Sudoku");
  const release = await holdBack(page.context(), "**/tools-*.wasm");
  await ui.button("Killer").click();
  await expect(ui.verdict).not.toContainText("Valid Sudoku");
  release();
  await expect(ui.verdict).toContainText(/81 empty cells.*34 rules.*one solution/);
  await expect(page.getByText("Grades are for classic Sudoku only.")).toBeVisible();
  await ui.button("Lock").click();
  await ui.cell(1, 5).press("3");
  await ui.cell(1, 6).press("8");
  await expect(ui.verdict).toContainText(/1 of 34 rules is broken.*r1c5: adds up to 11, not 12/);
  expect(await ui.cellNames('[aria-invalid="true"]')).toHaveLength(2);
  await ui.region("Cage at r1c5").hover();
  await expect(page.locator('[part~="cell"][data-look~="lit"]')).toHaveCount(2);
  await ui.button("Show my mistakes").click();
  await expect(ui.verdict).toContainText("1 entry is wrong");
  await page.getByRole("button", { name: /^Cages/ }).click();
  await expect(ui.region("Cage")).toHaveCount(34);
  await expectAccessible(page);

  await page.reload();
  await expect(ui.verdict).toContainText("adds up to 11");
  expect(await page.evaluate(() => JSON.parse(localStorage["sudoku27 draft /"]).version)).toBe(2);
  await pasteInto(ui.cell(1, 1), VALID_LINE);
  await expect(ui.verdict).toContainText(/Valid Sudoku.*all 34 rules.*the puzzle before/);
  await ui.button("Save as").click();
  await ui.button("Tabs").click();
  await expect(page.getByRole("alert")).toContainText("rules");
  const [, json] = await downloadOf(ui.button("JSON"));
  const [, fpuzzles] = await downloadOf(ui.button("f-puzzles link"));
  await ui.button("Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link.length).toBeLessThan(700);
  await closeDialog(page);

  await ui.button("Clear").click();
  await expect(ui.verdict).toContainText(/81 empty cells.*34 rules.*The rules stay/);
  await ui.button("Clear").click();
  await expect(ui.verdict).toContainText(/No puzzle yet.*The rules are gone/);
  for (const reopen of [
    () => openFiles(page, { "killer.json": json }),
    () => pasteInto(ui.cell(1, 1), fpuzzles),
    () => page.goto(link),
  ]) {
    await reopen();
    await expect(ui.verdict).toContainText("all 34 rules");
    await ui.button("Invalid").click();
    await expect(ui.verdict).toContainText(/3 of 27 regions break.*Checked as a classic grid/);
  }
  await ui.button("Apply those rules").click();
  await expect(ui.verdict).toContainText("3 of 27 regions and 1 of 34 rules");
});

test("what was not checked is never called valid, and a bad link never opens", async ({ page }) => {
  const ui = partsOf(page);
  await page.goto("");
  const rules = [{ kind: "cage", cells: [0, 1], sum: 3 }, { kind: "nabner" }];
  await ui.text.fill(JSON.stringify({ ...FOUR, cells: FOUR_SOLVED, rules }));
  await expect(ui.verdict).toContainText(/Could not check this.*nabner/);
  await ui.button("Check the rest").click();
  await expect(ui.verdict).toContainText(/^\s*No fault found.*Not checked: .*nabner/);
  await ui.cell(4, 4).press("Delete");
  await page.reload();
  await expect(ui.verdict).toContainText(/1 empty cell.*Not checked: .*nabner.*As far as/);
  await ui.button("Embed").click();
  await page.getByRole("radio", { name: "Solve it" }).check();
  await expect(page.getByRole("alert")).toContainText("never called valid");
  await closeDialog(page);

  const bomb = deflateSync(" ".repeat(20_000_000)).toString("base64url");
  for (const [fragment, words] of [
    [JIGSAW_LINK.slice(0, -2), "missing or changed"],
    [`#v=2&variant=${bomb}`, "too large"],
    [`#v=2&box=3x3&cells=${VALID_LINE}`, "missing or changed"],
  ]) {
    await page.goto(fragment);
    await expect(ui.verdict).toContainText(words);
  }
});

test("a jigsaw of a prime size becomes an exercise, as a tag and as a file", async ({
  page,
  host,
}, info) => {
  const ui = partsOf(page);
  const site = await host({ headers: { "Access-Control-Allow-Origin": "*" } });
  await page.goto(site.url + JIGSAW_LINK);
  await expect(page.getByRole("region", { name: "About" })).toContainText("<b>Pinwheel</b> by Ann");
  await expect(ui.region("Subgrid")).toHaveCount(0);
  await ui.button("Lock").click();
  await ui.button("Embed").click();
  const tag = await page.getByRole("textbox", { name: "Tag", exact: true }).inputValue();
  const [name, file] = await downloadOf(ui.button("Download the HTML file"));
  writeFileSync(info.outputPath(name), file);

  const course = await host({ pages: { "tag.html": coursePage(tag) } });
  for (const url of [`${course.url}tag.html`, `file://${info.outputPath(name)}`]) {
    await page.goto(url);
    await expectLine(page, JIGSAW_CLUES);
    await ui.cell(1, 2).press("5");
    await page.reload();
    await expect(ui.verdict).toContainText(/2 of 6 rules.*Region at r1c1: repeats 5/);
    await pasteInto(ui.cell(1, 2), JSON.stringify(blankWithCage(3)));
    await expect(ui.verdict).toContainText("another puzzle");
    await pasteInto(ui.cell(1, 2), JIGSAW_SOLUTION);
    await expect(ui.verdict).toContainText(/Valid Sudoku.*all 6 rules/);
  }
});

test("killers with no givens keep their work apart under one storage key", async ({ page }) => {
  const ui = partsOf(page);
  await page.goto("blank.html");
  const show = (value) =>
    page.evaluate(async (value) => {
      await import("./sudoku27.js");
      const element = document.createElement("sudoku-validator");
      document.body.replaceChildren(
        Object.assign(element, { exercise: true, storageKey: "week", value }),
      );
    }, value);
  await show(blankWithCage(3));
  await expect(ui.verdict).toContainText("16 empty cells");
  await ui.cell(1, 1).press("1");
  await expect(ui.verdict).toContainText("15 empty cells");
  await show(blankWithCage(7));
  await expect(ui.verdict).toContainText("16 empty cells");
  await pasteInto(ui.cell(1, 1), JSON.stringify(blankWithCage(3)));
  await expect(ui.verdict).toContainText("another puzzle");
  await show(blankWithCage(3));
  await expect(ui.verdict).toContainText("15 empty cells");
});
