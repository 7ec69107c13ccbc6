import {
  type Engine,
  type Grid,
  SudokuError,
  type ThreadPlan,
  type Validation,
} from "../engine/index.ts";
import { blankGrid, withEdits } from "./grids.ts";
import { sharedEngine } from "./shared-engine.ts";

export type Outcome =
  | { state: "starting" }
  | { state: "empty" }
  | { state: "checked"; validation: Validation }
  | { state: "failed"; error: SudokuError };

/** All that was entered, whether or not the engine has seen it yet. */
export interface Entered {
  text: string;
  /** Absent while the text is newer. */
  grid?: Grid;
  /** Cell values, by index, that the text does not show yet. */
  edits: [index: number, value: number][];
}

/** Far more than any one puzzle needs. Laying out a much longer text would freeze the page. */
const LARGEST_FILE_BYTES = 256 * 1024;

/**
 * Keeps the text, the grid and the outcome in step.
 *
 * Input is recorded at once and worked off when the engine answers: a file becomes text, text becomes
 * a grid, and cell edits go on top. Each input starts a new check, and an older check stops at its next step.
 */
export class Checker {
  text = "";
  grid = blankGrid();
  outcome: Outcome = { state: "starting" };
  /** Counts changes to the puzzle, so that a slow download can tell that it has been overtaken. */
  inputCount = 0;

  #threads: ThreadPlan = 27;
  #unreadFile?: Blob;
  #gridLagsText = false;
  /** Cell values, by index, that the text does not show yet. */
  #edits = new Map<number, number>();
  #currentCheck?: AbortController;
  readonly #onChange: () => void;
  readonly #onOutcome: (outcome: Outcome) => void;

  constructor(onChange: () => void, onOutcome: (outcome: Outcome) => void) {
    this.#onChange = onChange;
    this.#onOutcome = onOutcome;
  }

  setText(text: string): void {
    this.text = text;
    this.#gridLagsText = true;
    this.#unreadFile = undefined;
    this.#edits.clear();
    this.#inputChanged();
  }

  setFile(file: Blob): void {
    if (file.size > LARGEST_FILE_BYTES) {
      const kilobytes = Math.round(file.size / 1024);
      this.fail(
        new SudokuError(
          "too-large",
          `This file is ${kilobytes} KB, far too large to be one puzzle.`,
        ),
      );
      return;
    }
    this.#unreadFile = file;
    this.#edits.clear();
    this.#inputChanged();
  }

  setGrid(grid: Grid): void {
    this.restore({ text: "", grid, edits: [...grid.cells.entries()] });
  }

  get entered(): Entered {
    const grid = this.#gridLagsText ? undefined : this.grid;
    return { text: this.text, grid, edits: [...this.#edits] };
  }

  restore({ text, grid, edits }: Entered): void {
    this.text = text;
    this.#gridLagsText = !grid;
    this.#unreadFile = undefined;
    this.#edits = new Map(edits);
    this.grid = withEdits(grid ?? this.grid, this.#edits);
    this.#inputChanged();
  }

  setCell(index: number, value: number): void {
    this.#edits.set(index, value);
    this.grid = withEdits(this.grid, this.#edits);
    this.#inputChanged();
  }

  setThreads(threads: ThreadPlan): void {
    if (threads === this.#threads) return;
    this.#threads = threads;
    this.resume();
  }

  /** Reports input that could not even be fetched or opened. */
  fail(error: SudokuError): void {
    this.pause();
    this.#conclude({ state: "failed", error });
  }

  /** Drops the answer that is under way. What was typed is kept for `resume`. */
  pause(): void {
    this.#currentCheck?.abort();
  }

  resume(): void {
    if (this.inputCount > 0) void this.#check();
  }

  #inputChanged(): void {
    this.inputCount++;
    this.#onChange();
    void this.#check();
  }

  async #check(): Promise<void> {
    this.pause();
    this.#currentCheck = new AbortController();
    const { signal } = this.#currentCheck;
    const outcome = await this.#validate(signal)
      .catch((error) => {
        // A pool that died restarts on the next call.
        if (hasCode(error, "worker-failed") && !signal.aborted) return this.#validate(signal);
        throw error;
      })
      .then((validation): Outcome => ({ state: "checked", validation }), outcomeOfError);
    if (!signal.aborted) this.#conclude(outcome);
  }

  async #validate(signal: AbortSignal): Promise<Validation> {
    const engine = await unlessStale(sharedEngine.get(), signal);
    if (this.#unreadFile) await this.#readFile(engine, this.#unreadFile, signal);
    if (this.#edits.size > 0) await this.#writeEdits(engine, signal);
    return engine.validate(this.#gridLagsText ? this.text : this.grid, { threads: this.#threads });
  }

  async #readFile(engine: Engine, file: Blob, signal: AbortSignal): Promise<void> {
    try {
      this.text = await unlessStale(engine.decode(file), signal);
      this.#gridLagsText = true;
      this.#unreadFile = undefined;
    } catch (error) {
      // A refused file is dropped, or it would spoil every later edit too.
      if (!signal.aborted && !hasCode(error, "worker-failed")) this.#unreadFile = undefined;
      throw error;
    }
  }

  async #writeEdits(engine: Engine, signal: AbortSignal): Promise<void> {
    let base: Grid = this.grid;
    if (this.#gridLagsText) {
      try {
        base = (await engine.parse(this.text)).puzzles[0]?.grid ?? base;
      } catch (error) {
        // Unreadable text gives way to the grid on screen, which is what was edited.
        if (hasCode(error, "worker-failed")) throw error;
      }
      signal.throwIfAborted();
    }
    const grid = withEdits(base, this.#edits);
    this.text = await unlessStale(engine.format(grid, "tsv"), signal);
    this.grid = grid;
    this.#gridLagsText = false;
    this.#edits.clear();
  }

  #conclude(outcome: Outcome): void {
    this.outcome = outcome;
    if (outcome.state === "empty") this.grid = blankGrid();
    if (outcome.state === "checked") {
      this.grid = outcome.validation.grid;
      this.#gridLagsText = false;
    }
    this.#onChange();
    this.#onOutcome(outcome);
  }
}

async function unlessStale<T>(answer: Promise<T>, signal: AbortSignal): Promise<T> {
  const value = await answer;
  signal.throwIfAborted();
  return value;
}

function hasCode(error: unknown, code: string): boolean {
  return error instanceof SudokuError && error.code === code;
}

function outcomeOfError(error: unknown): Outcome {
  if (hasCode(error, "empty")) return { state: "empty" };
  if (error instanceof SudokuError) return { state: "failed", error };
  return {
    state: "failed",
    error: new SudokuError("internal", `The check stopped unexpectedly: ${error}`),
  };
}
