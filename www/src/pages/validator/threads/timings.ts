import { html, type TemplateResult } from "lit";
import type { Clock } from "../../../ui/clock.ts";
import type { Timing } from "./measure.ts";
import { renderMark } from "./parts.ts";

/** A bar for each median, with the middle half of the runs across it, all on one scale from zero. */
export function renderTimings(
  timings: Timing[],
  clock: Clock,
  label: (threads: number) => string,
): TemplateResult {
  const longest = Math.max(1, ...timings.map(({ upperQuartile }) => clock.steps(upperQuartile)));
  const at = (milliseconds: number): number => clock.steps(milliseconds) / longest;
  const range = (from: number, to: number) =>
    `${clock.reading(from)} to ${clock.reading(to)}\u00a0ms`;
  return html`<ul>
    ${timings.map(
      ({ threads, least, lowerQuartile, median, upperQuartile, most }) => html`<li>
        <b>${label(threads)}</b> <span>median ${clock.span(median)}</span>
        <div class="track">${renderMark("bar", 0, at(median))}${renderMark("whisker", at(lowerQuartile), at(upperQuartile))}</div>
        <span class="note">Middle half ${range(lowerQuartile, upperQuartile)}; all ${range(least, most)}</span>
      </li>`,
    )}
  </ul>`;
}
