import { html, type TemplateResult } from "lit";
import type { ThreadTimes, Validation } from "../../../engine/index.ts";
import { Clock, ticksUpTo } from "../../../ui/clock.ts";
import { counted } from "../../../ui/text.ts";
import { renderLegend, renderMark, renderTable } from "./parts.ts";
import { shareOf } from "./regions.ts";

const MOMENTS = ["dispatched", "started", "finished", "joined"] as const;

/** A lane for the parent and for each worker. Every mark sits on a step of the clock. */
export function renderTimeline(validation: Validation): TemplateResult {
  const { milliseconds, mode, timeline } = validation;
  const { threads } = timeline;
  const clock = new Clock(timeline.resolution);
  const end = Math.max(milliseconds, ...threads.map(({ finished }) => finished));
  const steps = Math.max(1, clock.steps(end));
  const mark = (look: string, from: number, to = from) =>
    renderMark(look, clock.steps(from) / steps, clock.steps(to) / steps);
  const lastDispatch = threads.at(-1)?.dispatched ?? 0;
  const renderWorker = ({ threadId, dispatched, started, finished, joined }: ThreadTimes) =>
    html`<span>${shareOf(validation, threadId)}</span><div class="track">
      ${mark("line", dispatched, started)}${mark("dots", finished, joined)}
      ${mark("ring", dispatched)}${mark("diamond", joined)}${mark("bar", started, finished)}
    </div>`;
  const span = clock.span(milliseconds);

  return html`<p>
      ${
        mode === "single-thread"
          ? `There are no workers here, so the parent did the work itself, in ${span}.`
          : `The parent took ${span} to dispatch and join ${counted(threads.length, "worker")}.`
      }
      <span class="muted">This browser's clock moves in steps of ${clock.step} ms, and all times are rounded to that.
      Two threads' readings can disagree by about a step, so close events may look reversed.</span>
    </p>
    ${renderLegend({
      ring: "Dispatched",
      line: "Waiting to start",
      bar: "Started to finished",
      dots: "Waiting for the join",
      diamond: "Joined",
    })}
    <div class="lanes" role="img" aria-label="Timeline of the parent and its workers. The table below has the same times.">
      <b>Parent</b><div class="track">
        ${mark("band", 0, lastDispatch)}${mark("dots", lastDispatch, milliseconds)}
        ${threads.map(({ dispatched, joined }) => [mark("ring", dispatched), mark("diamond", joined)])}
      </div>
      ${threads.map(renderWorker)}
      <span class="muted">ms</span><div class="axis">
        ${ticksUpTo(steps).map(
          (tick) =>
            html`<span .style=${`left: ${(100 * tick) / steps}%`}>${clock.reading(tick * clock.step)}</span>`,
        )}
      </div>
    </div>
    ${renderTable(
      "The timeline as a table, in ms",
      ["Thread", "Id", "Dispatched", "Started", "Finished", "Joined"],
      [
        ["Parent", "–", "–", clock.reading(0), clock.reading(milliseconds), "–"],
        ...threads.map((times) => [
          shareOf(validation, times.threadId),
          times.threadId,
          ...MOMENTS.map((moment) => clock.reading(times[moment])),
        ]),
      ],
    )}`;
}
