import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import type { Grid } from "../../engine/index.ts";
import { BoardEditor } from "../board/editor.ts";
import { renderChoice } from "../form.ts";
import { historyKeyOf } from "../history.ts";
import { Cages } from "./cages.ts";
import { allCells, type Draft, gridOf, LARGEST_VARIANT } from "./draft.ts";
import { type Editing, type Message, TABS, type Tab } from "./editing.ts";
import { ExtraRegions } from "./extra-regions.ts";
import type { Panel } from "./panel.ts";
import { Regions } from "./regions.ts";
import { Strokes } from "./strokes.ts";
import { Switches } from "./switches.ts";

/** The tabs, the board, and the open tab's words and controls. */
export class View {
  readonly #editing: Editing;
  readonly #panels: Record<Tab, Panel>;
  readonly #board: BoardEditor;
  readonly #strokes: Strokes;
  /** The board keeps a drawing for as long as its rules are the same list. */
  readonly #grids = new WeakMap<Draft, Grid>();

  constructor(editing: Editing, requestUpdate: () => void) {
    const regions = new Regions(editing);
    this.#editing = editing;
    this.#panels = {
      switches: new Switches(editing),
      regions,
      cages: new Cages(editing),
      extra: new ExtraRegions(editing),
    };
    // The board asks nothing else of its host.
    const host = { requestUpdate } as ReactiveControllerHost;
    this.#board = new BoardEditor(host, (cell, number, keystroke) => {
      this.#strokes.isPointed = false;
      if (editing.state.tab === "regions") regions.type(cell, number, keystroke);
    });
    this.#strokes = new Strokes(this.#board);
  }

  /** Acts on a key that is pressed anywhere in the dialog, and says whether it was taken. */
  takeKey(event: KeyboardEvent): boolean {
    const way = historyKeyOf(event);
    if (way) this.#editing.step(way);
    if (event.ctrlKey || event.metaKey || event.altKey) return way !== undefined;
    const isInGrid = (event.target as Element).matches("[data-cell]");
    return this.#panel.takeKey?.(event.key, isInGrid) ?? false;
  }

  render(): TemplateResult {
    const [editing, panel] = [this.#editing, this.#panel];
    const { tab, draft } = editing.state;
    if (draft.size > LARGEST_VARIANT) {
      const largest = `${LARGEST_VARIANT}×${LARGEST_VARIANT}`;
      return html`<p class="placeholder">Rules can be added to grids up to ${largest}, and this one is ${draft.size}×${draft.size}.</p>`;
    }
    return html`<div class="body" data-tab=${tab}>
      ${renderChoice("Kind of rule", TABS, tab, (chosen) => editing.open(chosen))}
      ${this.#strokes.render(draft.size, panel.brush, this.#renderBoard())}
      <div class="controls">
        <div class="words" role="status" aria-atomic="false">${renderMessage(editing.message ?? panel.prompt())}${renderMessage(panel.tally())}</div>
        ${panel.render()}
        ${panel.keys ? html`<p class="keys note">${panel.keys}</p>` : nothing}
      </div>
    </div>`;
  }

  get #panel(): Panel {
    return this.#panels[this.#editing.state.tab];
  }

  #renderBoard(): TemplateResult {
    const { state, draft, original } = this.#editing;
    const { size } = draft;
    const panel = this.#panel;
    const grid = this.#grids.get(draft) ?? { rules: [], ...gridOf(draft, original) };
    this.#grids.set(draft, grid);
    const dresses = panel.dress && allCells(size).flatMap((cell) => panel.dress?.(cell) ?? []);
    const cells = allCells(size).filter((cell) => dresses?.[cell]?.isSelected);
    const paints = state.tab === "regions";
    const board = this.#board.render(
      {
        // Boxes would pass for the walls of regions.
        grid: paints ? { ...grid, boxRows: 1, boxColumns: size } : grid,
        highlights: cells.length > 0 ? [{ look: "lit", cells }] : [],
      },
      { readonly: true, dresses },
    );
    // A map of regions is typed as a puzzle is.
    this.#board.cursor.advances = paints && size < 10;
    return board;
  }
}

function renderMessage({ text, isFault }: Message): TemplateResult {
  return html`<p aria-atomic="true" ?data-fault=${isFault}>${text}</p>`;
}
