import { css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { ThreadPlan } from "../engine/index.ts";
import { onePress } from "../ui/double-press.ts";
import { icon } from "../ui/icons.ts";
import { capitalized } from "../ui/text.ts";
import { threadPlans } from "../ui/thread-plans.ts";
import { examples } from "./examples.ts";

interface Toolbar {
  hasSources: boolean;
  /** Absent where the choice does not show. */
  threads?: ThreadPlan;
  manyFiles: boolean;
  onPuzzle(puzzle: string | File[]): void;
  /** That example loads late. */
  onKiller(): void;
  onThreads(threads: ThreadPlan): void;
}

export function renderToolbar(toolbar: Toolbar): TemplateResult | typeof nothing {
  if (!toolbar.hasSources && !toolbar.threads) return nothing;
  return html`<div class="toolbar" part="toolbar">
    ${toolbar.hasSources ? renderSources(toolbar) : nothing}
    ${toolbar.threads ? renderThreads(toolbar) : nothing}
  </div>`;
}

function renderThreads(toolbar: Toolbar): TemplateResult {
  return html`<div class="group threads" role="radiogroup" aria-label="Threads">
      <span class="note" aria-hidden="true">Threads</span>
      <div class="segments">
        ${threadPlans.map(
          ({ threads, meaning }) => html`<label title=${meaning}>
            <input type="radio" name="threads" .checked=${live(threads === toolbar.threads)}
              @change=${() => toolbar.onThreads(threads)}><span>${threads}</span>
          </label>`,
        )}
      </div>
    </div>`;
}

function renderSources({ manyFiles, onPuzzle, onKiller }: Toolbar): TemplateResult {
  const openPicker = (event: Event) =>
    ((event.currentTarget as Element).nextElementSibling as HTMLElement).click();
  const takeFile = (event: Event) => {
    const picker = event.target as HTMLInputElement;
    if (picker.files?.length) onPuzzle([...picker.files]);
    // Or choosing the same file again, after fixing it, would fire no event.
    picker.value = "";
  };
  return html`<div class="group">
      <button class="primary" part="button" @click=${openPicker}>${icon("upload")}Open file</button>
      <input type="file" hidden ?multiple=${manyFiles} @change=${takeFile}>
    </div>
    <div class="group" role="group" aria-label="Examples">
      <span class="note" aria-hidden="true">Try</span>
      ${Object.entries(examples).map(
        ([name, text]) =>
          html`<button part="button" @click=${onePress(() => onPuzzle(text))}>${capitalized(name)}</button>`,
      )}
      <button part="button" @click=${onePress(onKiller)}>Killer</button>
    </div>`;
}

export const toolbarStyles = css`
  .toolbar { display: flex; flex-wrap: wrap; gap: 0.6em 1.8em; }
  .group { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4em; }
  .group .note { margin-right: 0.2em; }

  @container (min-width: 48em) {
    .threads { margin-left: auto; }
  }
`;
