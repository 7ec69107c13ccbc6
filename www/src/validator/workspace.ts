import type { ReactiveControllerHost, TemplateResult } from "lit";
import { nothing } from "lit";
import type { RegionResult, RuleResult, Validation } from "../engine/index.ts";
import type { Board } from "../ui/board/board.ts";
import { BoardEditor } from "../ui/board/editor.ts";
import { renderPad, type Tool } from "../ui/board/pad.ts";
import { placeCells } from "../ui/board/pasted.ts";
import { blankGrid, isPlain } from "../ui/grids.ts";
import { counted } from "../ui/text.ts";
import { boardOf, lockedCells } from "./board.ts";
import type { Checker } from "./checker.ts";
import { type Finding, Mistakes } from "./mistakes.ts";
import { renderSizePicker } from "./size-picker.ts";
import type { Work } from "./work.ts";

interface Host extends ReactiveControllerHost {
  readonly: boolean;
  feedback?: string;
}

/** The grid, its number pad and its tools. */
export class Workspace {
  readonly editor: BoardEditor;
  /** As it was last drawn, with no region lit. Absent if it could not be typed in. */
  board?: Board;
  readonly #host: Host;
  readonly #checker: Checker;
  readonly #work: Work;
  readonly #mistakes: Mistakes;
  /** Each holds the checker's `inputCount` at the time, and so ends with the next change. */
  #notice?: { words: string; at: number };
  #checkAskedAt?: number;
  #checkedAt?: number;

