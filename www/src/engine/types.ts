import type { Grid, Mode, Parsed, Validation } from "../wasm/plain/sudoku27.js";

export type {
  Grid,
  Mode,
  Note,
  Parsed,
  RegionResult,
  Validation,
  Verdict,
} from "../wasm/plain/sudoku27.js";

/** Text, or a file's bytes, in any layout that is read. */
export type Source = string | Uint8Array | Blob;

/** A `Source` must hold exactly one puzzle. */
export type Puzzle = Grid | number[][] | Source;

/** A plan, named by its count of threads at 9×9. */
export type ThreadPlan = 1 | 11 | 27;

export type Layout = "tsv" | "csv" | "line" | "pretty" | "json";

export interface Reading {
  boxRows?: number;
  boxColumns?: number;
  /** Refuse anything but the assignment's exact format. */
  strict?: boolean;
}

export interface EngineOptions {
  /** The default is the best mode that starts. */
  mode?: Mode;
}

export interface Engine {
  /** The mode in use. It can step down if workers fail and cannot be started again. */
  readonly mode: Mode;
  /** The text of a file, whatever its encoding. */
  decode(source: Source): Promise<string>;
  parse(source: Source, options?: Reading): Promise<Parsed>;
  format(puzzle: Puzzle, layout: Layout, options?: Reading): Promise<string>;
  validate(puzzle: Puzzle, options?: Reading & { threads?: ThreadPlan }): Promise<Validation>;
  /** Ends every worker. Calls that are waiting, and later ones, reject with the code `closed`. */
  close(): Promise<void>;
}
