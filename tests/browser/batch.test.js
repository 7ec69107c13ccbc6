import { spawnSync } from "node:child_process";
import { expect, openEngine, test } from "./support/fixtures.js";
import { VALID, VALID_LINE } from "./support/grids.js";
import { PROJECT } from "./support/host.js";

function command(words, input) {
  const options = { input, encoding: "utf8", maxBuffer: 1 << 24 };
  return spawnSync(`${PROJECT}target/debug/sudoku27`, words.split(" "), options).stdout;
}

for (const mode of ["shared-memory", "message-passing", "single-thread"]) {
  test(`${mode}: a batch gives totals, pages of rows, puzzles and a CSV`, async ({ page }) => {
    await openEngine(page, { mode });
    const seen = await page.evaluate(
      async ([grid, line]) => {
        const kinds = [line, `2${line.slice(1)}`, `.${line.slice(1)}`, line];
        const lines = Array.from({ length: 40_000 }, (_, at) => kinds[at % 4]);
        lines[29_999] = line.slice(1);
        const sources = [
          { name: "=one.txt", source: `My puzzle\n${grid}` },
          { name: "big.txt", source: new Blob([lines.join("\r\n")]) },
          { name: "empty.txt", source: new Uint8Array() },
          { name: "two.txt", source: `${grid}\n${grid.replace("6", "2")}` },
        ];
        const progress = [];
        const batch = await engine.batch(sources, {
          job: "validate",
          onProgress: (at) => progress.push(at),
        });
        const csv = (await (await batch.csv()).text()).split("\n");
        const seen = {
          total: batch.total,
          counts: batch.counts,
          progress,
          unreadable: await batch.rows({ result: "unreadable" }),
          lastFailures: await batch.rows({
            offset: 19_999,
            limit: 9,
            result: ["invalid", "incomplete"],
          }),
          texts: await Promise.all([0, 20_002, 30_000, 40_003].map((index) => batch.text(index))),
          csv: [...csv.slice(0, 4), csv.length],
          inOrder: csv.slice(2, 40_002).every((row, at) => row.startsWith(`big.txt,${at + 1},`)),
        };
        batch.dispose();
        return { ...seen, disposed: await batch.csv().catch((error) => error.code) };
      },
      [VALID, VALID_LINE],
    );
    const detail = "Column 1, Row 1, Subgrid 1";
    const wrong = VALID.replace("6", "2");
    expect(seen).toMatchObject({
      total: 40_004,
      counts: { valid: 20_001, invalid: 10_001, incomplete: 10_000, unreadable: 2 },
      unreadable: [
        {
          index: 30_000,
          file: "big.txt",
          line: 30_000,
          detail: expect.stringMatching(/^Line 30000\b.*80/),
        },
        { file: "empty.txt", line: 0 },
      ],
      lastFailures: [
        { file: "big.txt", line: 39_999, result: "incomplete" },
        { index: 40_003, file: "two.txt", line: 11, result: "invalid", detail },
      ],
      texts: [`My puzzle\n${VALID}`, wrong, VALID_LINE.slice(1), wrong],
      csv: [
        "file,line,result,detail",
        "'=one.txt,2,valid,",
        "big.txt,1,valid,",
        `big.txt,2,invalid,"${detail}"`,
        40_006,
      ],
      inOrder: true,
      disposed: "closed",
    });
    expect(seen.progress).toEqual(seen.progress.toSorted((a, b) => a - b));
    expect([seen.progress.length > 3, seen.progress.at(-1)]).toEqual([true, 1]);
  });

  test(`${mode}: validate answers during a batch, which can be cancelled or closed`, async ({
    page,
  }) => {
    await openEngine(page, { mode });
    const seen = await page.evaluate(async (line) => {
      // Two gigabytes, which cannot end first.
      const source = new Blob(new Array(500).fill(new Blob([`${line}\n`.repeat(50_000)])));
      const interrupted = (interrupt, signal) =>
        new Promise((resolve) => {
          let asked = false;
          const onProgress = () => {
            if (!asked) engine.validate(line).then(interrupt);
            asked = true;
          };
          engine
            .batch(source, { job: "validate", signal, onProgress })
            .then(() => resolve("ended"), resolve);
        });
      const controller = new AbortController();
      const cancelled = await interrupted(
        ({ verdict }) => controller.abort(verdict),
        controller.signal,
      );
      const { total } = await engine.batch(line, { job: "validate" });
      return [cancelled, total, (await interrupted(() => engine.close())).code];
    }, VALID_LINE);
    expect(seen).toEqual(["valid", 1, "closed"]);
    await expect.poll(() => page.workers().length).toBe(0);
  });
}

