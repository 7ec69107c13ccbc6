import { readFileSync } from "node:fs";
import { expect, openEngine, test } from "./support/fixtures.js";
import { VALID } from "./support/grids.js";
import { PROJECT } from "./support/host.js";

for (const mode of ["shared-memory", "message-passing", "single-thread"]) {
  test(`${mode}: the product's report passes its check, and its timeline is in order`, async ({
    page,
  }) => {
    await openEngine(page, { mode });
    const { set, passed, wrong, validation } = await page.evaluate(async (text) => {
      const set = await engine.exercises({ seed: 2027 });
      const passed = [];
      for (const [index, { grid }] of set.exercises.entries()) {
        const { report } = await engine.validate(grid, { threads: [27, 11, 1][index % 3] });
        passed.push((await engine.checkReport(new Blob([report]), { puzzle: grid })).ok);
      }
      const validation = await engine.validate(text);
      const wrong = await engine.checkReport(validation.report, { puzzle: text.replace("6", "0") });
      return { set, passed, wrong, validation };
    }, VALID);

    const lines = set.exercises.map(
      ({ name, grid }) => `${name} ${grid.cells.map((v) => v.toString(16)).join("")}\n`,
    );
    expect(lines.join("")).toBe(
      readFileSync(`${PROJECT}tests/fixtures/exercises-2027.txt`, "utf8"),
    );
    expect(passed).toEqual(new Array(14).fill(true));
    expect(wrong.findings[0]).toMatchObject({ severity: "error", code: "wrong-grid", line: 1 });

    const { timeline, regions, threadsUsed } = validation;
    expect(new Set(timeline.threads.map(({ threadId }) => threadId))).toEqual(
      new Set(regions.map(({ threadId }) => threadId)),
    );
    expect([timeline.threads.length, timeline.resolution > 0]).toEqual([threadsUsed, true]);
    // Each thread's clock is coarsened on its own, and so is the moment that it counts from.
    const slack = 4 * timeline.resolution + 1;
    for (const { dispatched, started, finished, joined } of timeline.threads) {
      expect([
        0 <= dispatched,
        dispatched <= started + slack,
        started <= finished,
        finished <= joined + slack,
      ]).toEqual(new Array(4).fill(true));
    }
  });
}

for (const mode of ["message-passing", "single-thread"]) {
  test(`${mode}: marks takes every kind of source, and refuses wrong arguments`, async ({
    page,
  }) => {
    await openEngine(page, { mode });
    const { marks, codes } = await page.evaluate(async () => {
      const { exercises, files } = await engine.exercises({ seed: 3 });
      const key = (place) =>
        files.find(({ path }) => path === `answer-key/${exercises[place].name}.txt`).text;
      const handed = [
        { path: "a/1.txt", source: key(0) },
        { path: "a/2.txt", source: new Blob([key(1)]) },
        { path: "b/1.txt", source: new TextEncoder().encode(key(0)) },
        { path: "c/", source: "" },
        { path: "roster.csv", source: "name" },
      ];
      const calls = [
        [handed],
        [handed, { seed: 3, student: "x" }],
        [handed, { seed: 3, threads: 2 }],
        [["a"], { seed: 3 }],
      ];
      const codes = await Promise.all(
        calls.map((call) => engine.marks(...call).catch(({ code }) => code)),
      );
      return { marks: await engine.marks(handed, { seed: 3 }), codes };
    });
    expect(marks).toMatchObject({
      students: [
        { name: "a", passed: 2, total: 14, flags: ["no-threads", "copied"] },
        { name: "b", passed: 1 },
        { name: "c", passed: 0, flags: [] },
      ],
      unassigned: ["roster.csv"],
    });
    expect(codes).toEqual(["bad-option", "bad-option", "bad-option", "bad-argument"]);
  });
}
