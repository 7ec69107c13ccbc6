/** The one renderer: the layers, from the bottom up. An element that uses it needs `boardStyles`. */

import { html, nothing, svg, type TemplateResult } from "lit";
import type { Board } from "./board.ts";
import { viewBoxOf } from "./geometry.ts";
import { excuse, variantOf, withVariant } from "./late.ts";
import { drawCellLines, drawTints } from "./layers/cells.ts";
import { drawDigits } from "./layers/digits.ts";
import { drawHighlights } from "./layers/highlights.ts";
import { drawMarks } from "./layers/marks.ts";
import { drawRules } from "./layers/rules.ts";
import type { Variant } from "./variant/variant.ts";

type Layer = (board: Board, variant?: Variant) => unknown;

const ALL = [drawTints, drawCellLines, drawRules, drawDigits, drawMarks, drawHighlights];
const OVER_CELLS = [drawRules, drawHighlights];

/** Room for the outer half of the edge. */
const MARGIN = 5;

/** The whole board as one SVG, light enough to print hundreds. With no label, screen readers pass over it. */
export function renderBoard(board: Board, label?: string): TemplateResult {
  return withVariant(
    board.grid,
    (
      variant,
    ) => html`<svg class="board" viewBox=${variant?.viewBox ?? viewBoxOf(board.grid.size, MARGIN)}
    role="img" aria-label=${label ?? nothing} aria-hidden=${label ? nothing : "true"}
    >${drawLayers(board, ALL)}</svg>`,
  );
}

/** Only what HTML cells do not show, to lie over them. */
export function renderOverlay(board: Board): TemplateResult {
  return html`<svg class="board-overlay" viewBox=${viewBoxOf(board.grid.size)} aria-hidden="true"
    >${drawLayers(board, OVER_CELLS)}</svg>`;
}

/** A variant is veiled until its rules can be drawn, or it would pass for a classic grid. */
function drawLayers(board: Board, layers: Layer[]): unknown {
  const variant = variantOf(board.grid);
  return board.grid.rules && !variant
    ? svg`<svg viewBox=${viewBoxOf(0, 400)}><circle r="600" fill="var(--_surface)"></circle><text>${excuse}</text></svg>`
    : layers.map((draw) => draw(board, variant));
}
