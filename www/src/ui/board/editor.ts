import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { createRef, ref } from "lit/directives/ref.js";
import { blankGrid } from "../grids.ts";
import { type Board, digitOf, looksOf } from "./board.ts";
import { Cursor } from "./cursor.ts";
import { arePeers, rowsOf, viewBoxOf } from "./geometry.ts";
import { destinationOfKey } from "./keys.ts";
import { variantOf, withVariant } from "./late.ts";
import { drawMark, isDrawn } from "./layers/marks.ts";
import { renderOverlay } from "./render.ts";

/** What a page adds to a cell. */
export interface Dress {
  /** Follows the cell's name. */
  words: string;
  isSelected: boolean;
  /** Lies under its digit and its marks. */
  under: unknown;
}

interface EditorOptions {
  readonly: boolean;
  /** Greys a grid that no longer stands for its source. */
  outdated?: boolean;
  /** One for each cell, on a board where many can be selected. */
  dresses?: Dress[];
  /** Lies over the whole board. */
  over?: unknown;
}

/** 0 empties the cell. The edits of one `keystroke` make one number, as 1 and then 12 do. */
type OnEdit = (cell: number, value: number, keystroke: number) => void;

/**
 * A board to type in. It only draws: an edit goes to `onEdit`, which may refuse it, and the host renders the new board.
 * Its cells are HTML, because a host page styles them as parts, and a screen reader knows how to type in them.
 */
export class BoardEditor {
  readonly cursor = new Cursor();
  readonly #host: ReactiveControllerHost;
  readonly #onEdit: OnEdit;
  readonly #scroller = createRef<HTMLElement>();
  #board: Board = { grid: blankGrid() };
  /** The digit just typed at the cursor, which the next may extend to two digits. */
  #tensDigit = 0;
  /** Whether the last key was part of a number. Above 9×9, a space then only ends that number. */
  #isAfterDigit = false;
  #keystrokes = 0;

  constructor(host: ReactiveControllerHost, onEdit: OnEdit) {
    this.#host = host;
    this.#onEdit = onEdit;
  }

  /** A full grid has no obvious place to begin, so it shows no cursor until a cell is picked. */
  get showsCursor(): boolean {
    return this.cursor.isPlaced || this.#board.grid.cells.includes(0);
  }

