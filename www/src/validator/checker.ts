import { hasCode, isWorthRetrying } from "../engine/errors.ts";
import type { Engine, Grid, SudokuError, ThreadPlan, Validation } from "../engine/index.ts";
import { readBlob } from "../engine/input.ts";
import {
  type Box,
  blankGrid,
  isPlain,
  keepsGivens,
  rulesKey,
  unusualBox,
  withEdits,
} from "../ui/grids.ts";
import { sharedEngine } from "../ui/shared-engine.ts";
import { isTooLarge, tooLarge } from "../ui/transfer.ts";
import type { Entered } from "./entered.ts";
import { holdsMany, type Outcome, outcomeOfError } from "./outcome.ts";
import { errorOfRow, type OpenRow } from "./row.ts";

/** A verdict may lag this long behind a change of the rules. */
const STALE_MS = 300;

/** Turns a puzzle into what is shown. It gives nothing if it needs a `grid` that is not read yet. */
export type Prepare = (puzzle: Entered) => Entered | undefined;

/** The variant that a new text has replaced. */
export interface Former {
  grid: Grid;
  givens?: number[];
}

interface Variants {
  /** The source under the former's rules, if it is a try at that puzzle. */
  inherit(engine: Engine, source: string | Blob, former: Former): Promise<Entered | undefined>;
}

