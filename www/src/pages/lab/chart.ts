import { html, nothing, type TemplateResult } from "lit";
import type { Setting } from "./link.ts";
import type { Tallies } from "./tallies.ts";

/** For each delay, the share of its runs that went wrong: a bar for the fault, and a line for the cure. */
export function renderChart(setting: Setting, delays: number[], tallies: Tallies): TemplateResult {
  const renderColumn = (delay: number): TemplateResult => {
    const [faulty, cured] = [false, true].map((fixed) => {
      const { runs, wrong } = tallies.of({ ...setting, fixed, delay });
      // Rounding must not turn "seldom" into "never", or "mostly" into "always".
      const near = Math.min(99, Math.max(1, Math.round((100 * wrong) / runs)));
      const percent = wrong === 0 ? 0 : wrong === runs ? 100 : near;
      const words = `${wrong} of ${runs} wrong ${fixed ? "with the cure" : "with the fault"}`;
      return runs > 0 ? { percent, words } : undefined;
    });
    const words = [faulty?.words, cured?.words].filter(Boolean).join(", ") || "not run";
    return html`<li class=${delay === setting.delay ? "chosen" : ""} title=${words}>
      <span class="spoken">${delay} microseconds: ${words}</span>
      <div class="column" aria-hidden="true">
        ${faulty ? html`<div class="bar" .style=${`height: ${faulty.percent}%`}><span>${faulty.percent}</span></div>` : nothing}
        ${cured ? html`<div class="cured" .style=${`bottom: ${cured.percent}%`}></div>` : nothing}
      </div>
      <span aria-hidden="true">${delay}</span>
    </li>`;
  };
  return html`<figure>
    <ol class="chart" aria-label="Wrong runs by delay">${delays.map(renderColumn)}</ol>
    <figcaption class="note">Wrong runs in %, by delay in µs: <span class="keys"><span class="key bar"></span> fault
      <span class="key cured"></span> cure</span></figcaption>
  </figure>`;
}
