// Variants on the board: played, saved, generated and printed.

import { peersOf } from "../../www/src/ui/board/variant/peers.ts";
import { downloadOf } from "./support/files.js";
import { expect, openEngine, test } from "./support/fixtures.js";
import { printOf } from "./support/paper.js";
import { playOf } from "./support/play.js";
import { expectAccessible } from "./support/presses.js";

const SHAPE = { version: 2, size: 4, boxRows: 2, boxColumns: 2 };

/** Only the cage settles its top half, as 1234 and 3412. */
const CAGED = {
  ...SHAPE,
  cells: [..."0000000021434321"].map(Number),
  rules: [
    { kind: "cage", cells: [0, 1], sum: 3 },
    { kind: "thermometer", cells: [2, 3] },
    { kind: "sandwich", cells: [0, 4, 8, 12], sum: 5 },
  ],
  about: { title: "<i>Tiny</i>", author: "Ada", prose: "Mind the <b>cage</b>." },
};

/** Released, so it must open for ever. */
const SAVED = {
  version: 2,
  box: "1x4",
  givens: "0034341221434321",
  rules: [{ kind: "no-boxes", cells: [...Array(16).keys()] }],
  about: { title: "Latin" },
  unchecked: ["fog"],
  level: "unchecked",
  cells: { 0: { value: 1 } },
  undo: [{ 0: {} }],
  redo: [],
  milliseconds: 1000,
  hints: 0,
  paused: false,
  solved: false,
  played: 1767225600000,
};

const line = (kind, more) => ({ kind, cells: [0, 1, 2], ...more });
const pair = (kind, more) => ({ kind, cells: [4, 5], ...more });
const WHOLE =
  "disjoint-groups anti-knight anti-king non-consecutive all-white-dots all-black-dots all-xv";
const EVERY_KIND = [
  ...WHOLE.split(" ").map((kind) => ({ kind })),
  ..."extra-region cage arrow thermometer whisper renban palindrome between region-sum minimum maximum odd even"
    .split(" ")
    .map((kind) => line(kind)),
  ...["white-dot", "black-dot", "clone"].map((kind) => pair(kind)),
  line("sum", { sum: 6 }),
  line("candidates", { values: [1, 2] }),
  pair("xv", { sum: 5 }),
  { kind: "diagonal", cells: [0, 5, 10, 15] },
  { kind: "quadruple", cells: [0, 1, 4, 5], values: [1, 2] },
  { kind: "little-killer", cells: [1, 6, 11], sum: 7 },
  { kind: "sandwich", cells: [0, 1, 2, 3], sum: 5 },
  { kind: "x-sum", cells: [0, 1, 2, 3], sum: 10 },
];

test("a variant is played from a paste to the end, through its link and its saved game", async ({
  page,
}) => {
  const ui = playOf(page);
  const enter = async (row, column, digit) => {
    await ui.cell(row, column).click();
    await page.keyboard.press(digit);
  };
  await page.goto("play.html");
  await ui.button("New").click();
  await page.getByLabel("Your puzzle").fill(JSON.stringify(CAGED));
  await ui.button("Play").click();
  await expect(ui.title).toHaveText("<i>Tiny</i> · 4×4");
  await expect(ui.messages).toContainText(
    /Mind the <b>cage<\/b>.*Set by Ada.*thermometer.*cage.*Sandwich/s,
  );
  await expect(ui.cell(1, 1)).toHaveAccessibleName(/cage of 2 cells at r1c1, sum 3; sandwich 5/);
  await enter(1, 1, "3");
  await enter(1, 2, "4");
  await expect(ui.messages).toContainText("Cage at r1c1: adds up to 7, not 3");
  await expect(ui.cell(1, 2)).toHaveAttribute("aria-invalid", "true");
  await expectAccessible(page);

  await page.reload();
  await expect(ui.cell(1, 2)).toHaveValue("4");
  await ui.button("Hint").click();
  await expect(ui.messages).toContainText("r1c1 and r1c2 are wrong");
  await ui.button("Apply").click();
  await ui.button("Hint").click();
  await ui.cell(2, 4).click();
  await ui.button("Reveal").click();
  await expect(ui.cell(2, 4)).toHaveValue("2");
  for (const [at, digit] of [..."1234341"].entries())
    await enter((at >> 2) + 1, (at % 4) + 1, digit);
  await expect(ui.messages).toContainText(/Solved.*2 hints.*12 regions and 3 rules are valid/s);

  await page.evaluate(
    (game) => localStorage.setItem("sudoku27 play / game old", game),
    JSON.stringify(SAVED),
  );
  await ui.button("Games").click();
  await ui.games.getByRole("button", { name: /^Latin · 4×4 · Not fully checked/ }).click();
  await ui.button("Hint").click();
  await expect(ui.messages).toContainText("not checked, so it has no hints");
  await enter(1, 2, "2");
  await expect(ui.messages).toContainText(/Full, with no fault found.*Not checked: fog/s);
  await expect(ui.messages).not.toContainText("Solved");

  await ui.button("New").click();
  await ui.button("Diagonal").click();
  await expect(ui.title).toHaveText("Diagonal");
  await ui.button("Fill").click();
  const falling = await ui.board
    .getByRole("textbox", { name: /falling diagonal/ })
    .evaluateAll((cells) =>
      cells.map(({ value, ariaLabel }) => [value, ariaLabel.match(/marks ([\d, ]+)/)?.[1] ?? ""]),
    );
  const marks = falling.map(([, marks]) => marks).join();
  expect(falling).toHaveLength(9);
  expect(marks).toMatch(/\d/);
  expect(falling.filter(([value]) => value && marks.includes(value))).toEqual([]);
});

