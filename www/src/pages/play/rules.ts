import { html, nothing, type TemplateResult } from "lit";
import type { Grid } from "../../engine/index.ts";
import { renderLegend } from "../../ui/board/legend.ts";
import { uncheckedIn } from "../../ui/variants.ts";

/** What a player must know of a puzzle: what is not checked, the setter's words, and the rules as they were read. */
export function renderRules(grid: Grid): TemplateResult | typeof nothing {
  const { author, prose } = grid.about ?? {};
  const unchecked = uncheckedIn(grid);
  if (!(grid.rules || unchecked || author || prose)) return nothing;
  return html`<div class="rules">
    ${unchecked ? html`<p class="unchecked">${unchecked}</p>` : nothing}
    ${prose ? html`<p class="prose">${prose}</p>` : nothing}
    ${author ? html`<p class="note">Set by ${author}</p>` : nothing}
    ${unchecked && grid.rules ? html`<p class="note">The rules as read, which the setter may mean otherwise:</p>` : nothing}
    ${renderLegend(grid)}
  </div>`;
}
