import type { Host } from "../host/host.ts";
import type { Running } from "../jobs/job.ts";
import type { Lab, LabOptions } from "../types.ts";
import { need } from "./modes.ts";
import type { Needs, Pool } from "./pool.ts";
import type { AnswerTo } from "./service.ts";

/** A run sleeps for at most 54 delays, one after another. This allows 100, in milliseconds. */
const MS_PER_DELAY = 0.1;

/** Runs the race lab on the 27 threads, in slices that other calls may come between. */
export async function runLab(
  { options, signal, report }: Running<LabOptions>,
  pools: Host<Pool>,
  needs: Needs,
): Promise<Lab> {
  await need(pools, needs, "lab");
  const ownMs = Number(options.delay) * MS_PER_DELAY || 0;
  for (let sum: Lab | undefined, { runs } = options; ; ) {
    const { lab, left } = (await pools.use(signal, (turn) =>
      turn((pool) => pool.call("lab", [{ ...options, runs }], ownMs)),
    )) as AnswerTo<"lab">;
    if (sum) {
      lab.runs += sum.runs;
      lab.wrong += sum.wrong;
      if (sum.wrong) lab.example = sum.example;
    }
    if (!left) return lab;
    [sum, runs] = [lab, left];
    report(lab.runs / (lab.runs + left));
  }
}
