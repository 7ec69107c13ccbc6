import { css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { ThreadPlan } from "../engine/index.ts";
import { examples } from "./examples.ts";
import { icon } from "./icons.ts";
import { capitalized } from "./text.ts";

export const threadPlans: { threads: ThreadPlan; meaning: string }[] = [
  { threads: 1, meaning: "One thread checks everything" },
  { threads: 11, meaning: "One for the columns, one for the rows, one for each subgrid" },
  { threads: 27, meaning: "One for each column, row and subgrid" },
];

interface Toolbar {
  readonly: boolean;
  threads: ThreadPlan;
  onPuzzle(puzzle: string | Blob): void;
  onThreads(threads: ThreadPlan): void;
}

export function renderToolbar(toolbar: Toolbar): TemplateResult {
  return html`<div class="toolbar" part="toolbar">
    ${toolbar.readonly ? nothing : renderSources(toolbar)}
    <div class="group threads" role="radiogroup" aria-label="Threads">
      <span class="note" aria-hidden="true">Threads</span>
      <div class="segments">
        ${threadPlans.map(
          ({ threads, meaning }) => html`<label title=${meaning}>
            <input type="radio" name="threads" .checked=${live(threads === toolbar.threads)}
              @change=${() => toolbar.onThreads(threads)}><span>${threads}</span>
          </label>`,
        )}
      </div>
    </div>
  </div>`;
}

function renderSources({ onPuzzle }: Toolbar): TemplateResult {
  const openPicker = (event: Event) =>
    ((event.currentTarget as Element).nextElementSibling as HTMLElement).click();
  const takeFile = (event: Event) => {
    const picker = event.target as HTMLInputElement;
    if (picker.files?.[0]) onPuzzle(picker.files[0]);
    // Or choosing the same file again, after fixing it, would fire no event.
    picker.value = "";
  };
  return html`<div class="group">
      <button class="primary" part="button" @click=${openPicker}>${icon("upload")}Open file</button>
      <input type="file" hidden @change=${takeFile}>
      <button part="button" @click=${() => onPuzzle("")}>Clear</button>
    </div>
    <div class="group" role="group" aria-label="Examples">
      <span class="note" aria-hidden="true">Try</span>
      ${Object.entries(examples).map(
        ([name, text]) =>
          html`<button part="button" @click=${() => onPuzzle(text)}>${capitalized(name)}</button>`,
      )}
    </div>`;
}

export const toolbarStyles = css`
  .toolbar { display: flex; flex-wrap: wrap; gap: 0.6em 1.8em; }
  .group { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4em; }
  .group .note { margin-right: 0.2em; }
  .segments {
    display: flex;
    padding: 2px;
    border: 1px solid var(--_border);
    border-radius: calc(var(--_radius) * 0.66);
    background: var(--_surface);
  }
  .segments label { position: relative; }
  .segments input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer; }
  .segments span { display: block; width: 2.7em; border-radius: calc(var(--_radius) * 0.45); line-height: 2em; text-align: center; }
  .segments :checked + span { outline: 1px solid var(--_accent); background: var(--_accent-tint); color: var(--_accent); font-weight: 700; }
  .segments :focus-visible + span { outline: 3px solid var(--_accent); }

  @container (min-width: 48em) {
    .threads { margin-left: auto; }
  }
  @media (pointer: coarse) {
    .segments span { line-height: 2.6em; }
  }
`;
