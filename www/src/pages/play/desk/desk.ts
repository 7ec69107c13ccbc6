import type { LitElement } from "lit";
import { BoardEditor } from "../../../ui/board/editor.ts";
import { Selection } from "../../../ui/board/selection.ts";
import { counted } from "../../../ui/text.ts";
import { Breaches } from "../breaches.ts";
import type { Game } from "../game/game.ts";
import { erase, fillMarks, toggleColour, toggleMark } from "../game/moves.ts";
import { type Colour, edited, type Position } from "../game/position.ts";
import { identityOf } from "../game/puzzle.ts";
import { Hints } from "../hints.ts";
import type { Session } from "../session.ts";
import { ShiftedMarks } from "./shifted-marks.ts";
import { contentsOf, nameOf } from "./words.ts";

/** What a digit does. */
export type Mode = "digits" | "marks" | "colours";

/** The player's hand: what is selected and lit, and what each press does to the open game. */
export class Desk {
  readonly editor: BoardEditor;
  readonly selection: Selection;
  readonly hints: Hints;
  readonly breaches: Breaches;
  readonly shifted = new ShiftedMarks((value) => {
    this.#endNumber();
    this.digit(value, "marks");
  });
  mode: Mode = "digits";
  /** The digit that is lit everywhere, or 0. */
  lit = 0;
  /** The mark that a colour goes on, or 0 for the cell. */
  markToColour = 0;
  /** What has just happened, for screen readers. */
  spoken = "";
  readonly #host: LitElement;
  readonly #session: Session;
  #puzzle?: string;
  /** The last move that was typed. A second digit of its number takes its place. */
  #typed?: { keystroke: number; position?: Position };