  constructor(host: Host, checker: Checker, work: Work) {
    [this.#host, this.#checker, this.#work] = [host, checker, work];
    this.#mistakes = new Mistakes(host);
    this.editor = new BoardEditor(host, (cell, value, keystroke) =>
      this.#fill(new Map([[cell, value]]), `key ${keystroke}`),
    );
  }

  /** Whether the verdict and the marks wait for Check. */
  get withholds(): boolean {
    return this.#host.feedback === "check" && this.#checkedAt !== this.#checker.inputCount;
  }

  /** A line for the verdict: why something was refused, or what Check has found. */
  get finding(): Finding | undefined {
    const { inputCount, grid, givens, outcome } = this.#checker;
    if (this.#notice?.at === inputCount) return this.#notice;
    const isShown = outcome.state === "checked" && outcome.validation.verdict !== "valid";
    return isShown && !this.withholds ? this.#mistakes.of(grid, givens).finding : undefined;
  }

  say(words: string): void {
    this.#notice = { words, at: this.#checker.inputCount };
    this.#host.requestUpdate();
  }

  /** Is called with each outcome, before it is announced. */
  onOutcome(): void {
    this.#checkedAt = this.#checkAskedAt;
  }

  step(way: "undo" | "redo", takesFocus = true): void {
    const [cell, ...others] = this.#work.step(way);
    if (cell !== undefined && others.length === 0) this.editor.moveTo(cell, takesFocus);
    this.#host.requestUpdate();
  }

  paste(rows: number[][]): void {
    if (!this.#mayType()) return;
    const placed = placeCells(rows, this.editor.cursor.cell, this.#checker.grid.size);
    if (placed) this.#fill(placed);
    else this.say(`${counted(rows.flat().length, "cell")} do not fit from here.`);
  }

  renderGrid(
    validation?: Validation,
    lit?: RegionResult | RuleResult,
    added?: Board["marks"],
  ): TemplateResult {
    const { grid, givens, hidesGrid } = this.#checker;
    const { canType } = this.#work;
    const mistakes = this.withholds ? { cells: [] } : this.#mistakes.of(grid, givens);
    const board = hidesGrid
      ? { grid: blankGrid() }
      : boardOf(grid, { givens, validation, lit, added, mistakes });
    this.board = canType ? { ...board, highlights: undefined } : undefined;
    return this.editor.render(board, {
      readonly: this.#host.readonly || !canType,
      outdated: !canType,
    });
  }

  renderSizePicker(): TemplateResult | typeof nothing {
    const [{ grid, outcome, hasPuzzle, entered }, work] = [this.#checker, this.#work];
    const isEmpty = !hasPuzzle || entered.grid?.cells.every((value) => value === 0);
    if (!isEmpty || !work.canType || work.isExercise || this.#host.readonly) return nothing;
    // Rules fit only one size.
    if (outcome.state === "starting" || !isPlain(grid)) return nothing;
    return renderSizePicker(grid.size, (size) => {
      this.editor.cursor.begin();
      work.setSize(size);
    });
  }

  renderPad(hasGrid: boolean): TemplateResult | typeof nothing {
    const { grid, hidesGrid } = this.#checker;
    const edits = hasGrid && !this.#host.readonly;
    const tools = [...(edits ? this.#editingTools() : []), ...this.#checkingTools(edits)];
    if (tools.length === 0) return nothing;
    return renderPad({
      size: edits ? (hidesGrid ? blankGrid() : grid).size : 0,
      isOff: !this.#work.canType,
      onDigit: (value, isPointed) => this.#enter(value, isPointed),
      tools,
    });
  }

  #editingTools(): Tool[] {
    const [work, { cursor }] = [this.#work, this.editor];
    const { givens, entered, hidesGrid } = this.#checker;
    const isOff = !work.canType;
    const anew = (change: () => void) => (isPointed: boolean) => {
      change();
      cursor.begin();
      if (isPointed)
        void this.#host.updateComplete.then(() => this.editor.moveTo(cursor.cell, true));
    };
    const reset: Tool = { icon: "reset", label: "Reset", isOff, act: anew(() => work.reset()) };
    const lock: Tool = {
      icon: givens ? "unlock" : "lock",
      label: givens ? "Unlock" : "Lock",
      meaning: givens ? "Free the givens" : "Lock what is typed so far as the givens",
      isOff:
        isOff ||
        !(givens || entered.grid?.rules || entered.grid?.cells.some(Boolean)) ||
        Boolean(entered.row?.givens),
      shiftsTools: true,
      act: anew(() => this.#toggleLock()),
    };
    const clear: Tool = { icon: "clear", label: "Clear", act: anew(() => this.#clear()) };
    return [
      {
        icon: "undo",
        label: "Undo",
        isOff: !work.canUndo && !hidesGrid,
        act: (isPointed) => this.step("undo", isPointed),
      },
      {
        icon: "redo",
        label: "Redo",
        isOff: !work.canRedo,
        act: (isPointed) => this.step("redo", isPointed),
      },
      {
        icon: "erase",
        label: cursor.advances ? "Blank" : "Erase",
        meaning: cursor.advances ? "Leave this cell empty, and move on" : undefined,
        isOff,
        act: (isPointed) => this.#enter(0, isPointed),
      },
      {
        icon: "advance",
        label: "Advance",
        meaning: "Move to the next cell after each number",
        isOff,
        isPressed: cursor.advances && !isOff,
        act: () => {
          cursor.toggleAdvance();
          this.#host.requestUpdate();
        },
      },
      ...(work.isExercise ? [reset] : [clear, lock]),
    ];
  }

  #checkingTools(edits: boolean): Tool[] {
    const hasCheck = this.#work.isExercise || this.#host.feedback === "check";
    if (!hasCheck && !(edits && this.#checker.givens)) return [];
    const label = hasCheck ? "Check" : "Show my mistakes";
    return [{ label, isPrimary: true, isOff: !this.#work.canType, act: () => this.#check() }];
  }

  /** Rules cost more to enter than digits, so they go only when the digits are gone. */
  #clear(): void {
    const { grid, ownsGrid } = this.#checker;
    if (grid.rules && ownsGrid && grid.cells.some(Boolean)) {
      this.#work.setGrid({ ...grid, cells: grid.cells.map(() => 0) });
      this.say("The rules stay. Clear again removes them.");
    } else {
      this.#work.replace("");
      if (grid.rules) this.say("The rules are gone. Undo brings them back.");
    }
  }

  #toggleLock(): void {
    const { grid, givens } = this.#checker;
    const hasEntries = givens && `${givens}` !== `${grid.cells}`;
    this.#work.toggleLock();
    if (hasEntries) this.say("Lock would now lock your entries too.");
  }

  #check(): void {
    const { grid, givens, inputCount } = this.#checker;
    this.#notice = undefined;
    this.#checkAskedAt = inputCount;
    this.#checker.resume();
    if (givens) void this.#mistakes.find(grid, givens);
  }

  #enter(value: number, takesFocus: boolean): void {
    if (!this.#mayType()) return;
    if (this.editor.showsCursor) this.editor.enter(value, takesFocus);
    else this.say("Pick a cell first.");
  }

  /** If not, it says what to do, unless that is only to wait. */
  #mayType(): boolean {
    const { hidesGrid, outcome } = this.#checker;
    if (this.#host.readonly) return false;
    if (this.#work.canType) return true;
    if (outcome.state !== "starting" && !this.#work.isExercise) {
      this.say(`To type here, ${hidesGrid ? "" : "mend the text, or "}press Undo or Clear.`);
    }
    return false;
  }

  /** All or nothing: a paste that would change a given was meant for another place. */
  #fill(values: Map<number, number>, kind?: string): void {
    if (!this.#mayType()) return;
    const { grid, givens } = this.#checker;
    const locked = lockedCells(grid, givens);
    // A block's empty cells say nothing against the givens under them.
    const changes = [...values].filter(([cell]) => !locked?.has(cell));
    const clashes = ([cell, value]: [number, number]) =>
      locked?.has(cell) && value !== grid.cells[cell] && (value > 0 || values.size === 1);
    if ([...values].some(clashes)) this.say("A given cannot be changed.");
    else this.#work.setCells(new Map(changes), kind);
  }
}
