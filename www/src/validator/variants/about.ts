import { html, nothing, type TemplateResult } from "lit";
import type { Grid } from "../../engine/index.ts";
import { renderLegend } from "../../ui/board/legend.ts";

/** The setter's words, and the rules that are checked. The two may differ, and a line between them says so. */
export function renderAbout(grid: Grid): TemplateResult | typeof nothing {
  const { title, author, prose } = grid.about ?? {};
  if (!grid.rules && !grid.about) return nothing;
  return html`<section class="about" part="rules" aria-label="About this puzzle">
    ${title || author ? html`<p dir="auto"><b>${title}</b> ${author && html`<span class="note">by ${author}</span>`}</p>` : nothing}
    ${prose ? html`<p class="prose" dir="auto" tabindex="0" role="group" aria-label="The setter's words">${prose}</p>` : nothing}
    ${prose ? html`<p class="note">Those words are only shown. The check covers ${grid.boxRows > 1 ? "rows, columns, boxes" : "rows, columns"} and ${grid.rules ? "these rules:" : "nothing else."}</p>` : nothing}
    ${renderLegend(grid)}
  </section>`;
}
