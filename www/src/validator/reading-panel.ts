import { css, html, type LitElement, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { messageOf } from "../engine/errors.ts";
import type { Grid, Layout, Note } from "../engine/index.ts";
import { type Box, boxesOf, isPlain } from "../ui/grids.ts";
import { icon } from "../ui/icons.ts";
import { LAYOUTS, layoutsFor, lossOf } from "../ui/layouts.ts";
import { reveal } from "../ui/reveal.ts";
import { sharedEngine } from "../ui/shared-engine.ts";
import { download } from "../ui/transfer.ts";
import type { Understood } from "./outcome.ts";

interface Read {
  /** Absent while there is no readable puzzle. */
  grid?: Grid;
  understood?: Understood;
  /** Whether the text is as the page set it. Its readers are not the ones to hand that in. */
  isPagesOwn: boolean;
  hasGivens: boolean;
  readonly: boolean;
  /** A page's own button among the layouts. */
  saveAs?: unknown;
  /** Absent where the rules cannot be edited. */
  onRules?: () => void;
  onBox(box: Box): void;
  showPlace(line: number): void;
}

/** What the reader understood and noted, the box shape, and the ways to save the puzzle. */
export class ReadingPanel {
  readonly #host: LitElement;
  #savesShown = false;
  #warning?: { grid: Grid; message: string };

  constructor(host: LitElement) {
    this.#host = host;
  }

  render(read: Read): TemplateResult {
    const { grid, understood, onRules } = read;
    const savesShown = this.#savesShown && grid !== undefined;
    const isHandIn = !read.isPagesOwn && grid && isPlain(grid);
    const notes = understood?.notes.filter((note) => isHandIn || !isOnFormat(note)) ?? [];
    return html`<div class="reading" part="reading">
      <div class="group">
        <p class="understood note">${understood ? html`Read as <b>${understood.layout}</b>` : nothing}</p>
        ${read.readonly ? nothing : html`<button class="small" part="button" aria-disabled=${!onRules} @click=${onRules}>Rules…</button>`}
        <button class="small" part="button" aria-expanded=${savesShown} ?disabled=${!grid}
          @click=${this.#toggleSaves}>Save as${icon("expand")}</button>
      </div>
      ${savesShown ? this.#renderSaves(grid, read) : nothing}
      ${savesShown && read.hasGivens ? html`<p class="note">A file does not tell givens from entries. A link does.</p>` : nothing}
      ${grid && grid === this.#warning?.grid ? html`<p class="warning" role="alert">${this.#warning.message}</p>` : nothing}
      ${grid && !read.readonly ? renderBoxes(grid, read) : nothing}
      ${grid && notes.length ? this.#renderNotes(grid, notes, read) : nothing}
    </div>`;
  }

  #renderSaves(grid: Grid, { saveAs }: Read): TemplateResult {
    return html`<div class="group saves" role="group" aria-label="Save as">
      ${layoutsFor(grid).map(
        (layout) =>
          html`<button class="small" part="button" @click=${() => this.#save(grid, layout)}>${LAYOUTS[layout].label}</button>`,
      )}
      ${saveAs}
    </div>`;
  }

  #renderNotes(grid: Grid, notes: Note[], { showPlace }: Read): TemplateResult {
    const offFormat = notes.some(isOnFormat);
    return html`<div class="notes note">
      <ul aria-label="Notes">
        ${notes.map(
          ({ line, message }) => html`<li>${message}
            ${line ? html`<button class="place" @click=${() => showPlace(line)}>Show line ${line}</button>` : nothing}</li>`,
        )}
      </ul>
      ${offFormat ? html`<button part="button" @click=${() => this.#save(grid, "tsv")}>Download a clean SudokuPuzzle.txt</button>` : nothing}
    </div>`;
  }

  #toggleSaves = (): void => {
    this.#savesShown = !this.#savesShown;
    this.#host.requestUpdate();
    void reveal(this.#host, ".saves");
  };

  async #save(grid: Grid, layout: Layout): Promise<void> {
    try {
      download(
        await (await sharedEngine.get()).format(grid, layout),
        `SudokuPuzzle${LAYOUTS[layout].ending}`,
      );
      const message = lossOf(grid, layout);
      this.#warning = message ? { grid, message } : undefined;
    } catch (error) {
      this.#warning = { grid, message: messageOf(error) };
    }
    this.#host.requestUpdate();
    void reveal(this.#host, ".reading .warning");
  }
}

function isOnFormat({ code }: Note): boolean {
  return code.startsWith("format-");
}

function renderBoxes(grid: Grid, { onBox }: Read): TemplateResult | typeof nothing {
  const boxes = boxesOf(grid.size);
  if (boxes.length < 2 || grid.boxRows < 2) return nothing;
  return html`<div class="group" role="radiogroup" aria-label="Subgrid shape, rows by columns">
    <span class="note" aria-hidden="true">Subgrids, rows × columns</span>
    <div class="segments">
      ${boxes.map(
        (box) => html`<label>
          <input type="radio" name="box" .checked=${live(box.boxRows === grid.boxRows)}
            @change=${() => onBox(box)}><span>${box.boxRows}×${box.boxColumns}</span>
        </label>`,
      )}
    </div>
  </div>`;
}

export const readingStyles = css`
  .reading { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.5em; overflow-wrap: anywhere; }
  .understood { flex: 1; }
  .understood b { color: var(--_text); font-weight: 600; }
  [aria-expanded="true"] .icon { rotate: 180deg; }
  .saves button { flex: auto; justify-content: center; padding: 0 0.4em; }
  .warning { color: var(--_invalid); }
  .notes { display: grid; justify-items: start; gap: 0.6em; padding-left: 0.9em; border-left: 3px solid var(--_border); }
  .notes ul { display: grid; gap: 0.3em; margin: 0; padding: 0; list-style: none; }
  .notes button { white-space: normal; }
  .notes .place { min-height: 0; padding: 0; border: 0; background: none; color: var(--_accent); text-decoration: underline; }
`;
