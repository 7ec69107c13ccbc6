/** Colour on cells and on candidates, and fences around cells. A page styles each `data-paint`. */

import { html, nothing, svg, type TemplateResult } from "lit";
import type { CellMark } from "../board.ts";
import { layOutCandidates } from "../candidates.ts";
import { CELL, cornerOf, viewBoxOf } from "../geometry.ts";
import { inCell } from "./marks.ts";

export interface Paint {
  /** Over the whole cell. */
  ground?: string;
  /** Behind its digit. */
  digit?: string;
  /** Behind a candidate. */
  candidate(value: number): string | undefined;
}

/** What lies under one cell's digit and marks. */
export function renderPaint(paint: Paint, mark: CellMark, size: number): unknown {
  const { ground, digit } = paint;
  const shown = layOutCandidates(mark, size);
  const discs = (typeof shown === "string" ? [] : shown).flatMap(({ value, across, down }) => {
    const name = paint.candidate(value);
    return name
      ? svg`<circle class="board-disc" data-paint=${name} cx=${inCell(across)} cy=${inCell(down)} r=${value > 9 ? 21 : 15}></circle>`
      : [];
  });
  if (!ground && !digit && discs.length === 0) return nothing;
  return html`<svg class="board-overlay" viewBox=${viewBoxOf(1)} preserveAspectRatio="none" aria-hidden="true">
    ${ground && svg`<rect class="board-ground" data-paint=${ground} width=${CELL} height=${CELL}></rect>`}
    ${digit && svg`<rect class="board-disc" data-paint=${digit} x="14" y="14" width="72" height="72" rx="18"></rect>`}
    ${discs}
  </svg>`;
}

/** The edge of a set of cells of any shape. */
export function drawFence(cells: ReadonlySet<number>, size: number, name: string): TemplateResult {
  const sides = [...cells].flatMap((cell) => {
    const { x, y } = cornerOf(cell, size);
    const column = cell % size;
    return [
      !cells.has(cell - size) && `M${x} ${y}h${CELL}`,
      !cells.has(cell + size) && `M${x} ${y + CELL}h${CELL}`,
      (column === 0 || !cells.has(cell - 1)) && `M${x} ${y}v${CELL}`,
      (column === size - 1 || !cells.has(cell + 1)) && `M${x + CELL} ${y}v${CELL}`,
    ];
  });
  return svg`<path class="board-fence" data-paint=${name} d=${sides.filter(Boolean).join("")}></path>`;
}
