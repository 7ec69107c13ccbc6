import { svg, type TemplateResult } from "lit";
import type { Board } from "../board.ts";
import { CELL, linesBetween } from "../geometry.ts";
import type { Variant } from "../variant/variant.ts";

/** What shows the puzzle's rules: the boxes or a variant's drawing, and the edge. */
export function drawRules(
  { grid: { size, boxRows, boxColumns } }: Board,
  variant?: Variant,
): TemplateResult {
  const inner =
    variant?.drawing ??
    svg`<path class="board-box-lines" d=${linesBetween(boxRows, boxColumns, size)}></path>`;
  return svg`${inner}<rect class="board-edge" width=${size * CELL} height=${size * CELL}></rect>`;
}
