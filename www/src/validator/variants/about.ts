import { html, nothing, type TemplateResult } from "lit";
import type { Grid } from "../../engine/index.ts";
import { renderLegend } from "../../ui/board/legend.ts";

/** The setter's words, and the rules that are checked. The two may differ, so each has its heading. */
export function renderAbout(grid: Grid): TemplateResult | typeof nothing {
  const { title, author, prose } = grid.about ?? {};
  if (!grid.rules && !grid.about) return nothing;
  return html`<section class="about" part="rules" aria-label="About this puzzle">
    ${title || author ? html`<p dir="auto"><b>${title}</b> ${author && html`<span class="note">by ${author}</span>`}</p>` : nothing}
    ${prose ? html`<p class="prose" dir="auto" tabindex="0" role="group" aria-label="The setter's words">${prose}</p>` : nothing}
    ${prose ? html`<p class="note">${grid.rules ? "Those words are not read. Besides rows and columns, and any boxes, this is checked:" : "Those words are not read. Only rows, columns and boxes are checked."}</p>` : nothing}
    ${renderLegend(grid)}
  </section>`;
}