  /** For a new puzzle. The cursor stays with the focus, since that is where the next key goes. */
  begin(): void {
    const { cursor } = this;
    cursor.begin();
    if (!this.#inputAt(cursor.cell)?.matches(":focus")) return;
    cursor.place(cursor.cell);
    cursor.advances = false;
  }

  /** Puts a whole value at the cursor, as a number pad does. */
  enter(value: number, takesFocus: boolean): void {
    const { cursor } = this;
    this.#onEdit(cursor.cell, value, ++this.#keystrokes);
    this.moveTo(cursor.advances ? cursor.neighbour(this.#board, 1) : cursor.cell, takesFocus);
  }

  /** Scrolls a large board, but never the page, which would take the pad from under the finger. */
  moveTo(cell: number, takesFocus: boolean): void {
    this.cursor.place(cell);
    this.#tensDigit = 0;
    this.#isAfterDigit = false;
    this.#host.requestUpdate();
    const [scroller, input] = [this.#scroller.value, this.#inputAt(cell)];
    if (!scroller || !input) return;
    if (takesFocus) input.focus({ preventScroll: true });
    const [outer, inner] = [scroller.getBoundingClientRect(), input.getBoundingClientRect()];
    scroller.scrollBy(
      Math.min(inner.left - outer.left, 0) + Math.max(inner.right - outer.right, 0),
      Math.min(inner.top - outer.top, 0) + Math.max(inner.bottom - outer.bottom, 0),
    );
  }

  render(board: Board, { readonly, outdated, dresses, over }: EditorOptions): TemplateResult {
    const { size } = board.grid;
    this.#board = board;
    this.cursor.follow(board);
    // The style is a property, not an attribute, which a strict Content-Security-Policy would refuse.
    return withVariant(
      board.grid,
      (variant) => html`<div class="board board-editor" part="grid" ?data-outdated=${outdated}>
      <div class="board-scroller" .style=${variant?.frame ?? ""} ${ref(this.#scroller)}>
        <div class="board-stack" .style=${`--_size: ${size}`}>
          <div class="board-rows" role="grid" aria-label="Sudoku grid" aria-readonly=${readonly} aria-multiselectable=${!!dresses}
            @keydown=${this.#onKeyDown} @input=${this.#onInput} @focusin=${this.#onFocus}>
            ${rowsOf(size).map((cells, row) => html`<div class="board-row" role="row">${cells.map((cell, column) => this.#renderCell(cell, `Row ${row + 1}, column ${column + 1}`, readonly, dresses?.[cell]))}</div>`)}
          </div>
          ${renderOverlay(board)}${over}
        </div>
      </div>
    </div>`,
    );
  }

  /** The mark is inside the cell, so that a ring takes the colour that a host page gives the part. */
  #renderCell(cell: number, label: string, readonly: boolean, dress?: Dress): TemplateResult {
    const board = this.#board;
    const variant = variantOf(board.grid);
    const digit = digitOf(board, cell);
    const hint = digit?.kind === "hint" ? digit.value : undefined;
    const isGiven = digit?.kind === "given";
    const mark = board.marks?.get(cell) ?? {};
    const clash = mark.look === "clash";
    return html`<div class="board-cell" role="gridcell" part="cell${clash ? " clash" : ""}${isGiven ? " given" : ""}"
      data-look=${looksOf(board, cell) ?? nothing} data-room=${variant?.rooms[cell] ?? nothing} data-digit=${(!hint && digit?.kind) || nothing}
      data-cursor=${(!readonly && this.#placeOf(cell)) || nothing} aria-selected=${dress?.isSelected ?? nothing}>${dress?.under}<input
      inputmode="none" autocomplete="off" spellcheck="false" data-cell=${cell}
      aria-label=${label + (dress?.words ?? "") + (variant?.words[cell] ?? "")} aria-invalid=${clash ? "true" : nothing}
      placeholder=${hint ?? nothing} title=${mark.meaning ?? (isGiven ? "A given" : nothing)}
      tabindex=${cell === this.cursor.cell ? 0 : -1} ?readonly=${readonly || isGiven}
      .value=${live(`${board.grid.cells[cell] || ""}`)}>${
        isDrawn(mark)
          ? html`<svg class="board-overlay" viewBox=${viewBoxOf(1)} aria-hidden="true">${drawMark(mark, board.grid.size)}</svg>`
          : nothing
      }</div>`;
  }

  /** How a cell stands to the cursor. */
  #placeOf(cell: number): "here" | "same" | "peer" | false {
    const { grid } = this.#board;
    const { cell: here, isPlaced } = this.cursor;
    if (cell === here) return this.showsCursor && "here";
    if (!isPlaced) return false;
    if (grid.cells[cell] && grid.cells[cell] === grid.cells[here]) return "same";
    return (variantOf(grid)?.peers[here]?.has(cell) ?? arePeers(grid, cell, here)) && "peer";
  }

  #inputAt(cell: number): HTMLElement | null | undefined {
    return this.#scroller.value?.querySelector<HTMLElement>(`[data-cell="${cell}"]`);
  }

  readonly #onFocus = (event: FocusEvent): void => this.moveTo(cellOf(event), false);

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    if (event.altKey || event.metaKey) return;
    const { key } = event;
    const destination = destinationOfKey(event, cellOf(event), this.#board.grid.size);
    if (destination !== undefined) {
      this.#inputAt(destination)?.focus();
    } else if (key === "Backspace" || key === "Delete") {
      // The caret is hidden, so these keys must work on whichever side of the digit it is.
      this.#erase(cellOf(event), key === "Backspace" && !inputOf(event).value);
    } else if (inputOf(event).readOnly && /^\d$/.test(key) && !event.ctrlKey) {
      // The host says why it refuses.
      this.#type(cellOf(event), key);
    } else {
      return;
    }
    event.preventDefault();
  };

  /** Some keyboards name no key in `keydown`, so typing is taken from `input`. */
  readonly #onInput = (event: InputEvent): void => {
    const typed = event.data ?? (event.inputType?.startsWith("delete") ? "" : inputOf(event).value);
    this.#type(cellOf(event), typed.normalize("NFKC"));
    // Wipes a refused character from the input.
    this.#host.requestUpdate();
  };

  /** While typing advances, Backspace in an empty cell goes back, as in a text. */
  #erase(cell: number, mayGoBack: boolean): void {
    const { cursor } = this;
    this.moveTo(cell, false);
    if (mayGoBack && cursor.advances) this.moveTo(cursor.neighbour(this.#board, -1), true);
    this.#onEdit(cursor.cell, 0, ++this.#keystrokes);
  }

  #type(cell: number, typed: string): void {
    if (!/^(\d{0,2}|[. ])$/.test(typed)) return;
    const { cursor } = this;
    const { size } = this.#board.grid;
    const tens = cell === cursor.cell ? this.#tensDigit : 0;
    const number = Number(typed) || 0;
    const isDigit = /^\d$/.test(typed);
    const endsNumber = typed === " " && size > 9 && this.#isAfterDigit && cell === cursor.cell;
    cursor.place(cell);
    if (endsNumber) {
      this.moveTo(tens && cursor.advances ? cursor.neighbour(this.#board, 1) : cell, true);
    } else if (tens && isDigit && tens * 10 + number <= size) {
      this.#keystrokes--;
      this.enter(tens * 10 + number, true);
    } else if (tens && cursor.advances) {
      // The number before was whole.
      this.moveTo(cursor.neighbour(this.#board, 1), true);
      this.#type(cursor.cell, typed);
    } else if (isDigit && number > 0 && number * 10 <= size) {
      this.#onEdit(cell, number, ++this.#keystrokes);
      this.#tensDigit = number;
    } else {
      this.enter(number, true);
    }
    this.#isAfterDigit = typed.trim() !== "";
  }
}

function inputOf(event: Event): HTMLInputElement {
  return event.target as HTMLInputElement;
}

function cellOf(event: Event): number {
  return Number(inputOf(event).dataset.cell);
}
