/** A run as a picture: a lane for each thread, with its events at their recorded times. */

import { nothing, type SVGTemplateResult, svg } from "lit";
import type { LabEvent, LabRun } from "../../engine/index.ts";
import { Clock, ticksUpTo } from "../../ui/clock.ts";

const LANE = 16;
const LEGEND_ROW = 20;
const AXIS = 22;
const NAMES = 84;
/** Room for a value beside the last mark. */
const MARGIN = 26;
const CHARACTER = 7.2;
const TICKS_STEP_MS = 0.01;

const SQUARE = "m-4.5 -4.5h9v9h-9z";
const DIAMOND = "m0 -6.5l6.5 6.5l-6.5 6.5l-6.5 -6.5z";
const OUTLINES: Record<string, string> = {
  print: "m0 -5.5l5 10h-10z",
  join: DIAMOND,
  deadlock: DIAMOND,
};
const LOCK_LOOKS: Record<string, string> = { "output lock": "hold second" };

/** Where things lie, in a picture of this width. The parent has the first lane. */
export class Plot {
  readonly run: LabRun;
  readonly width: number;
  readonly end: number;
  readonly keys: { look: string; words: string; x: number; y: number }[] = [];
  readonly top: number;
  readonly bottom: number;
  readonly height: number;

  constructor(run: LabRun, width: number) {
    [this.run, this.width] = [run, width];
    this.end = Math.max(TICKS_STEP_MS, ...run.threads.map(({ finished }) => finished));
    let [x, y] = [0, LEGEND_ROW / 2];
    for (const [look, words] of keysOf(run)) {
      const length = 36 + words.length * CHARACTER;
      if (x > 0 && x + length > width) [x, y] = [0, y + LEGEND_ROW];
      this.keys.push({ look, words, x, y });
      x += length;
    }
    this.top = y + LEGEND_ROW;
    this.bottom = this.top + run.threads.length * LANE;
    this.height = this.bottom + AXIS;
  }

  x(time: number): number {
    const share = Math.min(1, Math.max(0, time / this.end));
    return NAMES + share * (this.width - NAMES - MARGIN);
  }

  y(thread: number): number {
    return this.top + (((thread + 1) % this.run.threads.length) + 0.5) * LANE;
  }

  /** The index of the event that is nearest to a point, in its lane if that has any. */
  eventAt(x: number, y: number): number {
    const distances = this.run.events.map(
      ({ time, thread }) =>
        Math.abs(this.x(time) - x) + this.width * Math.round(Math.abs(this.y(thread) - y) / LANE),
    );
    return distances.indexOf(Math.min(...distances));
  }
}

function lookOf({ kind, subject }: LabEvent): string {
  return kind === "lock" ? (LOCK_LOOKS[subject] ?? "hold") : kind;
}

function keysOf({ events, wrong }: LabRun): Map<string, string> {
  const keys = new Map([["life", "alive"]]);
  for (const event of events) {
    const { kind, subject } = event;
    if (kind === "lock") keys.set(lookOf(event), `holds the ${subject}`);
    else if (kind === "wait") keys.set(kind, "waits for a lock");
    else if (kind !== "unlock") keys.set(kind, kind);
  }
  return wrong ? keys.set("wrong", "the fault strikes") : keys;
}

function renderMark(look: string, x: number, y: number, to = x + 10): SVGTemplateResult {
  const [shape = ""] = look.split(" ");
  // A thread may hold one lock while it waits for another, so those two share the lane.
  if (shape === "wait")
    return svg`<path class=${look} d="M${x} ${y + 3.5}H${Math.max(to, x + 3)}"></path>`;
  if (shape === "life" || shape === "hold") {
    return svg`<rect class=${look} x=${x} y=${y - 6} width=${Math.max(2, to - x)} height=${shape === "life" ? 12 : 7}></rect>`;
  }
  if (shape === "read") return svg`<circle class=${look} cx=${x} cy=${y} r="4"></circle>`;
  return svg`<path class=${look} d="M${x} ${y}${OUTLINES[shape] ?? SQUARE}"></path>`;
}

/** Events after `step` are faint. That step is ringed, and joined to the events that explain it. */
export function renderTimeline(plot: Plot, step: number): SVGTemplateResult {
  const { events, threads } = plot.run;
  const placeOf = ({ time, thread }: LabEvent) => [plot.x(time), plot.y(thread)] as const;
  const current = events[step];
  const related = (current?.related ?? []).flatMap((at) => events[at] ?? []);
  const inFocus = new Set([current, ...related].map((event) => event?.thread));

  /** A wait lasts until the lock is had, and a hold until it is let go, or else to the thread's end. */
  const endOf = ({ kind, thread, subject }: LabEvent): number => {
    const ending = kind === "wait" ? "lock" : "unlock";
    const end = events.find(
      (it) => it.thread === thread && it.subject === subject && it.kind === ending,
    );
    return end?.time ?? threads[thread]?.finished ?? 0;
  };
  const renderEvent = (event: LabEvent, at: number) => {
    const { kind, subject, value, wrong } = event;
    if (kind === "unlock") return nothing;
    const [x, y] = placeOf(event);
    // The parent's read has its join beside it.
    const side = kind !== "read" ? 10 : event.thread === threads.length - 1 ? -18 : -10;
    const label = (look: string) =>
      svg`<text class=${look} x=${x + side} y=${y + 4.5} text-anchor=${side < 0 ? "end" : "start"} stroke-linejoin="round">${value}</text>`;
    return svg`<g class=${at > step && !related.includes(event) ? "later" : ""}>
      ${renderMark(lookOf(event) + (wrong ? " wrong" : ""), x, y, plot.x(endOf(event)))}
      ${subject === "count" ? ["value halo", "value"].map(label) : nothing}
    </g>`;
  };
  const renderRing = (event: LabEvent, look: string) => {
    const [x, y] = placeOf(event);
    return svg`<circle class=${look} cx=${x} cy=${y} r="8.5"></circle>`;
  };
  const clock = new Clock(TICKS_STEP_MS);

  return svg`
    ${plot.keys.map(
      ({ look, words, x, y }) =>
        svg`${renderMark(look, x + (/life|hold|wait/.test(look) ? 1 : 8), y, x + 15)}<text x=${x + 20} y=${y + 4.5}>${words}</text>`,
    )}
    ${ticksUpTo(Math.floor(plot.end / TICKS_STEP_MS)).map((tick) => {
      const x = plot.x(tick * TICKS_STEP_MS);
      return svg`<path class="rule" d="M${x} ${plot.top}V${plot.bottom}"></path>
        <text x=${x} y=${plot.bottom + 16} text-anchor="middle">${Number(clock.reading(tick * TICKS_STEP_MS))}</text>`;
    })}
    <text x="0" y=${plot.bottom + 16}>ms</text>
    ${threads.map(({ name, started, finished }, thread) => {
      const y = plot.y(thread);
      return svg`<path class="rule" d="M${NAMES} ${y}H${plot.width - MARGIN}"></path>
        <text class=${inFocus.has(thread) ? "focus" : ""} x="0" y=${y + 4.5}>${name}</text>
        ${renderMark("life", plot.x(started), y, plot.x(finished))}`;
    })}
    ${current && svg`<path class="now" d="M${plot.x(current.time)} ${plot.top}V${plot.bottom}"></path>`}
    ${current && related.map((event) => svg`<path class="tie" d="M${placeOf(current).join(" ")}L${placeOf(event).join(" ")}"></path>`)}
    ${events.map(renderEvent)}
    ${related.map((event) => renderRing(event, "tie"))}
    ${current && renderRing(current, "ring")}`;
}
