/** Reads the user's own puzzles, and accounts for all that is none. */

import {
  type Batch,
  type Engine,
  type Grid,
  type Job,
  type NamedSource,
  type Parsed,
  SudokuError,
} from "../../engine/index.ts";
import { sizeOf } from "../../engine/input.ts";
import { counted } from "../../ui/text.ts";
import type { PuzzleSet } from "./puzzle-set.ts";
import { fitOnPaper, MOST_ON_PAPER, SCALES } from "./scales.ts";

const MOST_MEGABYTES = 4;
/** Of the lines that were skipped or unreadable. The rest are counted. */
const MOST_NAMED = 10;

export const OWN_LIMIT = `up to ${SCALES[0].onPaper} puzzles: ${SCALES[1].onPaper} above 9×9, and ${SCALES[2].onPaper} above 16×16`;

/** Only a batch goes on past an unreadable line, and only `parse` gives grids, so this asks both. */
export async function readOwn(
  engine: Engine,
  sources: NamedSource[],
  { signal, onProgress }: Required<Job>,
): Promise<PuzzleSet> {
  const bytes = sources.reduce((sum, { source }) => sum + sizeOf(source), 0);
  if (bytes > MOST_MEGABYTES * 2 ** 20) throw tooMuch(`This is over ${MOST_MEGABYTES} MB`);
  const batch = await engine.batch(sources, { job: "validate", signal });
  try {
    const count = batch.total - (batch.counts.unreadable ?? 0);
    const tooMany = () => tooMuch(`This has ${counted(count, "puzzle")}`);
    if (count > MOST_ON_PAPER) throw tooMany();
    const unreadable = await describeUnreadable(batch);
    if (count === 0)
      throw new SudokuError("unreadable", unreadable.join(" ") || "This has no puzzle.");

    const result = Object.keys(batch.counts).filter((each) => each !== "unreadable");
    const rows = await batch.rows({ offset: 0, limit: count, result });
    const texts =
      unreadable.length > 0
        ? rows.map(
            ({ index }) =>
              () =>
                batch.text(index),
          )
        : sources.map(
            ({ source }) =>
              () =>
                source,
          );
    const read: Parsed[] = [];
    for (const text of texts) {
      signal.throwIfAborted();
      onProgress(read.length / texts.length);
      read.push(await engine.parse(await text()));
    }
    const puzzles = read.flatMap((each) => each.puzzles.map(({ grid }) => grid));
    if (!fitOnPaper(puzzles)) throw tooMany();
    return {
      ...ownSet(puzzles, sources.length > 1 ? counted(sources.length, "file") : sources[0]?.name),
      places: rows.map(placeOf),
      caveats: [
        ...unreadable.map((why) => `Left out. ${why}`),
        ...describeSkipped(batch),
        ...notesOf(read),
      ],
    };
  } finally {
    batch.dispose();
  }
}

export function ownSet(puzzles: Grid[], origin?: string): PuzzleSet {
  const sizes = [...new Set(puzzles.map(({ size }) => size))].sort((one, other) => one - other);
  return {
    puzzles,
    title: `${counted(puzzles.length, "puzzle")} of your own`,
    facts: [sizes.map((size) => `${size}×${size}`).join(", "), ...(origin ? [origin] : [])],
    caveats: [],
    fileName: "SudokuPuzzles",
  };
}

function tooMuch(what: string): SudokuError {
  return new SudokuError("too-large", `${what}. A worksheet takes ${OWN_LIMIT}. Split it up.`);
}

function placeOf({ file, line }: { file: string; line: number }): string {
  return line ? `${file}, line ${line.toLocaleString("en")}` : file;
}

async function describeUnreadable(batch: Batch): Promise<string[]> {
  const rows = await batch.rows({ offset: 0, limit: MOST_NAMED, result: "unreadable" });
  const more = (batch.counts.unreadable ?? 0) - rows.length;
  const named = rows.map(({ file, detail }) => `${file}: ${detail}`);
  return more > 0 ? [...named, `${more.toLocaleString("en")} more could not be read.`] : named;
}

function describeSkipped({ skipped, skippedLines }: Batch): string[] {
  if (skipped === 0) return [];
  const named = skippedLines.slice(0, MOST_NAMED).map(placeOf);
  if (skipped > named.length)
    named.push(`and ${(skipped - named.length).toLocaleString("en")} more`);
  return [`Skipped as a comment, header or title: ${named.join("; ")}.`];
}

/** Those on the assignment's format mean nothing here, and skipped lines are named already. */
function notesOf(read: Parsed[]): string[] {
  const notes = read
    .flatMap((each) => each.notes)
    .filter(({ code }) => !/^(format-(?!extra-fields)|title$|comment$|text$)/.test(code));
  const messages = notes.map(({ code, message }) =>
    code === "second-grid" ? "A second grid beside a puzzle was left out." : message,
  );
  return [...new Set(messages)];
}
