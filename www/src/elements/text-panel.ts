import { css, html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { rangeAt } from "./text.ts";

interface PuzzleText {
  text: string;
  readonly: boolean;
  /** Why the text cannot be read. */
  problem?: string;
  onInput(text: string): void;
}

/** The puzzle as text. Tab is left to the browser, so the keyboard is never trapped here. */
export class TextPanel {
  readonly #area = createRef<HTMLTextAreaElement>();

  render({ text, readonly, problem, onInput }: PuzzleText): TemplateResult {
    return html`<div class="panel text" part="panel text">
      <div class="panel-head">
        <h2 id="text-title">Puzzle text</h2>
        ${readonly ? nothing : html`<p class="note">Paste or edit</p>`}
      </div>
      <textarea ${ref(this.#area)} aria-labelledby="text-title" rows="10" wrap="off" spellcheck="false"
        autocapitalize="off" autocomplete="off" placeholder=${"Nine rows of nine numbers,\nseparated by tabs.\n0 is an empty cell."}
        aria-invalid=${problem ? "true" : nothing} aria-describedby=${problem ? "problem" : nothing}
        ?readonly=${readonly} .value=${text}
        @input=${(event: Event) => onInput((event.target as HTMLTextAreaElement).value)}></textarea>
      ${problem ? html`<p id="problem">${problem}</p>` : nothing}
    </div>`;
  }

  select(line: number, column?: number): void {
    const area = this.#area.value;
    if (!area) return;
    area.focus();
    area.setSelectionRange(...rangeAt(area.value, line, column));
    // Browsers do not scroll to a selection made by a script.
    area.scrollTop =
      (line - 0.5) * Number.parseFloat(getComputedStyle(area).lineHeight) - area.clientHeight / 2;
  }
}

export const textStyles = css`
  .text .panel-head { padding-right: 1em; }
  textarea {
    flex: 1 1 auto;
    width: 100%;
    margin: 0;
    padding: 0.7em 1em;
    border: 0;
    border-radius: 0 0 var(--_radius) var(--_radius);
    background: none;
    color: inherit;
    font: 1em / 1.55 var(--_mono);
    tab-size: 3;
    resize: none;
  }
  textarea::placeholder { color: var(--_muted); opacity: 1; }
  #problem { padding: 0.6em 1em; border-top: 1px solid var(--_border); color: var(--_invalid); overflow-wrap: anywhere; }

  /* In two columns the verdict, which says the same, is in sight. */
  @container (min-width: 48em) {
    #problem { display: none; }
  }
  /* iOS zooms in on any field below 16px. */
  @media (pointer: coarse) {
    textarea { font-size: max(16px, 1em); }
  }
`;
