import { readFileSync } from "node:fs";
import { expect, openEngine, test } from "./support/fixtures.js";
import { PROJECT } from "./support/host.js";

const GRADED = readFileSync(`${PROJECT}tests/fixtures/graded.tsv`, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"));

test("the engine grades as the command does, and its hints finish a puzzle", async ({ page }) => {
  await openEngine(page);
  const lines = GRADED.map(([puzzle]) => puzzle);
  const rows = await page.evaluate(async (text) => {
    const batch = await engine.batch(text, { job: "grade" });
    return (await batch.rows({ offset: 0, limit: 100 })).map(({ detail }) => detail);
  }, lines.join("\n"));
  expect(rows).toEqual(
    GRADED.map(([, rating, name]) => (name.startsWith("Above") ? `above ${rating}` : rating)),
  );

  const [puzzle, rating, technique] = GRADED.find(([, , name]) => name === "Nishio");
  const { grade, steps, last } = await page.evaluate(async (puzzle) => {
    const cells = [...puzzle].map((cell) => Number(cell) || 0);
    const candidates = cells.map(() => [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    const [grade, steps] = [await engine.grade(puzzle, { steps: true }), []];
    for (;;) {
      const last = await engine.hint(cells, { givens: new Blob([puzzle]), candidates });
      if (!last.step) return { grade, steps, last };
      steps.push(last.step);
      for (const { cell, value } of last.step.placements) cells[cell] = value;
      for (const { cell, value } of last.step.eliminations) {
        candidates[cell] = candidates[cell].filter((other) => other !== value);
      }
    }
  }, puzzle);
  expect(grade).toMatchObject({ rating: +rating, technique, difficulty: "diabolical", steps });
  expect(last).toEqual({ status: "solved", text: "The puzzle is solved." });

  const refusals = await page.evaluate(
    ([puzzle, hardest]) => {
      const stop = new AbortController();
      const calls = [
        engine.hint(".".repeat(81)),
        engine.grade("1...2...3...4..."),
        engine.hint(puzzle, { candidates: [[1]] }),
        engine.hint(puzzle, { candidates: "123" }),
        engine.generate({ difficulty: "evil" }),
        engine.generate({ difficulty: "easy", boxRows: 2 }),
        engine.grade(hardest, {
          steps: true,
          signal: stop.signal,
          onProgress: () => stop.abort({ code: "stopped" }),
        }),
      ];
      return Promise.all(calls.map((call) => call.catch(({ code }) => code)));
    },
    [puzzle, lines.at(-1)],
  );
  expect(refusals).toEqual([
    "not-unique",
    "not-classic",
    ...Array(4).fill("bad-option"),
    "stopped",
  ]);
});
