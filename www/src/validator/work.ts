import { hasCode } from "../engine/errors.ts";
import { type Grid, SudokuError } from "../engine/index.ts";
import { type Box, blankGrid, isPlain, keepsGivens } from "../ui/grids.ts";
import { History } from "../ui/history.ts";
import { sharedEngine } from "../ui/shared-engine.ts";
import type { Checker } from "./checker.ts";
import { type Entered, enteredOf } from "./entered.ts";
import { nameOf, type Opening, savedFor, startOf, stepsOf } from "./opening.ts";
import { type Steps, storable, type WorkStore } from "./store.ts";

/** Typing in the text is one step until it rests this long. */
const PAUSE_MS = 1000;

/** All that a user can do to the puzzle. Each change is a step to undo, and is stored. */
export class Work {
  isExercise = false;
  /** The puzzle as the page set it, once it is read. */
  start?: Entered;
  /** Whether the last change was typed in the grid. */
  isTyped = false;
  /** Whether the store has refused the work. */
  isUnsaved = false;
  readonly #checker: Checker;
  readonly #history = new History<Entered>();
  #store?: WorkStore;
  /** Undefined until the first change, so that merely looking stores nothing. */
  #stored?: string;
  #isRead = Promise.resolve();
  #typing = { since: 0, last: 0 };

  constructor(checker: Checker) {
    this.#checker = checker;
  }

  get canUndo(): boolean {
    return this.#history.past.length > 0;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** An exercise that did not load must not become a blank grid, which any Sudoku would pass. */
  get canType(): boolean {
    return this.#checker.ownsGrid && (!this.isExercise || this.start !== undefined);
  }

  /** The steps to undo and redo, for a store. */
  get steps(): Steps {
    return { past: storable(this.#history.past), future: storable(this.#history.future) };
  }

  open(opening: Opening): void {
    const { puzzle, isExercise = false, store, past, future } = opening;
    let onRead = () => {};
    this.#isRead = new Promise((resolve) => {
      onRead = resolve;
    });
    [this.isExercise, this.#store] = [isExercise, store];
    this.start = this.#stored = undefined;
    this.isTyped = this.isUnsaved = false;
    this.#history.begin(stepsOf(past), stepsOf(future));
    const prepare = (read: Entered): Entered | undefined => {
      this.start = startOf(read, opening);
      const saved = this.start && savedFor(this.start, opening);
      if (saved) this.#history.begin(stepsOf(saved.past), stepsOf(saved.future));
      if (this.start) onRead();
      return saved ?? this.start;
    };
    if (puzzle instanceof Blob) {
      this.#checker.setFile(puzzle, prepare);
      return;
    }
    let prepared: Entered | undefined;
    try {
      prepared = prepare(puzzle);
    } catch {
      // The checker meets the same error, and shows it.
    }
    this.#checker.restore(prepared ?? puzzle, prepared ? undefined : prepare);
  }

  /** Is called after any change has been drawn. */
  save(): void {
    if (this.#stored === undefined || !this.#store) return;
    const { entered } = this.#checker;
    if (JSON.stringify(entered) === this.#stored) return;
    this.#stored = JSON.stringify(entered);
    const start = this.start && nameOf(this.start);
    this.isUnsaved = !this.#store.save({ version: 1, start, ...entered, ...this.steps });
  }

  /** Takes a filled-in copy of an exercise as its entries. Rejects if it is any other puzzle. */
  async offer(source: string | Blob): Promise<void> {
    // An exercise that has failed will never be read.
    if (this.#checker.outcome.state !== "failed") await this.#isRead;
    const { grid: own, givens = [] } = this.start ?? {};
    // Bare rows take a variant's shape and rules from their givens, and other rules are refused.
    const options = own?.rules && { givens: own };
    const other = new SudokuError(
      "bad-givens",
      "That is another puzzle. This exercise keeps its own.",
    );
    const { grid } = await (await sharedEngine.get()).validate(source, options).catch((error) => {
      throw hasCode(error, other.code) ? other : error;
    });
    if (!keepsGivens(grid.cells, givens) || !grid.rules !== !own?.rules) throw other;
    this.setCells(new Map(grid.cells.entries()));
  }

  replace(source: string | Blob): void {
    this.#record();
    if (typeof source === "string") this.#checker.setText(source);
    else this.#checker.setFile(source);
  }

  /** Rows of a batch, opened one after another, are one step. */
  openRow(entered: Entered): void {
    this.#record("row");
    this.#checker.restore(entered);
  }

  /** `isTyping` is false for a paste or a cut, which is a step of its own. */
  editText(text: string, isWhole: boolean, isTyping: boolean): void {
    const now = performance.now();
    const goesOn = isTyping && !isWhole && now - this.#typing.last < PAUSE_MS;
    this.#typing = { since: goesOn ? this.#typing.since : now, last: isTyping ? now : 0 };
    this.#record(`text ${this.#typing.since}`);
    this.#checker.editText(text, isWhole);
  }

  /** Changes of one `kind` are one step. */
  setCells(values: ReadonlyMap<number, number>, kind?: string): void {
    const { grid, entered } = this.#checker;
    // Until a text is read, nobody knows what its cells hold.
    const isKnown = entered.grid !== undefined || !entered.text.trim();
    if (isKnown && [...values].every(([cell, value]) => grid.cells[cell] === value)) return;
    this.#record(kind);
    this.isTyped = true;
    this.#checker.setCells(values);
  }

  /** An empty grid to type in. */
  setSize(size: number): void {
    this.#record("size");
    this.isTyped = true;
    this.#checker.restore(enteredOf(blankGrid(size)));
  }

  /** Puts a whole grid in place, as when its rules change. */
  setGrid(grid: Grid, givens?: number[]): void {
    this.#record();
    this.#checker.restore(enteredOf(grid, givens));
  }

  setBox(box: Box): void {
    const { grid, givens } = this.#checker;
    if (isPlain(grid)) {
      this.#record();
      this.#checker.setBox(box);
    } else {
      this.setGrid({ ...grid, ...box }, givens);
    }
  }

  /** Locks all that is in the grid as the givens, or frees them. */
  toggleLock(): void {
    const { givens, grid } = this.#checker;
    this.#record();
    this.#checker.setGivens(givens ? undefined : grid.cells);
  }

  reset(): void {
    if (!this.start) return;
    this.#record();
    this.#checker.restore(this.start);
  }

  /** Returns the cells that changed. After a refused file, the first step back is the puzzle that it hid. */
  step(way: "undo" | "redo"): number[] {
    const { entered, grid, hidesGrid } = this.#checker;
    const state = way === "undo" && hidesGrid ? entered : this.#history[way](entered);
    if (!state) return [];
    this.#stored ??= "";
    this.#checker.restore(state);
    const { cells } = this.#checker.grid;
    return [...cells.keys()].filter((cell) => cells[cell] !== grid.cells[cell]);
  }

  #record(kind?: string): void {
    this.#history.record(this.#checker.entered, kind);
    this.#stored ??= "";
    this.isTyped = false;
  }
}