test("bytes in memory give the command's rows, wherever they are cut", async ({ page }) => {
  const puzzle = VALID_LINE.replace(/[1-4]/g, ".");
  const others = ["# a comment", "", `${puzzle},${VALID_LINE.slice(1)}`, `${puzzle},${puzzle}`];
  const lines = Array.from({ length: 20_000 }, (_, at) =>
    at % 97 < 93 ? `${puzzle},${at % 11 ? 6 : 2}${VALID_LINE.slice(1)}` : others[(at % 97) - 93],
  );
  const input = lines.join("\r\n");
  const printed = ["verify", "solve"].map((job) => command(`batch ${job} -`, input));
  expect(printed[0]).toContain("'-,20000,valid,");
  // On the page a piece of `solve` takes several turns, and must keep its bytes until the last.
  for (const mode of ["message-passing", "single-thread"]) {
    await openEngine(page, { mode });
    const written = await page.evaluate((source) => {
      const csvOf = async (job) =>
        (await (await engine.batch([{ name: "-", source }], { job })).csv()).text();
      return Promise.all(["verify", "solve"].map(csvOf));
    }, input);
    expect(written.map((csv, job) => csv === printed[job])).toEqual([true, true]);
  }
});

test("wasm's lanes find the command's first solutions", async ({ page }) => {
  const minimal = command("generate --seed 27 --count 200 --to line");
  const sparse = minimal.replace(/^.{18}/gm, ".".repeat(18));
  const misprinted = minimal.replace(/^[.0]/gm, "1");
  const input = minimal + sparse + misprinted;
  const printed = command("batch solve -", input);
  for (const result of ["none", "one", "many"]) expect(printed).toContain(`,${result},`);
  await openEngine(page);
  const written = await page.evaluate(async (source) => {
    const batch = await engine.batch([{ name: "-", source }], { job: "solve" });
    return (await batch.csv()).text();
  }, input);
  expect(written).toBe(printed);
});

test("a file that turns slow after a quick start gives the command's rows", async ({ page }) => {
  const quick = `${`${VALID_LINE}\n`.repeat(999)}2${VALID_LINE.slice(1)}\n`;
  // Only the reader takes a line that starts with a space.
  const slow = quick.replaceAll(/^(?=.)/gm, " ");
  const input = quick.repeat(90) + slow.repeat(110);
  const stdout = command("batch validate -", input);
  expect(stdout).toContain("'-,199999,valid,");
  for (const [mode, asBlob] of [
    ["message-passing", true],
    ["single-thread", false],
  ]) {
    await openEngine(page, { mode });
    const written = await page.evaluate(
      async ([quick, slow, asBlob]) => {
        const text = quick.repeat(90) + slow.repeat(110);
        const files = [{ name: "-", source: asBlob ? new Blob([text]) : text }];
        return (await (await engine.batch(files, { job: "validate", threads: 1 })).csv()).text();
      },
      [quick, slow, asBlob],
    );
    expect(written === stdout, mode).toBe(true);
  }
});

test("a large blob can be checked again and again", async ({ page }) => {
  await openEngine(page);
  const totals = await page.evaluate(async (line) => {
    const blob = new Blob([`${line}\n`.repeat(1e6)]);
    const totals = [];
    for (let round = 0; round < 12; round++) {
      totals.push((await engine.batch(blob, { job: "validate" })).counts.valid);
    }
    return totals;
  }, VALID_LINE);
  expect(totals).toEqual(new Array(12).fill(1e6));
});

test("a large source is read off the parent, and one past a limit is refused", async ({ page }) => {
  await openEngine(page);
  const seen = await page.evaluate(async (grid) => {
    const code = (call) => call.catch((error) => error.code);
    const huge = new Blob(new Array(70).fill(new Blob([grid.repeat(6500)])));
    const [row] = await (await engine.batch(huge, { job: "validate" })).rows({
      offset: 0,
      limit: 1,
    });
    return [
      (await engine.validate("# a comment\n".repeat(30_000) + grid)).verdict,
      (await engine.parse(`${grid}\n`.repeat(2000))).puzzles.length,
      await code(engine.validate(huge)),
      row.detail.slice(0, 24),
      await code(engine.batch(grid, { job: "sort" })),
      await code(engine.batch([grid], { job: "validate" })),
    ];
  }, VALID);
  expect(seen).toEqual([
    "valid",
    2000,
    "too-large",
    "This file is over 64 MB.",
    "bad-option",
    "bad-argument",
  ]);
});

test("a job worker that dies fails its batch, and the next batch works", async ({ page }) => {
  await openEngine(page);
  const batch = (line) =>
    engine.batch(line, { job: "validate" }).then(
      ({ counts }) => counts.valid,
      (error) => error.code,
    );
  expect(await page.evaluate(batch, VALID_LINE)).toBe(1);
  await page
    .workers()
    .at(-1)
    .evaluate(() => close());
  expect(await page.evaluate(batch, VALID_LINE)).toBe("worker-failed");
  expect(await page.evaluate(batch, VALID_LINE)).toBe(1);
});
