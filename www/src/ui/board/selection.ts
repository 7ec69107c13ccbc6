import { html, type TemplateResult } from "lit";
import type { BoardEditor } from "./editor.ts";
import { destinationOfKey } from "./keys.ts";

/** A drag passes over this much of a cell's corners, so that a diagonal one takes no cell beside it. */
const CORNER = 0.3;

/** Many cells of an editor, chosen by pointer, by touch or by key. The editor's cursor stays the focus. */
export class Selection {
  cells = new Set<number>();
  /** Whether a press adds a cell or takes it away, as it does with Ctrl. */
  gathers = false;
  readonly #editor: BoardEditor;
  readonly #onChange: () => void;
  #size = 0;
  #drag?: { pointer: number; adds: boolean };
  /** A screen reader's press may be a click alone. */
  #sawPointer = false;

  constructor(editor: BoardEditor, onChange: () => void) {
    this.#editor = editor;
    this.#onChange = onChange;
  }

  only(cell: number, takesFocus: boolean): void {
    this.cells = new Set([cell]);
    this.#editor.moveTo(cell, takesFocus);
  }

  /** Goes around the editor, whose events it sees first. */
  render(size: number, editor: TemplateResult): TemplateResult {
    this.#size = size;
    const first = <Seen>(handleEvent: (event: Seen) => void) => ({ handleEvent, capture: true });
    // Without the mouse's default, a drag selects no text.
    return html`<div class="board-selection" ?data-gathers=${this.gathers}
      @keydown=${first(this.#onKeyDown)} @focusin=${first(this.#onFocus)} @click=${this.#onClick}
      @mousedown=${(event: Event) => cellOf(event.target) === undefined || event.preventDefault()}
      @pointerdown=${this.#onDown} @pointermove=${this.#onMove} @pointerup=${this.#onUp} @pointercancel=${this.#onUp}
      @touchmove=${withoutFling}
      @contextmenu=${(event: MouseEvent) => (this.#drag || event.ctrlKey) && event.preventDefault()}>${editor}</div>`;
  }

  #put(cell: number, isIn: boolean): void {
    if (isIn) this.cells.add(cell);
    else this.cells.delete(cell);
    this.#editor.moveTo(cell, true);
    this.#onChange();
  }

  readonly #onDown = (event: PointerEvent): void => {
    const cell = cellOf(event.target);
    if (cell === undefined || event.button !== 0 || !event.isPrimary) return;
    if (!(this.gathers || event.shiftKey || event.ctrlKey || event.metaKey)) this.cells.clear();
    this.#sawPointer = true;
    this.#drag = { pointer: event.pointerId, adds: !this.cells.has(cell) };
    this.#put(cell, this.#drag.adds);
  };

  readonly #onMove = ({ pointerId, buttons, currentTarget, x, y }: PointerEvent): void => {
    // A mouse that is let go outside the board sends it no word.
    if (buttons === 0) this.#drag = undefined;
    if (this.#drag?.pointer !== pointerId) return;
    const input = ((currentTarget as Element).getRootNode() as ShadowRoot).elementFromPoint(x, y);
    const cell = cellOf(input);
    if (!input || cell === undefined || this.cells.has(cell) === this.#drag.adds) return;
    const { left, top, width, height } = input.getBoundingClientRect();
    const shares = [(x - left) / width, (y - top) / height];
    const isInCorner = shares.every((share) => share < CORNER || share > 1 - CORNER);
    if (!isInCorner) this.#put(cell, this.#drag.adds);
  };

  readonly #onUp = (): void => {
    this.#drag = undefined;
  };

  readonly #onClick = (event: MouseEvent): void => {
    const cell = cellOf(event.target);
    if (cell !== undefined && !this.#sawPointer) {
      if (!this.gathers) this.cells.clear();
      this.#put(cell, !this.cells.has(cell));
    }
    this.#sawPointer = false;
  };

  /** A screen reader moves the focus by itself. Coming back to the cursor keeps the selection. */
  readonly #onFocus = (event: FocusEvent): void => {
    const cell = cellOf(event.target);
    if (cell === undefined || cell === this.#editor.cursor.cell || this.gathers) return;
    this.only(cell, false);
    this.#onChange();
  };

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    const cell = cellOf(event.target);
    if (cell === undefined || event.altKey) return;
    const { key, shiftKey, ctrlKey, metaKey } = event;
    const destination = destinationOfKey(event, cell, this.#size);
    if (destination !== undefined) {
      const keeps = this.gathers || ((ctrlKey || metaKey) && key.startsWith("Arrow"));
      if (!shiftKey && !keeps) this.cells.clear();
      this.#put(destination, shiftKey || !keeps || this.cells.has(destination));
    } else if (key === " " && this.#size > 9) {
      // It ends a number, so that 1 and 2 are not 12.
      this.#editor.moveTo(cell, true);
    } else if (key === "Enter" || key === " ") {
      this.#put(cell, !this.cells.has(cell));
    } else if ((ctrlKey || metaKey) && String.fromCharCode(event.keyCode) === "A") {
      this.cells = new Set(Array(this.#size ** 2).keys());
      this.#onChange();
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };
}

/** Chromium makes a fling of a quick drag even where nothing scrolls, and spends the next tap on stopping it. */
function withoutFling(event: TouchEvent): void {
  const scrolls = getComputedStyle(event.target as Element).touchAction !== "pinch-zoom";
  if (!scrolls && event.touches.length === 1) event.preventDefault();
}

function cellOf(target: EventTarget | null): number | undefined {
  const cell = target instanceof HTMLElement ? target.dataset.cell : undefined;
  return cell === undefined ? undefined : Number(cell);
}
