import { runBatch } from "./jobs/batch/run.ts";
import { generate } from "./jobs/generate.ts";
import type { Jobs } from "./jobs/job.ts";
import { marks } from "./jobs/marks.ts";
import { solve } from "./jobs/solve.ts";
import { search, solveMagic } from "./jobs/watched.ts";
import type { Runtime } from "./runtime.ts";
import { runLab } from "./threads/lab.ts";
import type {
  Batch,
  BatchOptions,
  CheckReportOptions,
  ClassFile,
  GenerateOptions,
  Givens,
  GradeOptions,
  HintOptions,
  Job,
  LabOptions,
  MagicOptions,
  MarksOptions,
  NamedSource,
  Puzzle,
  SearchOptions,
  SolveOptions,
  Source,
} from "./types.ts";
import type * as Rust from "./wasm/tools/sudoku27.js";

/**
 * The engine's calls. Each names its binding in src/wasm, which defines its options and its result.
 * They are fields, so that they work apart from their engine too.
 */
export class Calls {
  readonly #runtime: Runtime;
  readonly #job: Jobs["run"];
  readonly #read: Runtime["read"];

  /** @internal */
  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    this.#job = (options, work) => runtime.jobs.run(options, work);
    this.#read = (input, options, work) => runtime.read(input, options, work);
  }

  /** The text of a file, whatever its encoding. A workbook has a line for each row, with tabs. */
  decode = (source: Source): Promise<string> => this.#runtime.quick("decode", {}, source);

  parse = (source: Source, options?: Rust.Reading): Promise<Rust.Parsed> =>
    this.#runtime.quick("parse", options, source);

  format = (puzzle: Puzzle, layout: Rust.Layout, options?: Rust.Reading): Promise<string> =>
    this.#runtime.quick("format", options, puzzle, layout);

  validate = (
    puzzle: Puzzle,
    options?: Rust.Reading & Rust.PlanOptions & Givens,
  ): Promise<Rust.Validation> => this.#runtime.quick("validate", options, puzzle).then(JSON.parse);

  batch = (sources: Source | NamedSource[], options: BatchOptions): Promise<Batch> =>
    this.#job(options, (job) =>
      runBatch(job, sources, this.#runtime.jobs, this.#runtime.converter),
    );

  solve = (puzzle: Puzzle, options?: SolveOptions): Promise<Rust.Solved> =>
    this.#read(puzzle, options, solve);

  count = (
    puzzle: Puzzle,
    options?: Job & Rust.Reading & Rust.CountSettings,
  ): Promise<Rust.Count> =>
    this.#read(puzzle, options, (job, input) => job.run("count", input, job.options));

  /** The easiest step from a player's entries and pencil marks, or the mistakes to put right first. */
  hint = (puzzle: Puzzle, options?: HintOptions): Promise<Rust.Hint> =>
    this.#read(puzzle, options, (job, input) => job.run("hint", input, job.options));

  grade = (puzzle: Puzzle, options?: GradeOptions): Promise<Rust.Grade> =>
    this.#read(puzzle, options, (job, input) => job.run("grade", input, job.options));

  generate = (options?: GenerateOptions): Promise<Rust.Generated> => this.#job(options, generate);

  /** Textbook backtracking, with counts of its work. */
  search = (puzzle: Puzzle, options?: SearchOptions): Promise<Rust.Searched> =>
    this.#read(puzzle, options, (job, input) => search(job, input, options?.onSteps));

  /** A start for the Moving Magic Square. */
  generateMagic = (options?: Job & Rust.MagicStartSettings): Promise<Rust.MagicStart> =>
    this.#job(options ?? undefined, (job) => job.run("generateMagic", job.options));

  /** Takes the numbers row by row, as an array or as text. */
  solveMagic = (cells: number[] | string, options?: MagicOptions): Promise<Rust.MagicResult> =>
    this.#job(options, (job) => solveMagic(job, cells, options?.onGeneration));

  exercises = (options?: Job & Rust.ExerciseSettings): Promise<Rust.Exercises> =>
    this.#job(options ?? undefined, (job) => job.run("exercises", job.options));

  checkReport = (output: Source, options?: CheckReportOptions): Promise<Rust.CheckedReport> =>
    this.#read(output, options, ({ run, options: { puzzle, ...rest } }, input) =>
      run("checkReport", input, puzzle, rest),
    );

  /** Marks a class's outputs and transcripts against the test grids of a seed. Zips are opened. */
  marks = (files: ClassFile[], options: MarksOptions): Promise<Rust.Marks> =>
    this.#job(options, (job) => marks(job, files, this.#runtime.converter));

  /** Runs the validator with a real fault, or with its cure, and counts the runs that go wrong. */
  lab = (options: LabOptions): Promise<Rust.Lab> =>
    this.#job(options, (job) => runLab(job, this.#runtime.pools, this.#runtime.needs));
}
