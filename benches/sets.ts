/** The puzzle sets, from the folder given or else generated, and the checks of their solutions. */

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join, parse } from "node:path";
import { type Suite, withEngine } from "./harness.ts";

type Context = Parameters<Suite>[0];

export interface PuzzleSet {
  name: string;
  puzzles: number[][];
  status: "one" | "many";
  /** The sha256 of the solutions, if the folder's README.md gives one. */
  hash?: string | undefined;
}

/** What a solver said of a 9×9 puzzle: its status, and the 81 digits of a solution. */
export interface Answer {
  result: string;
  detail: string;
}

const MANY_FILE = "many-solutions.txt";
const UNIQUE_FILES = ["kaggle.txt", "17-clue.txt", "rated.tsv", "top1465.txt", "forum-hardest.txt"];

export function cellsOf(line: string): number[] {
  const puzzle = line.replace(/\t.*/, "").trim();
  return puzzle.split(puzzle.includes(" ") ? / +/ : "").map((cell) => Number(cell) || 0);
}

/** The 81-character lines of a 9×9 set. */
export function textOf({ puzzles }: PuzzleSet): string {
  return puzzles.map((cells) => `${cells.map((cell) => cell || ".").join("")}\n`).join("");
}

export function rowsOf(cells: number[]): number[][] {
  const size = Math.sqrt(cells.length);
  return Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
}

async function readSet(folder: string, file: string): Promise<PuzzleSet> {
  const lines = (await readFile(join(folder, file), "utf8")).trim().split("\n");
  const readme = await readFile(join(folder, "README.md"), "utf8").catch(() => "");
  const row = readme.split("\n").find((line) => line.startsWith(`| \`${file}\``));
  return {
    name: parse(file).name,
    puzzles: lines.map(cellsOf),
    status: file === MANY_FILE ? "many" : "one",
    hash: row?.match(/\b[0-9a-f]{64}\b/)?.[0],
  };
}

async function generateSet(
  { browser }: Context,
  box: number,
  count: number,
  status: PuzzleSet["status"] = "one",
): Promise<PuzzleSet> {
  const name = `generated ${box * box}×${box * box}, ${status}`;
  console.log(`  No folder of sets was given: "${name}" is ${count} from seed 27.`);
  const options = { count, seed: 27, solutions: status, boxRows: box, boxColumns: box };
  const { puzzles } = await withEngine(browser, {}, (page) =>
    page.evaluate((options) => engine.generate(options), options),
  );
  return { name, puzzles: puzzles.map(({ cells }) => cells), status };
}

/** The 9×9 sets: those with one solution from the easiest to the hardest, then one with many. */
export async function classicSets(context: Context): Promise<PuzzleSet[]> {
  const { sets } = context;
  if (sets) return Promise.all([...UNIQUE_FILES, MANY_FILE].map((file) => readSet(sets, file)));
  return [await generateSet(context, 3, 5000), await generateSet(context, 3, 2000, "many")];
}

/** The set with boxes of `box` × `box`. Without a folder it has `count` puzzles. */
export function largeSet(context: Context, box: number, count: number): Promise<PuzzleSet> {
  const file = `${box * box}x${box * box}.txt`;
  return context.sets ? readSet(context.sets, file) : generateSet(context, box, count);
}

/** Throws unless `solution` is a full, valid grid with square boxes that keeps the givens. */
export function checkSolution(who: string, puzzle: number[], solution: number[] = []): void {
  const size = Math.sqrt(puzzle.length);
  const box = Math.sqrt(size);
  const seen = new Uint8Array(3 * size * size);
  const fits = (value: number, at: number): boolean => {
    const [row, column] = [Math.floor(at / size), at % size];
    const subgrid = row - (row % box) + Math.floor(column / box);
    for (const region of [row, size + column, 2 * size + subgrid]) {
      seen[region * size + value - 1] = 1;
    }
    return value >= 1 && value <= size && (puzzle[at] || value) === value;
  };
  if (solution.length !== puzzle.length || !solution.every(fits) || seen.includes(0)) {
    throw new Error(`${who} gave a wrong solution for ${puzzle.join(" ")}`);
  }
}

/** Throws unless `answers` are right for `copies` of the set, one after another. */
export function checkAnswers(who: string, set: PuzzleSet, copies: number, answers: Answer[]): void {
  const { name, puzzles, status, hash } = set;
  if (answers.length !== copies * puzzles.length || answers.some((a) => a.result !== status)) {
    throw new Error(`${who} did not answer "${status}" for each puzzle of ${name}`);
  }
  for (let start = 0; start < answers.length; start += puzzles.length) {
    const solutions = answers.slice(start, start + puzzles.length).map(({ detail }) => detail);
    if (hash) {
      const found = createHash("sha256").update(`${solutions.join("\n")}\n`);
      if (found.digest("hex") !== hash) throw new Error(`${who} has a wrong hash for ${name}`);
    } else {
      for (const [index, puzzle] of puzzles.entries()) {
        checkSolution(who, puzzle, cellsOf(solutions[index] ?? ""));
      }
    }
  }
}

/** A seeded linear congruential stream. Each call gives a whole number below `bound`. */
export function seededRandom(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** An equivalent grid with square boxes: relabelled, perhaps mirrored, and turned. */
export function disguise(cells: number[], random: (bound: number) => number): number[] {
  const size = Math.sqrt(cells.length);
  const labels = [0];
  for (let value = 1; value <= size; value++) labels.splice(1 + random(value), 0, value);
  const [transpose, flipRows, flipColumns] = [random(2), random(2), random(2)];
  return cells.map((_, at) => {
    const row = flipRows ? size - 1 - Math.floor(at / size) : Math.floor(at / size);
    const column = flipColumns ? size - 1 - (at % size) : at % size;
    return labels[cells[transpose ? column * size + row : row * size + column] ?? 0] ?? 0;
  });
}