  constructor(host: LitElement, session: Session) {
    [this.#host, this.#session] = [host, session];
    this.editor = new BoardEditor(host, (_, value, keystroke) => this.#type(value, keystroke));
    this.selection = new Selection(this.editor, () => this.#onSelect());
    this.hints = new Hints(host, session, this.editor.cursor);
    this.breaches = new Breaches(host);
  }

  /** The open game, while it takes moves. */
  get game(): Game | undefined {
    const { game } = this.#session;
    return game?.isPaused || game?.isSolved ? undefined : game;
  }

  get cleans(): boolean {
    return this.#session.settings.has("clean");
  }

  /** Is called before each drawing. */
  follow(): void {
    const { game } = this.#session;
    this.hints.follow(game);
    this.breaches.follow(this.#session.settings.has("clashes") ? game : undefined);
    const puzzle = game && identityOf(game.givens);
    if (puzzle === this.#puzzle) return;
    this.#puzzle = puzzle;
    this.mode = "digits";
    this.lit = this.markToColour = 0;
    this.selection.gathers = false;
    this.selection.only(game?.survey.emptyCells[0] ?? 0, this.#hasFocus);
  }

  digit(value: number, mode = this.mode): void {
    const { game } = this;
    if (!game) return;
    const { survey, position, givens } = game;
    const cells = this.#selected.filter((cell) => !givens.cells[cell]);
    if (value > givens.size) {
      this.#refuse(`This grid has 1 to ${givens.size}.`);
    } else if (mode === "colours") {
      this.lit = this.markToColour = this.markToColour === value ? 0 : value;
      this.#speak(`Colours go on ${this.markToColour ? `the mark ${value}` : "cells"}.`);
    } else if (cells.length === 0) {
      this.light(this.lit === value ? 0 : value);
    } else if (mode === "marks" || this.#selected.length > 1) {
      this.#mark(game, value);
    } else {
      this.lit = value;
      const next = edited(position, cells, () => ({ value }));
      const last = survey.left(value) - (survey.grid.cells[cells[0] ?? 0] === value ? 0 : 1);
      this.#move(game, next, ` ${Math.max(last, 0)} left.`);
    }
  }

  /** Takes one layer off the selected cells: that of the mode, or else the topmost. */
  erase(): void {
    const { game, mode } = this;
    if (!game) return;
    const layers = [mode === "digits" ? "entries" : mode, "entries", "marks", "colours"] as const;
    const next = layers
      .map((layer) => erase(game.position, this.#selected, layer))
      .find((erased) => erased.some((cell, at) => cell !== game.position[at]));
    if (next) this.#move(game, next);
    else this.#speak("Nothing to erase.");
  }

  colour(colour: Colour): void {
    const { game, markToColour: mark } = this;
    if (!game) return;
    const cells = this.#selected.filter(
      (cell) => !mark || game.survey.marks(cell, this.cleans).includes(mark),
    );
    if (cells.length > 0) this.#move(game, toggleColour(game.position, cells, colour, mark));
    else this.#refuse(mark ? `No selected cell has the mark ${mark}.` : "Select a cell first.");
  }

  /** Fills the selection if that is several cells, and otherwise the whole grid. */
  fill(): void {
    const { game } = this;
    if (!game) return;
    const { survey } = game;
    const chosen = this.#selected.filter((cell) => survey.isEmpty(cell));
    this.#move(game, fillMarks(survey, this.#selected.length > 1 ? chosen : survey.emptyCells));
  }

  hint(): void {
    const { game } = this;
    // The digit that was lit is seldom the hint's.
    if (!this.hints.isOpen) this.lit = this.markToColour = 0;
    const next = game && this.hints.press(game);
    if (game && next) this.#show(this.#move(game, next));
    this.#host.requestUpdate();
  }

  hintWithoutMarks(): void {
    if (this.game) this.hints.skipMarks(this.game);
  }

  step(way: "undo" | "redo"): void {
    const { game } = this.#session;
    if (game && !game.isPaused) this.#show(this.#moved(game, game.step(way)));
  }

  light(value: number): void {
    this.lit = value;
    this.#speak(value ? `${value} is lit, ${this.game?.survey.left(value)} left.` : "None is lit.");
  }

  toggleMode(mode: Mode): void {
    this.mode = this.mode === mode ? "digits" : mode;
    this.markToColour = 0;
    this.#endNumber();
    this.#session.hush();
    this.#speak(`Entering ${this.mode}.`);
  }

  toggleGathering(): void {
    const { selection } = this;
    selection.gathers = !selection.gathers;
    if (!selection.gathers) selection.only(this.editor.cursor.cell, false);
    this.#session.hush();
    this.#speak(selection.gathers ? "Selecting many cells." : "Selecting one cell.");
  }

  /** Closes the hint, or without one goes back to one cell and nothing lit. */
  escape(): void {
    if (!this.hints.isOpen) {
      this.lit = this.markToColour = 0;
      this.selection.gathers = false;
      this.selection.only(this.editor.cursor.cell, false);
    }
    this.hints.close();
    this.#session.hush();
  }

  focusBoard(): void {
    this.editor.moveTo(this.editor.cursor.cell, true);
  }

  get #selected(): number[] {
    return [...this.selection.cells];
  }

  get #hasFocus(): boolean {
    return Boolean(this.#host.shadowRoot?.activeElement?.matches("[data-cell]"));
  }

  /** Ends a number that is half typed. */
  #endNumber(): void {
    this.editor.moveTo(this.editor.cursor.cell, false);
    this.shifted.end();
  }

  #type(value: number, keystroke: number): void {
    const { game } = this;
    const typed = this.#typed;
    if (typed?.keystroke === keystroke && typed.position === game?.position) game?.step("undo");
    const before = game?.position;
    if (value) this.digit(value);
    else this.erase();
    if (game?.position !== before) this.#typed = { keystroke, position: game?.position };
  }

  #mark(game: Game, value: number): void {
    const { survey } = game;
    const empty = this.#selected.filter((cell) => survey.isEmpty(cell));
    const cells = empty.filter((cell) => !this.cleans || survey.allows(cell, value));
    this.lit = value;
    const where = game.givens.rules
      ? "that this cell may not repeat"
      : "in this row, column or box";
    if (cells.length > 0) this.#move(game, toggleMark(game.position, cells, value));
    else if (empty.length > 0) this.#refuse(`There is a ${value} ${where}.`);
    else this.#refuse("Pencil marks go in empty cells.");
  }

  #move(game: Game, next: Position, more = ""): number[] {
    return this.#moved(game, game.move(next), more);
  }

  #moved(game: Game, changed: number[], more = ""): number[] {
    const [cell, ...others] = changed;
    this.#session.hush();
    this.#session.save();
    if (cell === undefined) this.#speak("Nothing changed.");
    else if (others.length > 0) this.#speak(`${counted(changed.length, "cell")} changed.`);
    else {
      const holds = contentsOf(game, cell, this.#session.settings);
      const value = game.survey.grid.cells[cell];
      const words = [...(value ? [value] : []), ...holds].join(", ") || "empty";
      this.#speak(`${nameOf(cell, game.givens.size)}: ${words}.${more}`);
    }
    return changed;
  }

  /** Goes to a change that the player did not aim, if it is in one cell. */
  #show([cell, ...others]: number[]): void {
    if (cell === undefined || others.length > 0) return;
    this.selection.only(cell, this.#hasFocus);
    this.#lightSelected();
  }

  #onSelect(): void {
    const { size } = this.selection.cells;
    this.shifted.end();
    this.#lightSelected();
    this.#speak(size === 1 && !this.selection.gathers ? "" : `${counted(size, "cell")} selected.`);
  }

  /** An empty cell leaves the digit lit, so that one can go looking for its place. */
  #lightSelected(): void {
    const [cell, ...others] = this.#selected;
    if (cell === undefined || others.length > 0 || this.markToColour) return;
    this.lit = this.game?.survey.grid.cells[cell] || this.lit;
  }

  #refuse(words: string): void {
    this.#session.hush();
    // The first digit of a refused number has been taken back.
    this.#session.save();
    this.#session.say(words);
  }

  /** A live region is silent unless its text changes, so words that repeat gain a space. */
  #speak(words: string): void {
    this.spoken = words === this.spoken ? `${words}\u00a0` : words;
    this.#host.requestUpdate();
  }
}