test("the cells that light up together are those that may not repeat", async ({ page }) => {
  const cells = Array(16).fill(0);
  const regions = [
    [4, 0, 1, 2],
    [3, 7, 6, 5],
    [8, 9, 10, 12],
    [11, 13, 14, 15],
  ];
  const jigsaw = regions.map((cells) => ({ kind: "region", cells }));
  const whole = (kind) => ({ kind, cells: [...cells.keys()] });
  await openEngine(page, { mode: "single-thread" });
  for (const shape of [
    { boxRows: 1, boxColumns: 4, rules: [...jigsaw, whole("disjoint-groups")] },
    { boxRows: 2, boxColumns: 2, rules: [whole("disjoint-groups")] },
    { boxRows: 2, boxColumns: 2, rules: [whole("anti-king"), whole("anti-knight")] },
  ]) {
    const grid = { size: 4, cells, ...shape };
    const clashing = await page.evaluate(async (grid) => {
      const clashing = grid.cells.map(() => []);
      for (let pair = 0; pair < 256; pair++) {
        const [one, other] = [pair >> 4, pair % 16];
        const cells = grid.cells.with(one, 1).with(other, 1);
        const { verdict } = await engine.validate({ ...grid, cells });
        if (verdict === "invalid") clashing[one].push(other);
      }
      return clashing;
    }, grid);
    expect(peersOf(grid)).toEqual(clashing.map((others) => new Set(others)));
  }
});

test("a variant is hidden while its drawings cannot be loaded", async ({ page }) => {
  await page.route("**/variant-*.js", (route) => route.abort());
  await page.goto(`play.html#${encodeURIComponent(JSON.stringify(CAGED))}`);
  const { board } = playOf(page);
  await expect(board).toContainText("Reload to see the rules");
  await expect(board.locator(".board-box-lines")).toHaveCount(0);
});

test("variants are generated, printed and saved, and their links bring them back", async ({
  page,
}) => {
  const button = (name) => page.getByRole("button", { name, exact: true });
  await page.goto(
    "puzzles.html#v=2&variant=killer&count=2&box=2x3&solutions=one&symmetry=none&seed=7",
  );
  await expect(page.getByRole("status")).toContainText(/2 puzzles.*killer.*seed 7/s);
  await expect(button("CSV")).toHaveCount(0);
  const killers = JSON.parse((await downloadOf(button("JSON")))[1]);
  const [, picture] = await downloadOf(button("SVG of Puzzle 1"));
  for (const { sum } of killers[0].rules) expect(picture).toContain(`>${sum}</text>`);
  expect(picture).toMatch(/board-cage[^>]*stroke-dasharray.*dashed cage/s);

  const [, links] = await downloadOf(button("f-puzzles link"));
  expect(links).toMatch(/^(https:\S+\n){2}$/);

  const own = [killers[0], CAGED, { ...SHAPE, cells: Array(16).fill(0), rules: EVERY_KIND }];
  await page.getByRole("radio", { name: "My own" }).check();
  await page.getByLabel("Your puzzles").fill(JSON.stringify(own));
  await button("Use this text").click();
  await expect(page).toHaveURL(/#v=2&own=variant:/);
  await page.reload();
  await expect(page.getByText("No solution, so no answer is printed: puzzle 3.")).toBeVisible();
  const legend = page.locator(".board-legend").last();
  await expect(legend.locator("li")).toHaveCount(EVERY_KIND.length);
  await expect(legend).not.toContainText("marked ?");
  expect(JSON.parse((await downloadOf(button("JSON")))[1]).slice(0, 2)).toEqual(own.slice(0, 2));
  const { pages, texts } = await printOf(page, ".printed-rules p");
  expect(pages).toBe(3);
  expect(texts).toEqual([
    expect.stringContaining("Puzzle 1. Digits in a dashed cage"),
    expect.stringContaining("Puzzle 2. “<i>Tiny</i>” by Ada. Mind the <b>cage</b>."),
    expect.stringContaining("Anti-knight"),
  ]);
});
