import { ISOLATION_HEADERS } from "../../scripts/static-host.ts";
import { expect, openEngine, test } from "./support/fixtures.js";
import { oracle, seeded, solvedGrid, VALID } from "./support/grids.js";

const MODES = ["shared-memory", "message-passing", "single-thread"];

function randomGrids() {
  const below = seeded(27);
  const shapes = [
    [3, 3],
    [3, 3],
    [3, 3],
    [2, 2],
    [2, 3],
    [3, 2],
    [4, 4],
    [5, 7],
    [6, 6],
  ];
  const grids = Array.from({ length: 90 }, (_, index) => {
    const grid = solvedGrid(...shapes[index % shapes.length]);
    for (let faults = below(4); faults > 0; faults--) {
      grid.cells[below(grid.cells.length)] = below(grid.size + 3);
    }
    return grid;
  });
  const classic = (cell) => ({ ...grids[0], cells: Array.from({ length: 81 }, (_, i) => cell(i)) });
  const { cells } = solvedGrid(3, 3);
  return [
    ...grids,
    // A small region travels with four bits a cell, which must not make a 17 a 1.
    ...[16, 32, 64, 16].map((more) => classic((i) => cells[i] + (i % 40 ? 0 : more))),
    classic(() => 5),
    classic((i) => ((Math.floor(i / 9) + i) % 9) + 1),
    classic((i) => cells[i < 2 ? 1 - i : i]),
    classic((i) => cells[Math.min(i, 79)]),
  ];
}

for (const mode of MODES) {
  test(`${mode}: calls made at the same time each match the oracle`, async ({ page }) => {
    expect(await openEngine(page, { mode })).toBe(mode);
    const grids = randomGrids();
    const results = await page.evaluate(async (grids) => {
      const calls = grids.map((grid, i) =>
        engine.validate(grid, { threads: [1, 11, 27, 27][i % 4] }),
      );
      return JSON.stringify(await Promise.all(calls));
    }, grids);
    JSON.parse(results).forEach((result, index) => {
      expect(result.mode).toBe(mode);
      expect(result.grid).toEqual(grids[index]);
      expect(result.regions.map((region) => region.verdict)).toEqual(oracle(grids[index]));
    });
  });

  test(`${mode}: each plan uses its threads, and the report names them`, async ({ page }) => {
    await openEngine(page, { mode });
    for (const threads of [1, 11, 27]) {
      const { regions, report, threadsUsed } = await page.evaluate(
        ([text, threads]) => engine.validate(text, { threads }),
        [VALID, threads],
      );
      const count = mode === "single-thread" ? 1 : threads;
      expect([threadsUsed, new Set(regions.map((r) => r.threadId)).size]).toEqual([count, count]);
      const lines = report.split("\n");
      const logged = regions.map(
        (r) =>
          `${r.threadId} TRow: ${r.topRow}, BRow: ${r.bottomRow}, LCol:${r.leftColumn}, RCol: ${r.rightColumn} valid!`,
      );
      expect(lines.slice(9, 36).sort()).toEqual(logged.sort());
      expect(lines[36]).toMatch(/^Column: [0-9a-f]+ valid$/);
      expect(lines.slice(63)).toEqual(["Sudoku Puzzle: valid", ""]);
    }
  });
}

test("1,000 validations each use 27 threads, and the memory never grows", async ({ page }) => {
  // The shared memory never reaches the page, so the parent's script is made to keep it in sight.
  // Its first size is the one that it has once the parent is set up, before any thread runs.
  await page.context().route("**/shared-worker-*.js", async (route) => {
    const response = await route.fetch();
    const spy = `WebAssembly.Memory = new Proxy(WebAssembly.Memory, { construct(Memory, [limits]) {
      queueMicrotask(() => (self.firstSize = memory.buffer.byteLength));
      return (self.memory = new Memory(limits));
    } });`;
    await route.fulfill({ response, body: spy + (await response.text()) });
  });
  await openEngine(page, { mode: "shared-memory" });
  const run = (times) =>
    page.evaluate(
      async ([text, times]) => {
        const [counts, orders] = [new Set(), new Set()];
        for (let round = 0; round < times; round++) {
          const { regions, report } = await engine.validate(text);
          counts.add(new Set(regions.map((region) => region.threadId)).size);
          orders.add(report);
        }
        return { counts: [...counts], orders: orders.size };
      },
      [VALID, times],
    );
  const { counts, orders } = await run(1000);
  expect(counts).toEqual([27]);
  expect(orders).toBeGreaterThan(1);
  expect(page.workers()).toHaveLength(28);
  const largest = async (grid) =>
    (await engine.validate(await engine.format(grid, "pretty"))).verdict;
  expect(await page.evaluate(largest, { cells: new Array(36 * 36).fill(36) })).toBe("invalid");
  const [before, after] = await page
    .workers()[0]
    .evaluate(() => [firstSize, memory.buffer.byteLength]);
  expect(after).toBe(before);
  expect(after).toBeLessThanOrEqual(8 << 20);
});

