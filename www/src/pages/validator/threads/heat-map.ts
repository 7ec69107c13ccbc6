import { html, svg, type TemplateResult } from "lit";
import { capitalized } from "../../../ui/text.ts";
import type { GridRuns } from "./measure.ts";
import { renderTable } from "./parts.ts";
import { nameOf } from "./regions.ts";
import { spreadOf } from "./statistics.ts";

/** Keeps a place that was taken only once in sight. */
const FAINTEST = 0.08;

/** How often each region, down the side, finished in each place, along the bottom. */
export function renderHeatMap({ regions, orders }: GridRuns): TemplateResult {
  const { length } = regions;
  const places = regions.map((_, region) => orders.map((order) => order.indexOf(region)));
  const cells = places.flatMap((taken, region) =>
    [...new Set(taken)].map((place) => ({
      region,
      place,
      runs: taken.filter((other) => other === place).length,
    })),
  );
  const most = Math.max(...cells.map(({ runs }) => runs));
  // A jigsaw has no subgrids.
  const kinds = [...new Set(regions.map(({ kind }) => kind))];
  const lines = kinds.slice(1).map((_, at) => `M0 ${((at + 1) * length) / kinds.length}h${length}`);
  return html`<div class="heat-map" role="img" aria-label="Heat map of region against finishing place. The table below sums it up.">
      <div class="kinds">${kinds.map((kind) => html`<span>${capitalized(kind)}s</span>`)}</div>
      <svg viewBox="0 0 ${length} ${length}">
        ${cells.map(
          ({ region, place, runs }) =>
            svg`<rect x=${place + 0.05} y=${region + 0.05} width="0.9" height="0.9" opacity=${FAINTEST + (1 - FAINTEST) * Math.sqrt(runs / most)}></rect>`,
        )}
        <path d=${lines.join("")}></path>
      </svg>
      <div class="places"><span>Finished first</span><span>Last</span></div>
    </div>
    <p class="note">A row for each region. The stronger a square, the more often it finished in that place: at most ${most} of ${orders.length} runs.</p>
    ${renderTable(
      "The places as a table",
      ["Region", "Earliest", "Median", "Latest"],
      regions.map((region, at) => {
        const { least, median, most } = spreadOf(places[at] ?? []);
        return [nameOf(region), least + 1, median + 1, most + 1];
      }),
    )}`;
}
