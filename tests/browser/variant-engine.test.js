import { inEachBrowser } from "./support/browsers.js";
import { expect, openEngine, test } from "./support/fixtures.js";
import { VALID } from "./support/grids.js";
import { ISOLATED } from "./support/host.js";

const CELLS = VALID.trim().split(/\s+/).map(Number);

/** A cage for each cell, of which that at r5c5 is wrong. */
const KILLER = {
  size: 9,
  boxRows: 3,
  boxColumns: 3,
  cells: CELLS,
  rules: CELLS.map((value, cell) => ({
    kind: "cage",
    cells: [cell],
    sum: cell === 40 ? 17 : value,
  })),
};

/** A 5×5 whose regions are its broken diagonals. */
const PLACES = [0, 1, 2, 3, 4];
const ANSWER = PLACES.flatMap((row) => PLACES.map((column) => ((2 * row + column) % 5) + 1));
const JIGSAW = {
  cells: ANSWER.map((value, cell) => (cell < 10 ? value : 0)),
  rules: PLACES.map((first) => ({
    kind: "region",
    cells: PLACES.map((row) => row * 5 + ((first + row) % 5)),
  })),
};

for (const [mode, threads] of [
  ["shared-memory", 27],
  ["message-passing", 27],
  ["single-thread", 1],
]) {
  test(`${mode}: a variant's rules are checked on the threads of the regions`, async ({ page }) => {
    await openEngine(page, { mode });
    const [before, killer, asText, jigsaw, jigsawAsText, lab, after] = await page.evaluate(
      async ([classic, killer, givens, answer]) => [
        await engine.validate(classic),
        ...(await Promise.all([
          engine.validate(killer),
          engine.validate(classic, { givens: await engine.format(killer, "json"), threads: 11 }),
        ])),
        await engine.validate(answer, { givens }),
        await engine.validate(answer, { givens: await engine.format(givens, "json") }),
        engine.mode === "single-thread" || (await engine.lab({ fault: "no-join", runs: 1 })).runs,
        await engine.validate(classic),
      ],
      [VALID, KILLER, JIGSAW, ANSWER],
    );
    expect(killer).toMatchObject({ verdict: "invalid", mode, threadsUsed: threads, grid: KILLER });
    const ids = (results) => new Set(results.map(({ threadId }) => threadId));
    expect(ids(killer.rules)).toEqual(ids(killer.regions));
    expect(ids(killer.rules).size).toBe(threads);
    const { threadId } = killer.rules[40];
    expect(killer.rules.filter(({ verdict }) => verdict !== "valid")).toEqual([
      {
        ...KILLER.rules[40],
        name: "Cage at r5c5",
        threadId,
        verdict: "invalid",
        clashes: [40],
        detail: `Cage at r5c5: adds up to ${CELLS[40]}, not 17`,
      },
    ]);
    expect(killer.report).toContain(`\n${threadId} Cage at r5c5 invalid!\n`);
    expect(asText).toMatchObject({ verdict: "invalid", changedGivens: [], grid: KILLER });
    expect(jigsaw).toMatchObject({ verdict: "valid", grid: { size: 5, boxRows: 1 } });
    expect(jigsawAsText).toMatchObject({ verdict: "valid", grid: jigsaw.grid });
    expect([jigsaw.regions.length, jigsaw.rules.length]).toEqual([10, 5]);
    expect(Number(lab)).toBe(1);
    expect(after).toMatchObject({ verdict: "valid", mode, grid: before.grid });
    expect(Object.keys(after)).toEqual(Object.keys(before));
  });
}

test("each call takes a variant or refuses it, and none drops a rule", async ({ page }) => {
  await openEngine(page);
  const found = await page.evaluate(
    async ([killer, jigsaw]) => {
      const outcome = (call) => call.then(({ verdict }) => verdict).catch(({ code }) => code);
      const unknown = { ...killer, rules: [{ kind: "entropic", cells: [0, 1, 2] }] };
      const link = await engine.format(killer, "fpuzzles");
      const batch = await engine.batch(`${link}\n${link}\n`, { job: "validate" });
      const { grid } = (await engine.parse(await batch.text(1))).puzzles[0];
      const made = (await engine.generate({ variant: "killer", seed: 1 })).puzzles[0];
      const { status, solution } = await engine.solve(made);
      return {
        refusals: await Promise.all(
          [
            engine.hint(killer),
            engine.grade(link),
            engine.search(killer),
            engine.format(jigsaw, "tsv"),
            engine.checkReport("", { puzzle: killer }),
          ].map(outcome),
        ),
        unknown: await outcome(engine.validate(unknown)),
        rest: await engine.validate(unknown, { skipUnknown: true }),
        flagged: await Promise.all(
          [{ diagonal: true }, { thermos: [[0, 1]] }, { id: 7, diagonal: false }].map((more) =>
            outcome(engine.validate({ cells: Uint8Array.from(killer.cells), ...more })),
          ),
        ),
        short: await outcome(engine.validate("https://sudokupad.app/0123456789")),
        malformed: await outcome(
          engine.validate({ ...killer, rules: [{ kind: "cage", total: 3 }] }),
        ),
        counts: batch.counts,
        grid,
        none: await engine.count(link),
        made: [status, await outcome(engine.validate(solution)), solution.rules.length > 20],
      };
    },
    [KILLER, JIGSAW],
  );
  expect(found).toMatchObject({
    refusals: Array(5).fill("unsupported-rules"),
    unknown: "unknown-rule",
    rest: { verdict: "incomplete", grid: { unchecked: ["entropic"] } },
    flagged: ["invalid", "unknown-rule", "valid"],
    short: "short-link",
    malformed: "bad-rule",
    counts: { invalid: 2 },
    grid: KILLER,
    none: { count: 0, exact: true },
    made: ["one", "valid", true],
  });
});

inEachBrowser((test) => {
  test("the pool is replaced for a variant, which then takes an entry", async ({ tab, host }) => {
    const { url } = await host({ headers: ISOLATED });
    const text = JSON.stringify({ ...JIGSAW, size: 5, cells: ANSWER.with(24, 0) });
    await tab.goto(`${url}embed.html#v=1&${new URLSearchParams({ text })}`);
    await tab.expectText({ part: "verdict" }, "1 empty cell");
    await tab.click({ role: "button", name: "3" });
    await tab.expectText({ part: "verdict" }, "all 5 rules are kept");
    await tab.expectText({ part: "mode" }, "Shared memory · 15 threads");
    expect(tab.errors).toEqual([]);
  });
});
