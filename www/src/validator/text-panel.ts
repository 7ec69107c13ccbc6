import { css, html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import type { SudokuError } from "../engine/index.ts";
import { SMALLEST_PUZZLE_CELLS } from "../ui/grids.ts";
import { rangeAt } from "../ui/text.ts";
import { examples } from "./examples.ts";

interface PuzzleText {
  text: string;
  readonly: boolean;
  /** Why the text cannot be read. */
  problem?: SudokuError;
  /** `isWhole` if it has replaced all of the text. `isTyping` if it came from one key. */
  onInput(text: string, isWhole: boolean, isTyping: boolean): void;
}

/** A variant as JSON or as a link is one long line, which only wrapping can show. */
const HAS_NO_ROWS = /^(\{"|http).{99}/;
const FEWEST_ROWS = 10;
/** The largest grid, with a title and a spare line. */
const MOST_ROWS = 39;

/** The puzzle as text. Tab is left to the browser, so the keyboard is never trapped here. */
export class TextPanel {
  readonly #area = createRef<HTMLTextAreaElement>();
  #replacesAll = false;

  render({ text, readonly, problem, onInput }: PuzzleText): TemplateResult {
    const rows = Math.min(Math.max(text.split("\n").length + 1, FEWEST_ROWS), MOST_ROWS);
    const take = ({ target, inputType, data }: InputEvent): void => {
      const isTyping = /^(insertText|insertLineBreak|deleteContent)/.test(inputType) && !data?.[1];
      onInput((target as HTMLTextAreaElement).value, this.#replacesAll, isTyping);
      this.#replacesAll = false;
    };
    return html`<div class="panel text" part="panel text">
      <div class="panel-head">
        <h2 id="text-title">Puzzle text</h2>
        ${readonly ? nothing : html`<p class="note">Paste or edit</p>`}
      </div>
      <textarea ${ref(this.#area)} aria-labelledby="text-title" rows=${rows} wrap=${HAS_NO_ROWS.test(text) ? "soft" : "off"} spellcheck="false"
        autocapitalize="off" autocomplete="off" placeholder=${"Rows of numbers, with tabs,\ncommas, spaces or nothing\nbetween them.\n0 or . is an empty cell."}
        aria-invalid=${problem ? "true" : nothing} aria-describedby=${problem ? "problem" : nothing}
        ?readonly=${readonly} .value=${text}
        @beforeinput=${this.#beforeInput} @input=${take}></textarea>
      ${problem ? html`${renderExcerpt(text, problem)}<p id="problem">${problem.message}</p>` : nothing}
    </div>`;
  }

  readonly #beforeInput = ({ target }: InputEvent): void => {
    const { selectionStart, selectionEnd, value } = target as HTMLTextAreaElement;
    this.#replacesAll = selectionEnd - selectionStart >= value.trim().length;
  };

  select(line: number, column?: number): void {
    const area = this.#area.value;
    if (!area) return;
    area.focus();
    area.setSelectionRange(...rangeAt(area.value, line, column));
    // Browsers do not scroll to a selection made by a script.
    area.scrollTop =
      (line - 0.5) * Number.parseFloat(getComputedStyle(area).lineHeight) - area.clientHeight / 2;
    const widest = area.value.split("\n").reduce((most, { length }) => Math.max(most, length), 1);
    area.scrollLeft = ((column ?? 0) / widest) * area.scrollWidth - area.clientWidth / 2;
  }
}

/** Whether a paste is a whole puzzle, bound for an example that nobody has edited. It cannot wait for the reader. */
export function replacesExample(
  pasted: string,
  { value, selectionStart, selectionEnd }: HTMLTextAreaElement,
): boolean {
  if (!Object.values(examples).includes(value)) return false;
  const cellsIn = (text: string) => text.match(/[\p{L}\p{N}._*-]/gu)?.length ?? 0;
  // An example has no room for more cells, so what adds a puzzle's worth is no repair to it.
  const added = cellsIn(pasted) - cellsIn(value.slice(selectionStart, selectionEnd));
  return added >= SMALLEST_PUZZLE_CELLS;
}

const EXCERPT_MARGIN = 8;
const LONGEST_MARK = 24;

/** The place of an error, marked, with a little of its line on each side. A text area cannot mark it while it is typed in. */
function renderExcerpt(text: string, { line = 1, column }: SudokuError): TemplateResult {
  const content = text.split(/\r\n?|\n/)[line - 1] ?? "";
  const [start, end] = rangeAt(content, 1, column);
  const head = (part: string, most: number) =>
    part.length > most ? `${part.slice(0, most)}…` : part;
  const before =
    start > EXCERPT_MARGIN
      ? `…${content.slice(start - EXCERPT_MARGIN, start)}`
      : content.slice(0, start);
  const place = head(content.slice(start, end), LONGEST_MARK);
  const after = head(content.slice(end), EXCERPT_MARGIN);
  return html`<p class="excerpt"><span class="note">Line ${line}</span>
    <code>${before}<mark>${place}</mark>${after}</code></p>`;
}

export const textStyles = css`
  .text .panel-head { padding-right: 1em; }
  textarea {
    flex: 1 1 auto;
    width: 100%;
    /* A margin, since padding would show half of the next line. */
    margin: 0.7em 0;
    padding: 0 1em;
    border: 0;
    background: none;
    color: inherit;
    font: 1em / 1.55 var(--_mono);
    tab-size: 3;
    resize: none;
  }
  textarea:focus-visible { outline: none; }
  .text:focus-within { outline: 2px solid var(--_accent); }
  textarea::placeholder { color: var(--_muted); opacity: 1; }
  .excerpt { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 0.8em; padding: 0.6em 1em; border-top: 1px solid var(--_border); }
  .excerpt code { font: 1em var(--_mono); overflow-wrap: anywhere; }
  .excerpt mark { outline-color: var(--_invalid); background: var(--_invalid-tint); }
  #problem { padding: 0 1em 0.6em; color: var(--_invalid); overflow-wrap: anywhere; }

  /* In two columns the verdict, which says the same, is in sight. */
  @container (min-width: 48em) {
    #problem { display: none; }
  }
  /* iOS zooms in on any field below 16px. */
  @media (pointer: coarse) {
    textarea { font-size: max(16px, 1em); }
  }
`;
