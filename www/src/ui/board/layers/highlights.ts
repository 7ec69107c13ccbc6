import { svg, type TemplateResult } from "lit";
import type { Arrow, Board, Highlight } from "../board.ts";
import { CELL, centreOf, rectangleOf } from "../geometry.ts";
import type { Variant } from "../variant/variant.ts";

/** Outlines and arrows. A highlight's tint belongs to the cells, which lie under the digits. */
export function drawHighlights(
  { grid, highlights, arrows }: Board,
  variant?: Variant,
): TemplateResult {
  return svg`${highlights?.map((each) => drawOutline(each, variant))}${arrows?.map((arrow) => drawArrow(arrow, grid.size))}`;
}

function drawOutline({ bounds, cells, look }: Highlight, variant?: Variant): unknown {
  if (!bounds) return variant?.outline(cells, look);
  const { x, y, width, height } = rectangleOf(bounds, 4);
  return svg`<rect class="board-outline" data-look=${look} x=${x} y=${y} width=${width} height=${height} rx="12"></rect>`;
}

/** It stops short of both centres, and so of the digits there. */
function drawArrow({ from, to }: Arrow, size: number): TemplateResult {
  const [start, end] = [centreOf(from, size), centreOf(to, size)];
  const [across, down] = [end.x - start.x, end.y - start.y];
  const tip = Math.hypot(across, down) - 0.3 * CELL;
  const degrees = (Math.atan2(down, across) * 180) / Math.PI;
  return svg`<path class="board-arrow" transform="translate(${start.x} ${start.y}) rotate(${degrees})"
    d="M${0.45 * CELL} 0H${tip}m-16 -11l16 11l-16 11"></path>`;
}
