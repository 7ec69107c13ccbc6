import { html, nothing, type TemplateResult } from "lit";
import type { Grid } from "../../engine/index.ts";
import { excuse, withVariant } from "./late.ts";

/** The grid's rules in words, with a sample of each drawing. Its element needs `boardStyles`. */
export function renderLegend(grid: Grid): TemplateResult | typeof nothing {
  if (!grid.rules) return nothing;
  return withVariant(
    grid,
    (variant) => html`<div class="board-legend">${variant?.legend() ?? excuse}</div>`,
  );
}