test("the threads start with the first validation, in the mode that the engine named", async ({
  page,
}) => {
  expect(await openEngine(page)).toBe("shared-memory");
  await page.evaluate((text) => engine.parse(text), VALID);
  expect(page.workers()).toHaveLength(1);

  const cores = await page.evaluate(async () => {
    const { puzzles } = await engine.generate({ count: 2000 });
    await engine.format(puzzles[0], "tsv");
    return navigator.hardwareConcurrency;
  });
  const names = () =>
    Promise.all(page.workers().map((worker) => worker.evaluate(() => name).catch(String)));
  await expect.poll(async () => [...new Set(await names())]).toEqual(["sudoku27 job"]);
  const jobWorkers = page.workers().length;
  expect(jobWorkers).toBeLessThanOrEqual(cores);

  const { mode, threadsUsed } = await page.evaluate((text) => engine.validate(text), VALID);
  expect([mode, threadsUsed, page.workers().length]).toEqual([
    "shared-memory",
    27,
    jobWorkers + 28,
  ]);
});

test("on one core, a paused job and a slow one each let another call through", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }),
  );
  await openEngine(page);
  const seen = await page.evaluate(async (text) => {
    const empty = ".".repeat(81);
    const beside = (start) =>
      new Promise((resolve) => {
        const stop = new AbortController();
        let asked = false;
        const hold = () => {
          if (!asked) engine.solve(text).then(({ status }) => stop.abort(status));
          asked = true;
          return new Promise(() => {});
        };
        start(stop.signal, hold).then(() => resolve("ended"), resolve);
      });
    return [
      await beside((signal, onSteps) => engine.search(empty, { signal, onSteps })),
      await beside((signal, onProgress) => engine.count(empty, { limit: 4e9, signal, onProgress })),
    ];
  }, VALID);
  expect(seen).toEqual(["one", "one"]);
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(1);
});

test("a puzzle may be text, bytes, a file, rows, cells or a grid", async ({ page }) => {
  await openEngine(page);
  const written = await page.evaluate(async (text) => {
    const rows = text
      .trim()
      .split("\n")
      .map((row) => row.split("\t").map(Number));
    const { grid } = (await engine.parse(text)).puzzles[0];
    const puzzles = [
      text,
      new TextEncoder().encode(text),
      new File([text], "a.txt"),
      rows,
      rows.flat(),
      grid,
    ];
    return Promise.all(puzzles.map((puzzle) => engine.format(puzzle, "tsv")));
  }, VALID);
  expect(written).toEqual(new Array(6).fill(VALID));
});