interface Listener {
  /** Loads the code for variants, without which no verdict on one may show. */
  variants(): Promise<Variants>;
  onChange(): void;
  onOutcome(outcome: Outcome): void;
  /** A small file has held a large text, as a workbook can. */
  onLargeFile(file: File): void;
}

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
  /** The file that the text came from, until an edit. Only its bytes show its encoding and line ends. */
  file?: File;
  box?: Box;
  /** The row that `outcome` is about. It changes with the outcome, and so later than the text. */
  outcomeRow?: OpenRow;
  /** Whether `outcome` is the error of a file or a link that never became the text. */
  isRefused = false;

  #row?: OpenRow;
  #givens?: number[];
  /** Those of the puzzle before. They come back if the new text keeps them, as its solution does. */
  #formerGivens?: number[];
  /** Its rules come back in the same way. */
  #formerVariant?: Grid;
  /** The text whose unknown rules the user has chosen to go without. */
  #skipsUnknownIn?: string;
  #threads: ThreadPlan = 27;
  #unreadFile?: Blob;
  #prepare?: Prepare;
  #gridLagsText = false;
  /** Cell values, by index, that the text does not show yet. */
  #edits = new Map<number, number>();
  #currentCheck?: AbortController;
  readonly #listener: Listener;
  #isAside = false;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  get givens(): number[] | undefined {
    return this.#givensFor(this.grid);
  }

  get hasPuzzle(): boolean {
    return this.text.trim() !== "" || this.#edits.size > 0;
  }

  /** Whether the verdict is about something else, which the grid must not pass for. */
  get hidesGrid(): boolean {
    return this.#isAside || this.#unreadFile !== undefined || (this.isRefused && this.hasPuzzle);
  }

  /** Whether the grid stands for the text. If not, a key in it would write over that text. */
  get ownsGrid(): boolean {
    const { outcome } = this;
    const isUnreadable = outcome.state === "failed" && !isWorthRetrying(outcome.error);
    return (
      !this.hidesGrid && !this.#prepare && !(isUnreadable && this.#gridLagsText && this.hasPuzzle)
    );
  }

  get entered(): Entered {
    const grid = this.#gridLagsText ? undefined : this.grid;
    const [edits, row, givens] = [[...this.#edits], this.#row, this.#givens];
    return { text: this.text, grid, edits, box: this.box, row: row && { ...row }, givens };
  }

  restore(entered: Entered, prepare?: Prepare): void {
    this.#put(entered);
    this.#inputChanged(prepare);
  }

  /** A text that has nothing to do with the last one, except that it may solve it. */
  setText(text: string): void {
    this.#putNewText(text);
    this.#inputChanged();
  }

  /** Unlike a new text, an edited one keeps its box shape. Only a part of it also keeps its row and its givens. */
  editText(text: string, isWhole: boolean): void {
    if (isWhole || !text.trim()) {
      [this.#formerGivens, this.#formerVariant] = this.#leftBehind;
      this.#row = this.#givens = undefined;
      this.grid = blankGrid();
    }
    this.#editRow();
    this.text = text;
    this.#gridLagsText = true;
    this.file = this.#unreadFile = undefined;
    this.#edits.clear();
    this.#inputChanged();
  }

  setFile(file: Blob, prepare?: Prepare): void {
    if (isTooLarge(file)) {
      this.fail(tooLarge(file));
      return;
    }
    // A workbook may wait for a download, and the last verdict must not pass for its own meanwhile.
    this.outcome = { state: "starting", readsFile: true };
    this.outcomeRow = undefined;
    this.#unreadFile = file;
    this.#inputChanged(prepare);
  }

  setBox(box: Box): void {
    this.box = box;
    this.grid = { ...this.grid, ...box };
    this.#inputChanged();
  }

  setCells(values: ReadonlyMap<number, number>): void {
    this.#editRow();
    for (const [index, value] of values) this.#edits.set(index, value);
    this.grid = withEdits(this.grid, this.#edits);
    this.#inputChanged();
  }

  setGivens(givens: number[] | undefined): void {
    this.#givens = givens;
    this.#inputChanged();
  }

  setThreads(threads: ThreadPlan): void {
    if (threads === this.#threads) return;
    this.#threads = threads;
    this.resume();
  }

  /** Withholds the verdict, until the next input or until this is called off. */
  setAside(isAside: boolean): void {
    if (isAside === this.#isAside) return;
    this.#isAside = isAside;
    this.pause();
    this.#unreadFile = undefined;
    this.isRefused = false;
    if (isAside) this.#conclude({ state: "aside" });
    else this.retry();
  }

  /** Reports input that could not even be fetched or opened. */
  fail(error: SudokuError): void {
    this.pause();
    this.#isAside = false;
    this.#unreadFile = undefined;
    this.isRefused = true;
    this.#conclude({ state: "failed", error });
  }

  /** Drops the answer that is under way. What was typed is kept for `resume`. */
  pause(): void {
    this.#currentCheck?.abort();
  }

  resume(): void {
    if (this.inputCount > 0 && !this.#isAside && !this.isRefused) void this.#check();
  }

  /** Renews a verdict, as when a better mode has become ready. An error stays. */
  checkAgain(): void {
    if (this.outcome.state === "checked") this.resume();
  }

  /** After the engine has failed. */
  retry(): void {
    this.isRefused = false;
    this.outcomeRow = undefined;
    this.outcome = { state: "starting" };
    this.#listener.onChange();
    this.resume();
  }

  /** After `unknown-rule`: checks the rest. */
  skipUnknown(): void {
    this.#skipsUnknownIn = this.text;
    if (this.#row) this.#row.error = undefined;
    this.retry();
  }

  get #reading(): { skipUnknown: boolean } {
    return { skipUnknown: this.#skipsUnknownIn === this.text };
  }

  get #leftBehind(): [givens?: number[], variant?: Grid] {
    const variant = isPlain(this.grid) ? this.#formerVariant : this.grid;
    return [this.#givens ?? this.#formerGivens, variant];
  }

  #putNewText(text: string): void {
    const left = this.#leftBehind;
    this.#put({ text, edits: [] });
    [this.#formerGivens, this.#formerVariant] = left;
  }

  #put({ text, grid, edits, box, row, givens }: Entered): void {
    this.#row = row;
    this.#givens = givens;
    this.text = text;
    this.box = box ?? (grid && unusualBox(grid));
    this.#gridLagsText = !grid;
    this.file = this.#unreadFile = this.#formerGivens = this.#formerVariant = undefined;
    this.#edits = new Map(edits);
    this.grid = withEdits(grid ?? blankGrid(), this.#edits);
  }

  #editRow(): void {
    if (this.#row) Object.assign(this.#row, { edited: true, error: undefined });
  }

  #inputChanged(prepare?: Prepare): void {
    this.#prepare = prepare;
    this.#isAside = this.isRefused = false;
    this.inputCount++;
    this.#listener.onChange();
    void this.#check();
  }

  async #check(): Promise<void> {
    this.pause();
    this.#currentCheck = new AbortController();
    const { signal } = this.#currentCheck;
    const isOfFile = this.#unreadFile !== undefined;
    const timer = setTimeout(() => signal.aborted || this.#dropOtherVerdict(), STALE_MS);
    const outcome = await this.#validate(signal)
      .catch((error) => {
        // A pool that died restarts on the next call.
        if (hasCode(error, "worker-failed") && !signal.aborted) return this.#validate(signal);
        throw error;
      })
      .catch((error) => outcomeOfError(error, isOfFile));
    clearTimeout(timer);
    if (signal.aborted) return;
    if (!isOfFile && holdsMany(outcome)) this.#row = undefined;
    this.#conclude(outcome, isOfFile ? undefined : this.#row);
  }

  /** The first variant waits for downloads, and the last verdict must not pass for its own meanwhile. */
  #dropOtherVerdict(): void {
    if (this.outcome.state !== "checked" || this.#row) return;
    const mayBeOther = this.#gridLagsText
      ? /[a-z]/i.test(this.text)
      : rulesKey(this.grid) !== rulesKey(this.outcome.validation.grid);
    if (!mayBeOther) return;
    this.outcome = { state: "starting" };
    this.outcomeRow = undefined;
    this.#listener.onChange();
  }

  async #validate(signal: AbortSignal): Promise<Outcome> {
    const engine = await unlessStale(sharedEngine.get(), signal);
    if (this.#unreadFile) await this.#readFile(engine, this.#unreadFile, signal);
    if (this.#prepare) await this.#runPrepare(engine, this.#prepare, signal);
    if (this.#formerVariant) await this.#inherit(engine, this.#formerVariant, signal);
    if (this.#edits.size > 0) await this.#writeEdits(engine, signal);
    if (this.#row?.error) throw await errorOfRow(engine, this.text, this.#row.error);
    const source = this.file ?? this.text;
    const validation = this.#gridLagsText
      ? await this.#validateSource(engine, source, signal)
      : await this.#validateGrid(engine, this.grid, signal);
    if (!isPlain(validation.grid)) await this.#listener.variants();
    const reading = { ...this.#boxFor(validation.grid), skipUnknown: true };
    const understood = await engine.parse(source, reading).catch((error) => {
      if (isWorthRetrying(error)) throw error;
      // A grid from a link or a draft has its verdict, whatever its text is like.
      return undefined;
    });
    return { state: "checked", validation, understood, reason: engine.reason() };
  }

  /** Only once it is read is its size known, and so whether the chosen shape and the givens still apply. */
  async #validateSource(
    engine: Engine,
    source: string | Blob,
    signal: AbortSignal,
  ): Promise<Validation> {
    const options = { threads: this.#threads, givens: this.#row?.givens, ...this.#reading };
    const validation = await unlessStale(engine.validate(source, options), signal);
    const grid = { ...validation.grid, ...this.#boxFor(validation.grid) };
    const former = this.#formerGivens;
    // A killer may have no givens, which any grid would keep.
    if (former?.some(Boolean) && keepsGivens(grid.cells, former)) this.#givens = former;
    const isAsRead = grid.boxRows === validation.grid.boxRows && !this.#givensFor(grid);
    return isAsRead ? validation : this.#validateGrid(engine, grid, signal);
  }

  #validateGrid(engine: Engine, grid: Grid, signal: AbortSignal): Promise<Validation> {
    const givens = this.#row?.givens ?? this.#givensFor(grid);
    return unlessStale(engine.validate(grid, { threads: this.#threads, givens }), signal);
  }

  /** A variant's own text holds its shape. */
  #boxFor(grid: Grid): Box | undefined {
    const { box } = this;
    return box && box.boxRows * box.boxColumns === grid.size && !grid.rules ? box : undefined;
  }

  #givensFor({ cells }: Grid): number[] | undefined {
    return this.#givens?.length === cells.length ? this.#givens : undefined;
  }

  async #readFile(engine: Engine, file: Blob, signal: AbortSignal): Promise<void> {
    try {
      // A copy, since a file that is saved again on disk can no longer be read.
      const copy = new File([await readBlob(file)], file instanceof File ? file.name : "");
      const text = await unlessStale(engine.decode(copy), signal);
      if (isTooLarge(text)) {
        this.#listener.onLargeFile(copy);
        throw tooLarge(text);
      }
      this.#putNewText(text);
      this.file = copy;
    } catch (error) {
      // A refused file is dropped, or it would spoil every later edit too.
      if (!signal.aborted && !isWorthRetrying(error)) {
        this.#unreadFile = undefined;
        this.isRefused = true;
      }
      throw error;
    }
  }

  async #runPrepare(engine: Engine, prepare: Prepare, signal: AbortSignal): Promise<void> {
    const { entered, file } = this;
    let prepared = prepare(entered);
    if (!prepared) {
      const { grid } = await this.#validateSource(engine, file ?? entered.text, signal);
      prepared = prepare({ ...entered, grid: { ...grid, ...this.#boxFor(grid) } }) ?? entered;
    }
    this.#put(prepared);
    if (prepared.text === entered.text) this.file = file;
    this.#prepare = undefined;
  }

  async #inherit(engine: Engine, grid: Grid, signal: AbortSignal): Promise<void> {
    const variants = await unlessStale(this.#listener.variants(), signal);
    const former = { grid, givens: this.#formerGivens };
    const heir = await unlessStale(
      variants.inherit(engine, this.file ?? this.text, former),
      signal,
    );
    if (heir) this.#put({ ...heir, edits: [...heir.edits, ...this.#edits] });
  }

  async #writeEdits(engine: Engine, signal: AbortSignal): Promise<void> {
    let base: Grid = this.grid;
    // Cells typed before the text was read go on top of it. An unreadable text is never written over.
    if (this.#gridLagsText && this.text.trim()) {
      base = (await unlessStale(engine.validate(this.text, this.#reading), signal)).grid;
    }
    const grid = withEdits({ ...base, ...this.#boxFor(base) }, this.#edits);
    this.text = await unlessStale(engine.format(grid, isPlain(grid) ? "tsv" : "json"), signal);
    this.file = undefined;
    this.box = unusualBox(grid);
    this.grid = grid;
    this.#gridLagsText = false;
    this.#edits.clear();
  }

  #conclude(outcome: Outcome, row?: OpenRow): void {
    this.outcomeRow = row;
    this.outcome = outcome;
    if (outcome.state === "empty" || outcome.state === "checked") {
      this.#formerGivens = this.#formerVariant = undefined;
    }
    if (outcome.state === "checked") {
      this.grid = outcome.validation.grid;
      this.box = this.#boxFor(this.grid);
      this.#gridLagsText = false;
    }
    this.#listener.onChange();
    this.#listener.onOutcome(outcome);
  }
}

async function unlessStale<T>(answer: Promise<T>, signal: AbortSignal): Promise<T> {
  const value = await answer;
  signal.throwIfAborted();
  return value;
}
