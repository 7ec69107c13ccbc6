/**
 * The workers for long jobs, apart from the 27 threads so that `validate` never waits for a job.
 * Each has a memory of its own.
 */

import { transfer, wrap } from "comlink";
import { toSudokuError } from "../errors.ts";
import { startCrew } from "../host/crew.ts";
import { Host } from "../host/host.ts";
import { startLocally } from "../host/local.ts";
import { type Instance, workerOrPage } from "../host/rung.ts";
import { sizeOf } from "../input.ts";
import { nextTask } from "../next-task.ts";
import type { Mode } from "../types.ts";
import { buffersToMove, takeBack } from "./buffers.ts";
import type { ToolWorker } from "./tools.worker.ts";
import { type Standing, type Tool, Workbench } from "./workbench.ts";

export type OnProgress = (progress: number) => void;

/** A `Workbench`, wherever it runs. `onProgress` hears from within a turn. */
export interface JobWorker extends Instance {
  begin(id: number, name: Tool, args: unknown[], onProgress: OnProgress): Promise<Standing>;
  resume(id: number, onProgress: OnProgress): Promise<Standing>;
  drop(id: number): void;
}

const MOST_WORKERS = 27;
/** A worker's memory never shrinks, so one that has nothing to do is ended. */
const IDLE_MS = 20_000;
const SLICE_PATIENCE_MS = 4000;
/** Slices are short, but for those that read a whole file. Even an old phone reads this much. */
const BYTES_PER_MS = 500;

export function hostJobWorkers(wanted: Mode | undefined): Host<JobWorker> {
  return new Host({
    rungs: workerOrPage(wanted, "tools", startWorker, startOnPage),
    most: Math.min(globalThis.navigator?.hardwareConcurrency || 2, MOST_WORKERS),
    idleMs: IDLE_MS,
    cannotStart: toSudokuError,
  });
}

function startWorker(signal: AbortSignal): Promise<JobWorker> {
  return startCrew("tools", signal, async (crew, module) => {
    const worker = crew.hire("sudoku27 job");
    const remote = wrap<ToolWorker>(worker);
    let listener: OnProgress | undefined;
    worker.addEventListener("message", ({ data: { progress } }) => {
      if (progress !== undefined) listener?.(progress);
    });
    await remote.start(module);
    return {
      get spent() {
        return crew.ended;
      },
      async begin(id, name, args, onProgress) {
        listener = onProgress;
        const bytes = args.reduce((sum: number, arg) => sum + sizeOf(arg), 0);
        const moved = buffersToMove(args);
        const call = remote.begin(id, name, args, transfer(moved, moved));
        const answer = await crew.answer(call, SLICE_PATIENCE_MS + bytes / BYTES_PER_MS);
        takeBack(answer.spare);
        return answer.standing;
      },
      resume(id, onProgress) {
        listener = onProgress;
        return crew.answer(remote.resume(id), SLICE_PATIENCE_MS);
      },
      // Nobody waits for this, and a fault would show in the next call.
      drop: (id) => void remote.drop(id).catch(() => {}),
      interrupt: () => void crew.end(),
      stop: () => crew.end(),
    };
  });
}

/** A turn is one slice here, and the page has one of its own before each. */
async function startOnPage(): Promise<JobWorker> {
  const local = await startLocally("tools", import("../wasm/tools/sudoku27.js"));
  const bench = new Workbench(local.wasm, 0);
  const afterPage = (turn: () => Standing | Promise<Standing>) =>
    nextTask().then(() => local.answer(turn));
  return Object.assign(local, {
    async begin(id: number, name: Tool, args: unknown[]) {
      const standing = await afterPage(() => bench.begin(id, name, args));
      if (standing.done) takeBack(buffersToMove(args));
      return standing;
    },
    resume: (id: number) => afterPage(() => bench.resume(id)),
    drop: (id: number) => local.spent || bench.drop(id),
  });
}
