/** Variants on one thread: solving and proving them unique, and making them. */

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Browser, Page } from "@playwright/test";
import type { Grid } from "../www/src/engine/index.ts";
import { onPage, print, quantile, type Suite, spread } from "./harness.ts";
import { cellsOf } from "./sets.ts";

export interface VariantPuzzle {
  source: string | Grid;
  /** Absent for a generated one. */
  solution?: number[];
}

/** Each line of such a file has a puzzle, a tab and its solution. */
const SETS = ["killer-janko", "jigsaw-janko", "killer-hard", "iss-examples", "fpuzzles-gas"];
const VARIANTS = ["diagonal", "windoku", "jigsaw", "killer"] as const;
const RUNS = 5;

/** Like `withEngine`, on one core as far as the engine knows, so that no second worker races. */
export function withOneCore<T>(
  browser: Browser,
  files: Record<string, string | Buffer>,
  use: (page: Page) => Promise<T>,
): Promise<T> {
  return onPage(browser, files, async (page) => {
    await page.evaluate(async () => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });
      globalThis.engine = await sudoku27.createEngine();
    });
    return use(page);
  });
}

export async function readVariants(file: string): Promise<VariantPuzzle[]> {
  const lines = (await readFile(file, "utf8")).trim().split("\n");
  return lines.map((line) => {
    const [source = "", solution = ""] = line.split("\t");
    return { source, solution: cellsOf(solution) };
  });
}

/** For each puzzle, the milliseconds that its worker reports, and those from call to answer. */
export function timeVariants(page: Page, puzzles: VariantPuzzle[]) {
  return page.evaluate(async (puzzles) => {
    const times = { solving: [] as number[], calls: [] as number[] };
    for (const { source, solution: listed } of puzzles) {
      const start = performance.now();
      const { status, solution, milliseconds } = await engine.solve(source);
      times.calls.push(performance.now() - start);
      times.solving.push(milliseconds);
      const isRight = listed
        ? `${solution?.cells}` === `${listed}`
        : solution && (await engine.validate(solution, { givens: source })).verdict === "valid";
      if (status !== "one" || !isRight) throw new Error(`Wrong for ${JSON.stringify(source)}`);
    }
    return times;
  }, puzzles);
}

/** Each of `runs` has a time for each puzzle. */
export function printRuns(name: string, runs: number[][]): void {
  const each = (figure: (times: number[]) => number) => spread(runs.map(figure));
  print(
    `${name}: median ms`,
    each((times) => quantile(times, 0.5)),
  );
  print(
    "  the slowest",
    each((times) => Math.max(...times)),
  );
  print(
    "  all together",
    each((times) => times.reduce((sum, time) => sum + time)),
  );
}

function withKnownRules(page: Page, puzzles: VariantPuzzle[]): Promise<VariantPuzzle[]> {
  return page.evaluate(async (puzzles) => {
    const known = [];
    for (const puzzle of puzzles) {
      const code = await engine.count(puzzle.source, { limit: 1 }).then(
        () => "",
        ({ code }) => code,
      );
      if (code !== "unknown-rule") known.push(puzzle);
    }
    return known;
  }, puzzles);
}

async function timeSet(page: Page, name: string, all: VariantPuzzle[]): Promise<void> {
  const puzzles = await withKnownRules(page, all);
  if (puzzles.length < all.length)
    print(`${name}: left out for an unknown rule`, `${all.length - puzzles.length}`);
  // To warm up.
  await timeVariants(page, puzzles);
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await timeVariants(page, puzzles));
  printRuns(
    `${puzzles.length} ${name}`,
    runs.map(({ solving }) => solving),
  );
  print("  median from call to answer", spread(runs.map(({ calls }) => quantile(calls, 0.5))));
}

function timeGenerating(page: Page, variant: (typeof VARIANTS)[number]) {
  return page.evaluate(async (variant) => {
    const [times, made] = [[] as number[], [] as Grid[]];
    for (let seed = 0; seed < 101; seed++) {
      const start = performance.now();
      made.push(...(await engine.generate({ seed, variant })).puzzles);
      times.push(performance.now() - start);
    }
    return { times, made };
  }, variant);
}

export const variants: Suite = ({ browser, sets }) =>
  withOneCore(browser, {}, async (page) => {
    for (const name of SETS) {
      const file = sets && join(sets, `${name}.tsv`);
      if (file && existsSync(file)) await timeSet(page, name, await readVariants(file));
      else if (file) console.log(`  The folder has no ${name}.tsv.`);
    }
    for (const variant of VARIANTS) {
      const { times, made } = await timeGenerating(page, variant);
      print(`a new ${variant} puzzle: ms`, spread(times));
      print("  the slowest", Math.max(...times).toFixed(1));
      await timeSet(
        page,
        `generated, ${variant}`,
        made.map((source) => ({ source })),
      );
    }
  });
