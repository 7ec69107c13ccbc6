import { expect, test } from "./support/fixtures.js";
import { expectAccessible, expectLine, PHONE } from "./support/newspaper.js";
import { partsOf } from "./support/validator.js";

test.use(PHONE);

/** The editor's parts, and a finger to use them with. */
async function editorOn(page) {
  const dialog = page.getByRole("dialog", { name: "Rules" });
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const press = (name) => dialog.getByRole("button", { name, exact: true }).tap();
  return {
    dialog,
    press,
    words: dialog.getByRole("status"),
    question: page.getByRole("alertdialog"),
    tab: (name) => dialog.getByRole("radio", { name }).tap(),
    /** One cell is a tap. */
    async drag(...cells) {
      for (const [order, cell] of cells.entries()) {
        const { x, y, width } = await dialog.locator(`[data-cell="${cell}"]`).boundingBox();
        await touch(order ? "touchMove" : "touchStart", { x: x + width / 2, y: y + width / 2 });
      }
      await touch("touchEnd");
    },
    async sum(sum) {
      for (const digit of `${sum}`) await press(digit);
    },
  };
}

test("a killer and a jigsaw are entered by touch, judged, and kept over a reload", async ({
  page,
}) => {
  await page.goto("./");
  const ui = partsOf(page);
  const { dialog, press, words, question, tab, drag, sum } = await editorOn(page);
  const answer = (name) => question.getByRole("button", { name }).tap();
  const cell = (index) => page.locator('[part="grid"] input').nth(index);
  const begin = async (size) => {
    await ui.button("Rules…").tap();
    await dialog.getByLabel("Size").selectOption(size);
  };
  const fill = async (line) => {
    await expect(dialog).toHaveCount(0);
    await expect(ui.verdict).toContainText(`${line.length} empty cells`);
    await cell(0).tap();
    await page.keyboard.type(line);
  };

  await expect(ui.verdict).toContainText("Sudoku");
  await ui.button("Clear").tap();
  await begin("4");
  await tab("Cages");
  await drag(0, 1);
  await sum(3);
  // The 2 alone is not taken for the sum, and neither is the 3 after it.
  await drag(2, 3);
  await sum(23);
  await expect(words).toContainText("2 cells can make 3 to 7, not 23");
  await drag(7);
  await sum(9);
  await drag(4, 8);
  await sum(5);
  await drag(5, 6);
  await sum(6);
  await drag(9, 11);
  await sum(8);
  await expect(words).toContainText("Total 31 of 40. Not caged: 4 cells.");
  await drag(12, 15);
  await sum(10);
  await expectAccessible(page);
  await press("Done");
  await expect(question).toContainText("The sums add up to 41, not 40.");
  await answer("Yes, use it");
  await fill("1234341221434321");
  await expect(ui.verdict).toContainText("Cage at r2c2: adds up to 5, not 6");

  await ui.button("Rules…").tap();
  await tab("Cages");
  await drag(6);
  await press("Delete");
  await page.keyboard.press("Escape");
  await answer("Keep editing");
  await press("Undo");
  await sum(5);
  await press("Done");
  await expect(ui.verdict).toContainText("all 6 rules are kept");

  // The old cages go with the old size.
  await ui.button("Clear").tap();
  await begin("5");
  await expect(words).toContainText("What was drawn does not fit this size.");
  await dialog.getByRole("checkbox", { name: "Diagonals" }).tap();
  await tab("Regions");
  // The finger overshoots a full region, and then takes a wrong cell.
  await drag(0, 2, 7, 6, 5);
  await drag(3, 4, 9, 8);
  await drag(14);
  await drag(14);
  await press("Done");
  await expect(question).toContainText(/Region 2 has 4 of its 5 cells.\s*Regions 3, 4, 5 are not/);
  await expect(question.getByRole("button")).toHaveText(["Keep editing"]);
  await answer("Keep editing");
  await drag(13);
  const scrolled = await page.evaluate(() => scrollY);
  await drag(17, 12, 10, 5);
  await drag(16, 15, 20, 22);
  await expect(words).toContainText("All 5 regions are finished.");
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  await press("Done");
  const jigsaw = "1234534512512342345145123";
  await fill(jigsaw);
  await expect(ui.verdict).toContainText("all 7 rules are kept");

  await page.reload();
  await expectLine(page, jigsaw);
  await expect(ui.verdict).toContainText("all 7 rules are kept");
  await cell(12).press("1");
  await expect(ui.verdict).toContainText("3 of 7 rules are broken");
});
