/** The public types. Options and results are defined in Rust; this adds what only JavaScript has. */

import type { LabSettings } from "./wasm/lab/sudoku27.js";
import type * as Rust from "./wasm/tools/sudoku27.js";

export type {
  About,
  BatchRow,
  Candidate,
  Cause,
  CheckedReport,
  CheckedRun,
  Count,
  Difficulty,
  Exercise,
  Exercises,
  Fault,
  Finding,
  FindingCode,
  Flag,
  Generated,
  Grade,
  Grid,
  Hint,
  Lab,
  LabEvent,
  LabRun,
  Layout,
  MagicGeneration,
  MagicMove,
  MagicResult,
  Mark,
  Marks,
  Mode,
  Note,
  Parsed,
  Reading,
  RegionResult,
  Rule,
  RuleResult,
  Searched,
  SearchStep,
  Solved,
  Status,
  Step,
  Student,
  ThreadTimes,
  Timeline,
  Validation,
  Verdict,
} from "./wasm/tools/sudoku27.js";

/** Text, or a file's bytes, in any layout that is read. */
export type Source = string | Uint8Array | Blob;

/** An array has rows, or all the cells row by row. A `Source` must hold exactly one puzzle. */
export type Puzzle = Rust.Grid | number[][] | number[] | Source;

/** A plan, named by its count of threads at 9×9. */
export type ThreadPlan = NonNullable<Rust.PlanOptions["threads"]>;

export interface Job {
  /** An abort rejects the call with the signal's reason. */
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?(fraction: number): void;
}

export interface NamedSource {
  name: string;
  source: Source;
}

export interface BatchOptions extends Job, Rust.Reading, Rust.BatchSettings {}

export interface Batch {
  total: number;
  /** By verdict or status, and "unreadable". */
  counts: Record<string, number>;
  /** How many lines were passed over as comments, headers or titles. */
  skipped: number;
  /** The first 100 of them. */
  skippedLines: { file: string; line: number }[];
  /** How many lines have a second grid that this job did not check. The job "verify" checks it. */
  secondGrids: number;
  /** Rows in input order: by default, all. With `result`, only those rows count towards `offset`. */
  rows(page?: {
    offset?: number;
    limit?: number;
    result?: string | string[];
  }): Promise<Rust.BatchRow[]>;
  /** The puzzle of the row with this `index` as text (under "verify", its solution), or the lines that could not be read. */
  text(index: number): Promise<string>;
  csv(): Promise<Blob>;
  /** Frees the rows. */
  dispose(): void;
}

export interface Givens {
  /** The clues that the puzzle was started from. */
  givens?: Puzzle;
}

export interface SolveOptions extends Job, Rust.Reading, Rust.SolveSettings, Givens {}

export interface HintOptions extends Job, Rust.Reading, Rust.HintSettings, Givens {}

export interface GradeOptions extends Job, Rust.Reading, Rust.GradeSettings {}

export interface GenerateOptions extends Job, Rust.GenerateSettings {}

export interface SearchOptions extends Job, Rust.Reading, Rust.SearchSettings {
  /** Gets at most 2,000 steps at a time. If it returns a promise, the search waits for that. */
  onSteps?(steps: Rust.SearchStep[]): unknown;
}

export interface MagicOptions extends Job, Rust.MagicSettings {
  onGeneration?(stats: Rust.MagicGeneration): void;
}

export interface CheckReportOptions extends Job, Rust.Reading, Rust.PlanOptions {
  /** Without it, the grid that the output prints is used. */
  puzzle?: Puzzle;
}

/** A path has `/` between its parts. One that ends in `/` is a folder, whose source is empty. */
export interface ClassFile {
  path: string;
  source: Source;
}

export interface MarksOptions extends Job, Rust.MarksSettings {
  seed: number;
}

export interface LabOptions extends Job, LabSettings {
  fault: Rust.Fault;
}

export interface EngineOptions {
  /** The default is the best mode that starts. */
  mode?: Rust.Mode;
}
