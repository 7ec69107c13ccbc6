/** What the measured numbers show, in words, and no more than they show. */

import type { Clock } from "../../../ui/clock.ts";
import { counted } from "../../../ui/text.ts";
import type { BatchRuns, GridRuns, Timing } from "./measure.ts";

/** Runs count as faster only if their middle halves are apart, by more than the clock can err. */
function isFaster(these: Timing, those: Timing, clock: Clock): boolean {
  return clock.steps(those.lowerQuartile) - clock.steps(these.upperQuartile) > 1;
}

/** Left out when the shorter time is too few steps of the clock to divide by. */
function ratio(slow: Timing, fast: Timing, clock: Clock, words: string): string {
  if (clock.steps(fast.median) < 5) return "";
  return `, about ${Number((slow.median / fast.median).toPrecision(2))} times ${words}`;
}

export function aboutOrders({ mode, orders, timings }: GridRuns): string {
  const runs = `${orders.length} runs of the plan for ${timings.at(-1)?.threads} threads`;
  const distinct = new Set(orders.map(String)).size;
  if (distinct > 1) {
    return `${runs} finished in ${distinct} different orders. The threads are dispatched in a fixed order, but the system decides when each one runs.`;
  }
  const reason =
    mode === "single-thread"
      ? "There are no workers here, so one thread checks the regions in turn."
      : "Nothing promises that: the system decides when each thread runs.";
  return `All ${runs} finished in the same order. ${reason}`;
}

export function aboutOneGrid({ mode, clock, timings }: GridRuns): string {
  const [one, some, many] = timings;
  if (mode === "single-thread" || !one || !some || !many) {
    return "There are no workers here, so all three plans ran on one thread. These times cannot show what threads cost.";
  }
  const medians = `one thread took ${clock.span(one.median)}, ${some.threads} took ${clock.span(some.median)}, and ${many.threads} took ${clock.span(many.median)}`;
  if (isFaster(one, many, clock)) {
    return `For one grid, the threads cost more than they save: ${medians}${ratio(many, one, clock, "as long as one")}. Waking and joining a thread takes longer than checking its region.`;
  }
  if (isFaster(many, one, clock)) return `Here the threads paid even for one grid: ${medians}.`;
  return `These runs show no clear difference between one thread and ${many.threads}: ${medians}. The gap is within the spread of the runs or the step of the clock.`;
}

export function aboutBatch({ mode, clock, puzzles, timings: [one, many] }: BatchRuns): string {
  if (!one) return "";
  const alone = `solved ${counted(puzzles, "puzzle")} in ${clock.span(one.median)}`;
  if (!many) {
    const reason =
      mode === "single-thread" ? "There are no workers here" : "This browser reports one core";
    return `${reason}, so there is nothing to share a batch with, and no gain to show. One thread ${alone}.`;
  }
  const medians = `one worker ${alone}, and ${many.threads} workers in ${clock.span(many.median)}`;
  if (isFaster(many, one, clock)) {
    return `For a batch, the threads pay: ${medians}${ratio(one, many, clock, "as fast")}. Each has enough work to be worth waking.`;
  }
  const finding = isFaster(one, many, clock)
    ? "Here more workers were slower"
    : "These runs show no clear gain";
  return `${finding}: ${medians}. Other programs may have been using the cores.`;
}