test("bad input is a SudokuError, and the engine goes on", async ({ page }) => {
  await openEngine(page);
  const errors = await page.evaluate(async (text) => {
    const rows = (cell) => [[cell, 0, 0, 0], ...new Array(3).fill([0, 0, 0, 0])];
    const refusal = (...call) =>
      engine.validate(...call).then(
        () => "accepted",
        (error) => error instanceof sudoku27.SudokuError && { ...error, message: error.message },
      );
    const errors = await Promise.all([
      refusal(text.replace("\t9\t7\t", "\t9\t7z\t")),
      refusal(""),
      refusal(rows(1.5)),
      refusal(rows(-1)),
      refusal(rows("1")),
      refusal(rows(100)),
      refusal([[1], [2], [3], [4]]),
      refusal(new Array(80).fill(0)),
      refusal(["1234", "3412", "2143", "4321"]),
      refusal({ size: 9, boxRows: 2, boxColumns: 2, cells: [] }),
      refusal(null),
      refusal(() => {}),
      refusal(text, { threads: 5 }),
    ]);
    const verdict = (await engine.validate(text)).verdict;
    await engine.close();
    return [...errors, verdict, await refusal(text)];
  }, VALID);
  expect(errors[0]).toMatchObject({ name: "SudokuError", line: 2, column: 7 });
  expect(errors[2].message).toBe("Row 1, cell 1: 1.5 is not a whole number from 0 to 99.");
  expect(errors[7].message).toBe("80 cells do not make a square grid. A 9×9 has 81.");
  expect(errors[8].message).toMatch(/^Row 1 is "1234", not an array/);
  expect(errors.map((error) => error.code ?? error).join(" ")).toBe(
    "bad-cell empty bad-cell bad-cell bad-cell bad-cell bad-grid bad-grid bad-grid bad-shape " +
      "bad-argument bad-argument bad-option valid closed",
  );
});

test("every call refuses wrong options with bad-option", async ({ page }) => {
  await openEngine(page);
  const codes = await page.evaluate(async (text) => {
    const batch = await engine.batch(text, { job: "validate" });
    const needed = { job: "validate" };
    const calls = {
      parse: (options) => engine.parse(text, options),
      format: (options) => engine.format(text, "tsv", options),
      validate: (options) => engine.validate(text, options),
      exercises: engine.exercises,
      generateMagic: engine.generateMagic,
      batch: (options) => engine.batch(text, options),
      rows: batch.rows,
      solve: (options) => engine.solve(text, options),
      count: (options) => engine.count(text, options),
      generate: engine.generate,
      search: (options) => engine.search(text, options),
      solveMagic: (options) => engine.solveMagic("276951438", options),
      checkReport: (options) => engine.checkReport(text, options),
    };
    const options = [
      null,
      27,
      { ...needed, signal: "stop" },
      { ...needed, signal: new AbortController() },
      { ...needed, onProgress: true },
      { ...needed, signal: null, onProgress: null, seed: null },
    ];
    const codes = {};
    for (const [name, call] of Object.entries(calls)) {
      const outcomes = options.map((each) =>
        call(each).then(
          () => "ok",
          (error) => error.code ?? `${error}`,
        ),
      );
      codes[name] = (await Promise.all(outcomes)).join(" ");
    }
    return codes;
  }, VALID);
  const takeNull = ["parse", "format", "validate", "exercises", "generateMagic"];
  expect(Object.keys(codes)).toEqual(expect.arrayContaining(takeNull));
  for (const [name, found] of Object.entries(codes)) {
    const forNull = takeNull.includes(name) ? "ok" : "bad-option";
    expect(found, name).toBe(`${forNull} bad-option bad-option bad-option bad-option ok`);
  }
});

test("a mode of null is the default", async ({ page }) => {
  expect(await openEngine(page, { mode: null })).toBe("shared-memory");
});

test("the parent starts the threads only where ports fail or are slow", async ({
  context,
  host,
}) => {
  const { url: withBlobs } = await host({ headers: ISOLATION_HEADERS });
  for (const [vendor, mode, url, byThePage] of [
    ["Apple Computer, Inc.", "shared-memory", "", 1],
    ["Google Inc.", "message-passing", withBlobs, 1],
    ["Google Inc.", "message-passing", "", 28],
  ]) {
    const page = await context.newPage();
    await page.addInitScript((value) => {
      Object.defineProperty(navigator, "vendor", { value });
      window.started = 0;
      window.Worker = new Proxy(Worker, { construct: (Real, a) => ++started && new Real(...a) });
    }, vendor);
    await openEngine(page, { url, mode });
    const count = (text) => engine.validate(text).then(({ threadsUsed }) => [started, threadsUsed]);
    expect(await page.evaluate(count, VALID), `${vendor} ${url}`).toEqual([byThePage, 27]);
    await page.evaluate(() => engine.close());
    await expect.poll(() => page.workers().length).toBe(0);
  }
});
