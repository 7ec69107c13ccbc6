/** Grades, hints and puzzles of a difficulty: their agreement with published ratings, and their speed. */

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import type { Difficulty } from "../www/src/engine/index.ts";
import {
  batchAnswers,
  peerAnswers,
  setInput,
  timeBatch,
  timePeerSolving,
  withPeer,
} from "./contestants.ts";
import { interleave, print, quantile, ratios, type Suite, spread } from "./harness.ts";
import { cellsOf, checkAnswers, classicSets, type PuzzleSet, textOf } from "./sets.ts";

interface Rated {
  cells: number[];
  rating: number;
}

const DIFFICULTIES: Difficulty[] = ["easy", "medium", "hard", "diabolical"];
/** The peer's share of a round. */
const PEER_PUZZLES = 1000;

const bandOf = (rating: number): number => [1.5, 2.5, 5].filter((end) => rating >= end).length;
const lines = (rated: Rated[]): string =>
  textOf({ name: "", status: "one", puzzles: rated.map(({ cells }) => cells) });
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

async function ratingsOfLastBatch(page: Page): Promise<number[]> {
  return (await batchAnswers(page)).map(({ detail }) => Number(detail.replace("above ", "")));
}

/** Ties share the mean of their ranks. */
function ranks(values: number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

function spearman(ours: number[], theirs: number[]): number {
  const centred = (values: number[]) => ranks(values).map((rank) => rank - (values.length - 1) / 2);
  const dot = (a: number[], b: number[]) => a.reduce((sum, x, at) => sum + x * (b[at] ?? 0), 0);
  const [a, b] = [centred(ours), centred(theirs)];
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

function printAgreement(ours: number[], theirs: number[]): void {
  const share = (of: (rating: number) => number) =>
    ours.filter((rating, at) => of(rating) === of(theirs[at] ?? 0)).length / ours.length;
  print(`${ours.length} rated puzzles: the same difficulty`, percent(share(bandOf)));
  print("  the same rating", percent(share(Number)));
  print("  Spearman's correlation", spearman(ours, theirs).toFixed(4));
}

/** Times whole calls of `grade`, one after another. */
function timeCalls(page: Page, rated: Rated[]): Promise<number> {
  return page.evaluate(async (rated) => {
    const start = performance.now();
    for (const { cells, rating } of rated) {
      if ((await engine.grade(cells)).rating !== rating) throw new Error("A grade has changed");
    }
    return performance.now() - start;
  }, rated);
}

async function raceGrades(page: Page, name: string, rated: Rated[], hardest: PuzzleSet) {
  const peers = async () => {
    await setInput(page, textOf(hardest), 1);
    const elapsed = await timePeerSolving(page);
    checkAnswers("The peer", hardest, 1, await peerAnswers(page));
    return elapsed / hardest.puzzles.length;
  };
  const inBatch = async () => {
    await setInput(page, lines(rated), 1);
    const elapsed = await timeBatch(page, { job: "grade", threads: 1 }, {});
    const found = await ratingsOfLastBatch(page);
    if (rated.some(({ rating }, at) => rating !== found[at]))
      throw new Error("A grade has changed");
    return elapsed;
  };
  const ways = { "in a batch": inBatch, "by a call": () => timeCalls(page, rated) };
  for (const [way, run] of Object.entries(ways)) {
    const times = await interleave({ ours: async () => (await run()) / rated.length, peers });
    print(`${name}, ${way}: ms a grade`, spread(times.ours));
    print(`  the peer's ms to solve one of ${hardest.name}`, spread(times.peers));
    print("  time ÷ the peer's", spread(ratios(times.ours, times.peers)));
  }
}

/** Follows hints alone to the end, and checks each against the solution. Returns their times. */
function followHints(page: Page, givens: number[]): Promise<number[]> {
  return page.evaluate(async (givens) => {
    const solution = (await engine.solve(givens)).solution?.cells ?? [];
    const [cells, times] = [[...givens], [] as number[]];
    const candidates = cells.map(() => [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    for (;;) {
      const start = performance.now();
      const { step } = await engine.hint(cells, { givens, candidates });
      times.push(performance.now() - start);
      if (!step) break;
      for (const { cell, value } of step.placements) cells[cell] = value;
      for (const { cell, value } of step.eliminations) {
        candidates[cell] = candidates[cell]?.filter((other) => other !== value) ?? [];
      }
    }
    if (`${cells}` !== `${solution}`) throw new Error(`Hints did not solve ${givens.join("")}`);
    return times;
  }, givens);
}

async function timeHints(page: Page, rated: Rated[]): Promise<void> {
  const [below, above]: [number[], number[]] = [[], []];
  for (const { cells, rating } of rated) {
    (rating < 8.5 ? below : above).push(...(await followHints(page, cells)));
  }
  for (const [name, times] of Object.entries({ "below 8.5": below, "from 8.5": above })) {
    const figures = [0.5, 0.99, 1].map((at) => quantile(times, at).toFixed(2)).join(", ");
    print(`${times.length} hints ${name}: ms at 50%, 99%, 100%`, figures);
  }
}

async function timeGenerating(page: Page, difficulty: Difficulty): Promise<void> {
  const times = await page.evaluate(async (difficulty) => {
    const times = [];
    for (let seed = 0; seed < 101; seed++) {
      const start = performance.now();
      const { puzzles } = await engine.generate({ seed, difficulty, threads: 1 });
      times.push(performance.now() - start);
      const graded = await engine.grade(puzzles[0] ?? []);
      if (graded.difficulty !== difficulty) throw new Error(`Seed ${seed} is not ${difficulty}`);
    }
    return times;
  }, difficulty);
  print(`a new puzzle, ${difficulty}: ms`, spread(times));
}

export const hints: Suite = async (context) => {
  const unique = (await classicSets(context)).filter(({ status }) => status === "one");
  const last = unique.at(-1) as PuzzleSet;
  const every = Math.ceil(last.puzzles.length / PEER_PUZZLES);
  const hardest = {
    ...last,
    hash: undefined,
    puzzles: last.puzzles.filter((_, at) => at % every === 0),
  };
  const text = context.sets
    ? await readFile(join(context.sets, "rated.tsv"), "utf8")
    : textOf(last);
  const rows = text.trim().split("\n");

  await withPeer(context.browser, async (page) => {
    await setInput(page, `${rows.map((row) => row.slice(0, 81)).join("\n")}\n`, 1);
    await timeBatch(page, { job: "grade" }, { unreadable: 0, none: 0, many: 0 });
    const ours = await ratingsOfLastBatch(page);
    if (context.sets)
      printAgreement(
        ours,
        rows.map((row) => Number(row.slice(82))),
      );

    const rated = rows.map((row, at) => ({ cells: cellsOf(row), rating: ours[at] ?? 0 }));
    const within = (low: number, high: number) =>
      rated.filter(({ rating }) => rating >= low && rating <= high);
    await raceGrades(page, "to 4.4", within(0, 4.4), hardest);
    await raceGrades(page, "6.2 to 7.4", within(6.2, 7.4), hardest);
    await timeHints(page, rated);
    for (const difficulty of DIFFICULTIES) await timeGenerating(page, difficulty);
  });
};
