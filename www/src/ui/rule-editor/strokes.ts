import { html, type TemplateResult } from "lit";
import type { BoardEditor } from "../board/editor.ts";
import { destinationOfKey } from "../board/keys.ts";
import { Selection } from "../board/selection.ts";
import type { Brush } from "./panel.ts";

interface Stroke {
  name: string;
  last: number;
  hasMoved: boolean;
  hasTaken: boolean;
  isSpent: boolean;
}

/**
 * Turns presses, drags and keys on the board into a brush's strokes. The selection finds the cell
 * under the pointer. It is left holding only that cell, so that it tells of each one that is entered.
 */
export class Strokes {
  /** Whether the board was last used by a pointer, which needs no ring to show the focus. */
  isPointed = false;
  readonly #editor: BoardEditor;
  readonly #selection: Selection;
  #brush?: Brush;
  #size = 0;
  #stroke?: Stroke;
  #count = 0;
  #isPressed = false;

  constructor(editor: BoardEditor) {
    this.#editor = editor;
    this.#selection = new Selection(editor, () => this.#onSelect());
    this.#selection.gathers = true;
  }

  render(size: number, brush: Brush | undefined, board: TemplateResult): TemplateResult {
    [this.#size, this.#brush] = [size, brush];
    const first = <Seen>(handleEvent: (event: Seen) => void) => ({ handleEvent, capture: true });
    return html`<div class="stage" ?data-pointed=${this.isPointed} @keydown=${first(this.#onKeyDown)}
      @pointerdown=${first(this.#onDown)} @pointerup=${this.#onUp} @pointercancel=${this.#onUp}
      >${this.#selection.render(size, board)}</div>`;
  }

  readonly #onDown = ({ isPrimary }: PointerEvent): void => {
    if (!isPrimary) return;
    this.#end(false);
    this.isPointed = this.#isPressed = true;
  };

  readonly #onUp = ({ isPrimary, type }: PointerEvent): void => {
    if (isPrimary) this.#end(type === "pointerup");
  };

  #onSelect(): void {
    const { cell } = this.#editor.cursor;
    if (!this.#selection.cells.has(cell)) return;
    this.#selection.cells = new Set([cell]);
    this.#reach(cell);
    // A screen reader's press is a click alone.
    if (!this.#isPressed) this.#end(true);
  }

  /** Space is a tap, and Shift with an arrow is a drag. */
  readonly #onKeyDown = (event: KeyboardEvent): void => {
    const { cell } = this.#editor.cursor;
    const destination = destinationOfKey(event, cell, this.#size);
    const selectsAll = (event.ctrlKey || event.metaKey) && event.keyCode === "A".charCodeAt(0);
    const taps = event.key === " " || event.key === "Enter";
    if (event.altKey || !(taps || selectsAll || destination !== undefined)) return;
    event.preventDefault();
    event.stopPropagation();
    this.#end(false);
    this.isPointed = false;
    this.#editor.moveTo(destination ?? cell, true);
    if (taps || (event.shiftKey && destination !== undefined)) this.#reach(cell);
    if (event.shiftKey && destination !== undefined) this.#reach(destination);
    this.#end(taps);
  };

  #reach(cell: number): void {
    const passed = this.#stroke ? between(this.#stroke.last, cell, this.#size) : [];
    this.#stroke ??= {
      name: `stroke ${++this.#count}`,
      last: cell,
      hasMoved: false,
      hasTaken: false,
      isSpent: false,
    };
    const stroke = this.#stroke;
    stroke.hasMoved ||= cell !== stroke.last;
    stroke.last = cell;
    for (const each of [...passed, cell]) {
      if (stroke.isSpent || !this.#brush?.isFree(each)) continue;
      stroke.isSpent = !this.#brush.take(each, stroke.name, !stroke.hasTaken);
      stroke.hasTaken = true;
    }
  }

  #end(mayBeTap: boolean): void {
    const stroke = this.#stroke;
    this.#stroke = undefined;
    this.#isPressed = false;
    this.#selection.cells.clear();
    if (mayBeTap && stroke && !stroke.hasMoved && !stroke.hasTaken) this.#brush?.tap(stroke.last);
  }
}

/** The cells that a quick drag along a row or a column has jumped. */
function between(from: number, to: number, size: number): number[] {
  const isInRow = Math.floor(from / size) === Math.floor(to / size);
  if (from === to || !(isInRow || from % size === to % size)) return [];
  const step = Math.sign(to - from) * (isInRow ? 1 : size);
  return Array.from({ length: (to - from) / step - 1 }, (_, passed) => from + step * (passed + 1));
}
