import { SudokuError } from "../../errors.ts";
import type { Batch } from "../../types.ts";
import type { BatchPlan, BatchRow } from "../../wasm/tools/sudoku27.js";
import { inLanes } from "../in-lanes.ts";
import type { Jobs, Running } from "../job.ts";
import type { Run } from "../run.ts";
import {
  type FileSpan,
  type Piece,
  type PlacedPiece,
  place,
  type RowText,
  spansOf,
  sum,
} from "./pieces.ts";

const MOST_SKIPPED_LINES = 100;

/** What the site's own page knows of a batch, beyond its public names. */
export interface BatchDetails {
  files: FileSpan[];
  textOf(index: number): Promise<RowText>;
}

const details = new WeakMap<Batch, BatchDetails>();

export function detailsOf(batch: Batch): BatchDetails {
  return details.get(batch) as BatchDetails;
}

function whole(name: string, value: number): number {
  if (Number.isInteger(value) && value >= 0) return value;
  throw new SudokuError("bad-option", `${name} must be a whole number, 0 or more.`);
}

/** The finished batch. Its rows stay packed until they are asked for. */
export function resultsOf(finished: Piece[], plan: BatchPlan, jobs: Jobs): Batch {
  let kept: PlacedPiece[] | undefined = place(finished);
  const pieces = (): PlacedPiece[] => {
    if (!kept) throw new SudokuError("closed", "This batch has been disposed of.");
    return kept;
  };
  const countIn = ({ checked }: Piece, results: string[]): number =>
    sum(checked.counts.filter((_, at) => results.includes(plan.results[at] ?? "")));
  const list = (run: Run, piece: PlacedPiece, results: string[], skip: number, limit: number) => {
    const { checked, file, linesBefore, firstIndex } = piece;
    return run("listRows", checked.rows, file.name, linesBefore, firstIndex, results, skip, limit);
  };

  const counts = Object.fromEntries(
    plan.results.map((name) => [name, sum(pieces().map((piece) => countIn(piece, [name])))]),
  );
  const total = sum(Object.values(counts));
  const rows = async ({
    options,
    runner,
  }: Running<NonNullable<Parameters<Batch["rows"]>[0]>>): Promise<BatchRow[]> => {
    const results = [options.result ?? plan.results].flat();
    let [skip, wanted] = [
      whole("offset", options.offset ?? 0),
      whole("limit", options.limit ?? total),
    ];
    const pages: Promise<BatchRow[]>[] = [];
    for (const piece of pieces()) {
      const count = countIn(piece, results);
      const taken = Math.max(0, Math.min(count - skip, wanted));
      if (taken > 0) pages.push(list(runner(), piece, results, skip, taken));
      [skip, wanted] = [Math.max(0, skip - count), wanted - taken];
    }
    return (await Promise.all(pages)).flat();
  };
  const text = async (run: Run, index: number): Promise<RowText> => {
    const piece = pieces().findLast(({ firstIndex }) => firstIndex <= whole("index", index));
    const [row] =
      piece && index < total
        ? await list(run, piece, plan.results, index - piece.firstIndex, 1)
        : [];
    if (!piece || !row) throw new SudokuError("bad-option", `There is no row ${index}.`);
    const entry = index - piece.fileFirstIndex;
    return piece.text(run, { entry, line: row.line - piece.linesBefore });
  };
  const csv = async ({ runner, lanes }: Running<object>): Promise<Blob> => {
    const write = async ({ checked, file, linesBefore }: PlacedPiece): Promise<Blob> =>
      new Blob([
        (await runner()(
          "writeCsv",
          checked.rows,
          file.name,
          linesBefore,
        )) as Uint8Array<ArrayBuffer>,
      ]);
    const tasks = pieces().map((piece) => () => write(piece));
    const parts = await inLanes(lanes(), tasks.values());
    return new Blob([plan.csvHeader, ...parts], { type: "text/csv" });
  };
  const textOf = (index: number) => jobs.run({}, ({ runner }) => text(runner(), index));
  const files = spansOf(pieces());
  const batch: Batch = {
    total,
    counts,
    skipped: sum(finished.map(({ checked }) => checked.skipped)),
    skippedLines: files
      .flatMap(({ name, skippedLines }) => skippedLines.map((line) => ({ file: name, line })))
      .slice(0, MOST_SKIPPED_LINES),
    secondGrids: sum(finished.map(({ checked }) => checked.secondGrids)),
    rows: (page) => jobs.run(page, rows),
    text: async (index) => (await textOf(index)).text,
    csv: () => jobs.run({}, csv),
    dispose() {
      kept = undefined;
      finished.length = 0;
    },
  };
  details.set(batch, { files, textOf });
  return batch;
}
