import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/fixtures.js";
import { VALID_LINE } from "./support/grids.js";
import { coursePage, otherSite, withFrame } from "./support/hosts.js";
import { closeDialog, holdBack, partsOf, puzzleText } from "./support/validator.js";

// These are formats that users have stored. They may be added to, never changed.
test("links of every version open", async ({ page }) => {
  const ui = partsOf(page);
  const four = "12\t2\t3\t4\n3\t4\t1\t2\n2\t1\t4\t3\n4\t3\t2\t0\n";
  for (const [fragment, text] of [
    [`.${VALID_LINE.slice(1)}`, puzzleText([1, 1, 0])],
    [`v=1&box=3x3&cells=${VALID_LINE}`, puzzleText()],
    ["v=1&text=%3Cb%3Enot+a%09grid", "<b>not a\tgrid"],
    ["v=1&threads=11&readonly&box=2x2&cells=12-2-3-4-3-4-1-2-2-1-4-3-4-3-2-0", four],
  ]) {
    await page.goto(`#${fragment}`);
    await expect(ui.text).toHaveValue(text);
  }
  await expect(ui.mode).toContainText("6 threads");
  await expect(ui.text).not.toBeEditable();

  await page.goto(`#v=1&box=3x2&cells=${"123456".repeat(6)}`);
  await expect(ui.region("Subgrid 1")).toContainText("three 1s, three 2s");
  await page.goto(`#v=1&box=3x2&text=${"654321%0A".repeat(6)}`);
  await expect(ui.region("Subgrid 1")).toContainText("three 5s, three 6s");
});

test("a draft of version 1 opens", async ({ page }) => {
  await page.goto("blank.html");
  await page.evaluate((text) => {
    const draft = { version: 1, link: "", text, edits: [[80, 7]], threads: 11 };
    localStorage.setItem("sudoku27 draft /", JSON.stringify(draft));
  }, puzzleText());
  await page.goto("");
  await expect(partsOf(page).text).toHaveValue(puzzleText([9, 9, 7]));
  await expect(partsOf(page).mode).toContainText("11 threads");
});

test("a damaged link says so", async ({ page }) => {
  await page.goto(`#v=1&box=3x3&cells=${VALID_LINE.slice(1)}`);
  await expect(partsOf(page).verdict).toContainText("part of it is missing");
  await page.goto("#v=9");
  await expect(partsOf(page).verdict).toContainText("newer version");
});

test("what was typed survives a reload, and a link that is only looked at", async ({
  page,
  context,
}) => {
  const release = await holdBack(context, "**/*.wasm");
  const ui = partsOf(page);
  await page.goto(`#${VALID_LINE}`);
  await ui.cell(1, 1).press("Delete");
  await page.reload();
  release();
  await expect(ui.text).toHaveValue(puzzleText([1, 1, 0]));

  await ui.text.fill("half a\tthought");
  await page.goto(`#${VALID_LINE}`);
  await expect(ui.text).toHaveValue(puzzleText());
  await page.goto("");
  await expect(ui.text).toHaveValue("half a\tthought");
});

test("the link, the frame and the tag each show the current puzzle", async ({ page, host }) => {
  const site = await host({ headers: { "Access-Control-Allow-Origin": "*" } });
  const puzzle = puzzleText([4, 3, 7], [1, 1, 0]);
  const ui = partsOf(page);
  const snippet = (name) => page.getByRole("textbox", { name, exact: true }).inputValue();
  await page.goto(site.url);
  await ui.text.fill(puzzle);
  await expect(ui.verdict).toContainText("Invalid");
  await ui.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("only on this computer");
  const link = await snippet("Link");
  await closeDialog(page);
  await ui.button("Embed").click();
  const [frame, tag] = [await snippet("Frame"), await snippet("Tag")];
  await expect(page.getByRole("dialog")).toContainText(/only on this computer.*CORS/s);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const course = await host({
    pages: { "frame.html": coursePage(frame), "tag.html": coursePage(tag) },
  });
  await page.goto(`${otherSite(course.url)}frame.html`);
  await expect(partsOf(page.frameLocator("iframe")).text).toHaveValue(puzzle);
  await expect(partsOf(page.frameLocator("iframe")).verdict).toContainText("Invalid");
  const overflow = () => document.documentElement.scrollHeight - innerHeight;
  expect(await page.frames()[1].evaluate(overflow)).toBe(0);

  await page.goto(`${otherSite(course.url)}tag.html`);
  await expect(ui.text).toHaveValue(puzzle.trimEnd());
  await page.goto(otherSite(link));
  await expect(ui.text).toHaveValue(puzzle);
});

test("a published site's dialog has no warning about its address", async ({ page, baseURL }) => {
  const published = "https://sudoku.test/";
  await page.context().route(`${published}**`, async (route) => {
    const response = await route.fetch({ url: route.request().url().replace(published, baseURL) });
    await route.fulfill({ response });
  });
  await page.goto(published);
  await partsOf(page).button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("Nothing is uploaded");
  await expect(page.getByRole("dialog")).not.toContainText("only on this computer");
});

test("each frame keeps its own edits when the course page reloads", async ({ page, host }) => {
  const site = await host();
  const frames = [VALID_LINE, `0${VALID_LINE.slice(1)}`].map((line) =>
    withFrame(`${site.url}embed.html#${line}`),
  );
  const course = await host({ pages: { "course.html": frames.join("") } });
  await page.goto(`${course.url}course.html`);
  const [first, second] = [0, 1].map((place) =>
    partsOf(page.locator("iframe").nth(place).contentFrame()),
  );
  await first.cell(9, 9).press("Delete");
  await expect(first.text).toHaveValue(puzzleText([9, 9, 0]));
  await page.reload();
  await expect(first.text).toHaveValue(puzzleText([9, 9, 0]));
  await second.text.scrollIntoViewIfNeeded();
  await expect(second.text).toHaveValue(puzzleText([1, 1, 0]));
});
