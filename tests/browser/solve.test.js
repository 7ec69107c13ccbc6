import { readFileSync } from "node:fs";
import { launchFirefox } from "../../scripts/firefox.ts";
import { expect, openEngine, test } from "./support/fixtures.js";
import { seeded, solvedGrid, VALID_LINE } from "./support/grids.js";
import { PROJECT } from "./support/host.js";

const SPARSE_MANY =
  "001000000200000000003000000400000005005000600600000040007103000800000000009020000";
const SPARSE_NONE =
  "000005080000601043000000000010500000000106000300000005530000061000000004000000000";

/** The command's pinned cases, as options and lines. */
const PINNED = readFileSync(`${PROJECT}tests/fixtures/seeds.txt`, "utf8")
  .split("$ ")
  .slice(1)
  .map((text) => {
    const [command, ...lines] = text.trim().split("\n");
    const flags = Object.fromEntries(
      [...command.matchAll(/--(\w+) (\S+)/g)].map((match) => match.slice(1)),
    );
    const [boxRows, boxColumns] = (flags.box ?? "3x3").split("x").map(Number);
    const { solutions, symmetry, difficulty } = flags;
    const kind = { boxRows, boxColumns, solutions, symmetry, difficulty };
    return {
      options: { seed: +flags.seed, count: lines.length, ...kind },
      lines,
    };
  });

async function expectPinnedPuzzles(page) {
  for (const { options, lines } of PINNED) {
    const written = await page.evaluate(async (options) => {
      const { puzzles } = await engine.generate(options);
      return Promise.all(puzzles.map(async (grid) => (await engine.format(grid, "line")).trim()));
    }, options);
    expect(written).toEqual(lines);
  }
}

/** A 36×36 is hardest with about half of its values. This one takes hundreds of slices at least. */
const random = seeded(27);
const SLOW_GRID = { cells: solvedGrid(6, 6).cells.map((value) => (random(100) < 49 ? value : 0)) };

for (const mode of ["shared-memory", "single-thread"]) {
  test(`${mode}: solve, count, generate and a batch`, async ({ page }) => {
    await openEngine(page, { mode });
    const seen = await page.evaluate(
      async ([line, many, none]) => {
        const puzzles = [line.replaceAll("6", "."), many, none, `2${line.slice(1)}`];
        const solved = await Promise.all(puzzles.map((puzzle) => engine.solve(puzzle)));
        const batch = await engine.batch(
          `${puzzles.join("\n")}\n`.repeat(2) + `${puzzles[0]}\n`.repeat(900),
          { job: "solve" },
        );
        return {
          statuses: solved.map(({ status }) => status),
          fields: solved.map((result) => Object.keys(result).join()),
          solution: solved[0].solution.cells.join(""),
          first: (await engine.solve(many, { unique: false })).status,
          counts: [await engine.count(".".repeat(16)), await engine.count(many, { limit: 500 })],
          totals: batch.counts,
          row: (await batch.rows({ offset: 0, limit: 1 }))[0].detail,
          refused: await engine.generate({ seed: -1 }).catch((error) => error.code),
        };
      },
      [VALID_LINE, SPARSE_MANY, SPARSE_NONE],
    );
    expect(seen).toEqual({
      statuses: ["one", "many", "none", "none"],
      fields: ["solution", "solution,alternative", "conflict", "conflict"].map(
        (rest) => `status,milliseconds,${rest}`,
      ),
      solution: VALID_LINE,
      first: "at-least-one",
      counts: [
        { count: 288, exact: true },
        { count: 500, exact: false },
      ],
      totals: { one: 902, many: 2, "at-least-one": 0, none: 4, unreadable: 0 },
      row: VALID_LINE,
      refused: "bad-option",
    });
    await expectPinnedPuzzles(page);
  });

  test(`${mode}: a long solve reports progress, lets validate answer, and can be cancelled`, async ({
    page,
  }) => {
    await openEngine(page, { mode });
    const seen = await page.evaluate(
      async ([grid, line]) => {
        const controller = new AbortController();
        let reports = 0;
        const onProgress = async () => {
          if (++reports === 3) controller.abort((await engine.validate(line)).verdict);
        };
        const reason = await engine
          .solve(grid, { signal: controller.signal, onProgress })
          .catch((reason) => reason);
        return [reason, (await engine.solve(line)).status];
      },
      [SLOW_GRID, VALID_LINE],
    );
    expect(seen).toEqual(["valid", "one"]);
  });
}

test("Firefox makes the same puzzles from a seed", async ({ baseURL }) => {
  const firefox = await launchFirefox();
  try {
    const page = await firefox.newPage();
    await openEngine(page, { url: baseURL });
    await expectPinnedPuzzles(page);
  } finally {
    await firefox.close();
  }
});
