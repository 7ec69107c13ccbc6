import { html, type LitElement, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { SiteEngine } from "../../../engine/engine.ts";
import { hasCode } from "../../../engine/errors.ts";
import { type Grid, type Job, type Reading, SudokuError } from "../../../engine/index.ts";
import { BoardEditor } from "../../../ui/board/editor.ts";
import { rowsOf } from "../../../ui/board/geometry.ts";
import { renderLegend } from "../../../ui/board/legend.ts";
import { renderPad } from "../../../ui/board/pad.ts";
import { onePress } from "../../../ui/double-press.ts";
import { renderNumber } from "../../../ui/form.ts";
import { blankGrid, decodeCells, isPlain, withEdits } from "../../../ui/grids.ts";
import { LongJob } from "../../../ui/long-job.ts";
import { replaceIfWhole } from "../../../ui/paste.ts";
import { type Problem, problemOf, renderProblem } from "../../../ui/problem.ts";
import { isTooLarge, tooLarge } from "../../../ui/transfer.ts";
import type { Game } from "../game/game.ts";
import { gameOfLink, newGame, verdictOn } from "../game/puzzle.ts";
import { Kept } from "../saving/kept.ts";

const LINK = /^\s*(?:https?|file):[^#\s]*(#\S+)\s*$/;

/** The form for a puzzle of one's own: as text, as a file, or typed on a grid that writes the text. */
export class OwnPuzzle {
  readonly #host: LitElement;
  readonly #onGame: (game: Game, notes: string) => void;
  readonly #job: LongJob;
  readonly #editor: BoardEditor;
  readonly #draft = new Kept("sessionStorage", "own puzzle");
  #showsGrid = false;
  #problem?: Problem;
  /** The clues that the problem names. */
  #conflict?: number[];
  /** The variant that a text stands for, which the grid can then show and change. */
  #variant?: { text: string; grid: Grid };
  /** Starts the puzzle that has many solutions, or a rule that is not known. */
  #playAnyway?: () => void;
  /** Which puzzle is wanted, of a text that holds several. */
  #choice?: { number: number; of: number };

  constructor(host: LitElement, onGame: (game: Game, notes: string) => void) {
    [this.#host, this.#onGame] = [host, onGame];
    this.#job = new LongJob(host);
    this.#editor = new BoardEditor(host, (cell, value) => this.#typeInGrid(cell, value));
  }

  cancel(): void {
    this.#job.cancel();
  }

  /** Takes what was opened, pasted or dropped, and plays it if nothing needs saying. */
  async take(source: string | File): Promise<void> {
    await this.#attempt(async (engine, job) => {
      if (isTooLarge(source)) throw tooLarge(source);
      this.#write(typeof source === "string" ? source : await engine.decode(source));
      this.#showsGrid = false;
      return this.#read(engine, job);
    });
  }

  /** A digit that is typed on a button goes on to the grid, if that is on show. */
  catchDigit({ key, target }: KeyboardEvent): void {
    if (this.#showsGrid && /^[\d.]$/.test(key) && target instanceof HTMLButtonElement) {
      this.#editor.moveTo(this.#editor.cursor.cell, true);
    }
  }

  render(): TemplateResult {
    const choice = this.#showsGrid ? undefined : this.#choice;
    return html`<h3>Your own</h3>
      ${this.#showsGrid ? this.#renderGrid() : this.#renderText()}
      ${
        choice &&
        html`<p role="status">There are ${choice.of} puzzles here. Pick one, and press Play.</p>
          ${renderNumber("number", { label: "Puzzle number", min: 1, max: choice.of }, choice.number, (number = 1) => Object.assign(choice, { number }))}`
      }
      ${renderProblem(this.#problem)}
      <div class="buttons">
        <label class="file">Open a file<input type="file" @change=${this.#onFile}></label>
        <button aria-pressed=${this.#showsGrid} @click=${() => this.#toggleGrid()}>Type on a grid</button>
        <button aria-haspopup="dialog" @click=${onePress(() => this.#editRules())}>Rules</button>
        ${this.#playAnyway ? html`<button @click=${this.#playAnyway}>Play it anyway</button>` : nothing}
        ${this.#job.renderButton("Play", () => this.#start())}
      </div>`;
  }

  #renderText(): TemplateResult {
    const whole = replaceIfWhole(81);
    return html`<textarea rows="5" aria-label="Your puzzle" spellcheck="false" autocapitalize="off"
      placeholder="Type or paste it, with 0 or . for an empty cell. Any size will do, and so will a link."
      .value=${live(this.#draft.text)} @paste=${whole} @beforeinput=${whole}
      @input=${({ target }: Event) => this.#write((target as HTMLTextAreaElement).value)}></textarea>`;
  }

  #renderGrid(): TemplateResult {
    const grid = this.#grid ?? blankGrid();
    const editor = this.#editor;
    const marks = new Map(this.#conflict?.map((cell) => [cell, { look: "clash" as const }]));
    const board = editor.render({ grid, marks }, { readonly: false });
    editor.cursor.advances = true;
    const blank = (isPointed: boolean) => editor.enter(0, isPointed);
    return html`<div class="own-grid">${board}${renderPad({
      size: grid.size,
      isOff: false,
      onDigit: (value, isPointed) => editor.enter(value, isPointed),
      tools: [{ icon: "advance", label: "Blank", meaning: "Leave this cell empty", act: blank }],
    })}${renderLegend(grid)}${this.#grid ? nothing : html`<p class="note">Typing here replaces your text.</p>`}</div>`;
  }

  /** The text as a grid, if typing on that would lose nothing of it. */
  get #grid(): Grid | undefined {
    if (this.#variant?.text === this.#draft.text) return this.#variant.grid;
    const blank = blankGrid();
    const cells = this.#draft.text.trim() ? decodeCells(this.#draft.text) : blank.cells;
    const fits =
      cells?.length === blank.cells.length && cells.every((value) => value <= blank.size);
    return fits ? { ...blank, cells } : undefined;
  }

  async #toggleGrid(): Promise<void> {
    this.#showsGrid = !this.#showsGrid;
    // The grid shows the clues at fault, but nothing of a text that it cannot hold.
    if (!this.#grid || !this.#conflict?.length) {
      this.#problem = this.#conflict = this.#playAnyway = undefined;
    }
    this.cancel();
    if (this.#showsGrid && !this.#grid) await this.#findVariant();
    await this.#host.updateComplete;
    if (this.#showsGrid) this.#goToFirstCell();
    else this.#host.renderRoot.querySelector("textarea")?.focus();
  }

  /** A text that is no variant, or cannot be read, is told of when Play is pressed. */
  async #findVariant(): Promise<void> {
    const { text } = this.#draft;
    const grid = await this.#job.run((engine) => this.#gridOfText(engine)).catch(() => undefined);
    if (grid && !isPlain(grid)) this.#variant = { text, grid };
    this.#host.requestUpdate();
  }

  async #gridOfText(engine: SiteEngine): Promise<Grid> {
    const { text } = this.#draft;
    const hash = LINK.exec(text)?.[1];
    if (hash) return (await gameOfLink(engine, hash)).givens;
    const [only, ...others] = (await engine.parse(text)).puzzles;
    if (only && others.length === 0) return only.grid;
    throw new SudokuError("not-playable", "Rules can be given to one puzzle, but not to a list.");
  }

  async #editRules(): Promise<void> {
    await this.#attempt(async (engine, { signal }) => {
      const grid = this.#grid ?? (await this.#gridOfText(engine));
      const loaded = await import("../../../ui/rule-editor/index.ts").catch(() => {
        throw new Error("The rule editor did not load. Check the network, and reload the page.");
      });
      const edited = !signal.aborted && (await loaded.editRules(grid, this.#host));
      if (!edited || edited === grid) return;
      this.#showsGrid = true;
      this.#writeGrid(edited);
    });
  }

  /** On a low screen the dialog has scrolled past it. */
  #goToFirstCell(): void {
    this.#editor.moveTo(0, true);
    this.#host.renderRoot.querySelector(".own-grid input")?.scrollIntoView({ block: "center" });
  }

  #start(): void {
    if (this.#showsGrid && !this.#grid?.rules && !this.#grid?.cells.some(Boolean)) {
      this.#problem = { message: "The grid is empty. Type the puzzle's clues into it first." };
      this.#editor.moveTo(0, true);
    } else {
      void this.#attempt((engine, job) => this.#read(engine, job));
    }
  }

  #typeInGrid(at: number, value: number): void {
    const grid = this.#grid ?? blankGrid();
    if (value <= grid.size) this.#writeGrid(withEdits(grid, new Map([[at, value]])));
  }

  /** Rows of digits hold only a classic 9×9. */
  #writeGrid(grid: Grid): void {
    if (!isPlain(grid) || grid.size !== blankGrid().size) {
      this.#variant = { text: JSON.stringify({ version: 2, ...grid }), grid };
      this.#write(this.#variant.text);
    } else {
      const rows = rowsOf(grid.size).map((row) =>
        row.map((cell) => grid.cells[cell] || ".").join(""),
      );
      this.#write(rows.join("\n"));
    }
  }

  #write(text: string): void {
    this.#draft.text = text;
    this.#problem = this.#conflict = this.#playAnyway = this.#choice = undefined;
    this.#host.requestUpdate();
  }

  readonly #onFile = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    // The same file may be opened again.
    input.value = "";
    if (file) void this.take(file);
  };

  async #attempt(work: (engine: SiteEngine, job: Required<Job>) => Promise<void>): Promise<void> {
    this.#problem = this.#conflict = this.#playAnyway = undefined;
    try {
      await this.#job.run(work);
    } catch (error) {
      this.#problem = problemOf(error, () => this.#attempt(work));
      if (hasCode(error, "unknown-rule")) {
        this.#playAnyway = () =>
          this.#attempt((engine, job) => this.#read(engine, job, { skipUnknown: true }));
      }
    }
    this.#host.requestUpdate();
  }

  async #read(engine: SiteEngine, job: Required<Job>, reading?: Reading): Promise<void> {
    const { text } = this.#draft;
    const hash = LINK.exec(text)?.[1];
    const { puzzles, notes } = hash
      ? { puzzles: [], notes: [] }
      : await engine.parse(text, reading);
    if (puzzles.length > 1 && !this.#choice) {
      this.#choice = { number: 1, of: puzzles.length };
      return;
    }
    const grid = puzzles[(this.#choice?.number ?? 1) - 1]?.grid;
    const game = grid ? newGame(grid) : await gameOfLink(engine, hash ?? "", reading);
    const { level, warning, conflict } = await verdictOn(engine, game.givens, job);
    if (job.signal.aborted || text !== this.#draft.text) return;
    game.level = level;
    // A player does not care how a text differs from the assignment's format.
    const remarks = notes.filter(({ code }) => !code.startsWith("format-"));
    const play = (): void => {
      // A list stays, for its next puzzle.
      if (!this.#choice) this.#write("");
      this.#showsGrid = false;
      this.#onGame(game, remarks.map(({ message }) => message).join(" "));
    };
    this.#conflict = conflict;
    if (level === "many") this.#playAnyway = play;
    if (warning) this.#problem = { message: warning };
    else play();
  }
}
