import { expect, openEngine, test } from "./support/fixtures.js";

const EASY = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

for (const mode of ["shared-memory", "single-thread"]) {
  test(`search counts, hands over its steps and waits for onSteps: ${mode}`, async ({ page }) => {
    await openEngine(page, { mode });
    const found = await page.evaluate(async (puzzle) => {
      const plain = { mrv: false, degree: false, lcv: false, inference: "none" };
      const batches = [];
      let [waiting, overlapped] = [false, false];
      const traced = await engine.search(puzzle, {
        ...plain,
        async onSteps(steps) {
          overlapped ||= waiting;
          waiting = true;
          await new Promise((resume) => setTimeout(resume, 5));
          batches.push(steps);
          waiting = false;
        },
      });
      const steps = batches.flat();
      const stop = new AbortController();
      const stall = () => new Promise(() => stop.abort("stopped"));
      return {
        traced,
        overlapped,
        longest: Math.max(...batches.map((batch) => batch.length)),
        assigned: steps.filter(({ kind }) => kind === "assign").length,
        ends: [steps[0].domains.slice(0, 3), steps[1], steps.at(-1)],
        aborted: await engine.search(puzzle, { signal: stop.signal, onSteps: stall }).catch(String),
        best: await engine.search(puzzle),
        short: await engine.search(puzzle, { maxAssignments: 5 }),
        refused: await engine.search(puzzle, { inference: "ac4" }).catch(({ code }) => code),
      };
    }, EASY);
    expect(found).toMatchObject({
      traced: { status: "solved", assignments: 4208, backtracks: 4157, maxDepth: 51 },
      overlapped: false,
      longest: 2000,
      assigned: 4208,
      ends: [
        [[5], [3], [1, 2, 4]],
        { kind: "choose", cell: 2, depth: 1, remaining: 3, by: "order", values: [1, 2, 4] },
        { kind: "solved" },
      ],
      aborted: "stopped",
      best: { assignments: 51, backtracks: 0, solution: found.traced.solution },
      short: { status: "gave-up", assignments: 5 },
      refused: "bad-option",
    });
    expect(Object.keys(found.best).sort().join(" ")).toBe(
      "assignments backtracks constraintChecks maxDepth milliseconds solution status",
    );
  });
}
