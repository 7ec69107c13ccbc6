/** Takes calls of the `tools` build through their turns on a job worker. */

import { unlessAborted } from "../abort.ts";
import { toSudokuError } from "../errors.ts";
import type { Host, Turn } from "../host/host.ts";
import type { Job } from "../wasm/tools/sudoku27.js";
import { buffersToMove } from "./buffers.ts";
import { inLanes } from "./in-lanes.ts";
import type { Standing, Tool, Tools } from "./workbench.ts";
import type { JobWorker } from "./workers.ts";

/** Where Rust takes bytes a `Blob` may stand, so that the worker does the reading. */
type OrBlob<Args> = {
  [At in keyof Args]: Uint8Array extends Args[At] ? Args[At] | Blob : Args[At];
};

type ResultOf<Returned> = Returned extends Job & { result?: infer Result } ? Result : Returned;

/** Calls an export, typed as its binding is, and runs any job that it starts to the end. */
export type Run = <Name extends Tool>(
  name: Name,
  ...args: OrBlob<Parameters<Tools[Name]>>
) => Promise<ResultOf<ReturnType<Tools[Name]>>>;

/**
 * Makes quick calls of one export in one turn, with the next ones always waiting at the worker. A call's
 * arguments are made when it is sent. One that outlasts a turn has no result, nor have those not yet sent.
 */
export type RunQueued = <Name extends Tool>(
  name: Name,
  calls: (() => Readonly<OrBlob<Parameters<Tools[Name]>>>)[],
) => Promise<(ResultOf<ReturnType<Tools[Name]>> | undefined)[]>;

export interface Listeners<Event = unknown> {
  /** Called after each slice but the last. It must not throw. */
  onProgress?(progress: number): void;
  /** The job waits for what it returns, and ends if it throws. */
  onEvents?(events: Event[]): unknown;
}

/** The job's worker failed during another call's turn. */
const DISPLACED = Symbol();

/** Enough to keep a worker busy while the page collects its garbage. */
const QUEUED = 4;

let lastId = 0;

export function runOn(host: Host<JobWorker>, signal: AbortSignal, listeners: Listeners = {}): Run {
  const onProgress = (progress: number) => signal.aborted || listeners.onProgress?.(progress);

  const run = async (name: Tool, ...args: unknown[]): Promise<unknown> => {
    const id = ++lastId;
    // It may start again elsewhere until it has told of events, and if it still has its arguments.
    let canRestart = buffersToMove(args).length === 0;

    const takeTurns = async (turn: Turn<JobWorker>): Promise<unknown> => {
      let [worker, standing] = await turn(
        async (worker) => [worker, await worker.begin(id, name, args, onProgress)] as const,
      );
      const resume = async (): Promise<Standing> => {
        if (!worker.spent) return worker.resume(id, onProgress);
        throw canRestart
          ? DISPLACED
          : toSudokuError(new Error("it had another call, which failed"));
      };
      try {
        for (; ; standing = await turn(resume)) {
          const { done, result, progress, events } = standing;
          signal.throwIfAborted();
          if (events.length > 0) {
            canRestart = false;
            await unlessAborted(listeners.onEvents?.(events), signal);
          }
          if (done) return result;
          onProgress(progress);
        }
      } finally {
        if (!standing.done) worker.drop(id);
      }
    };

    for (;;) {
      try {
        return await host.use(signal, takeTurns);
      } catch (thrown) {
        if (thrown !== DISPLACED) throw thrown;
      }
    }
  };
  return run as Run;
}

export function queueOn(host: Host<JobWorker>, signal: AbortSignal): RunQueued {
  const run = (name: Tool, calls: (() => unknown[])[]): Promise<unknown[]> => {
    let isStopped = false;
    const send = async (worker: JobWorker, args: () => unknown[]): Promise<unknown> => {
      if (isStopped || signal.aborted) return undefined;
      const id = ++lastId;
      const { done, result } = await worker.begin(id, name, args(), () => {});
      if (!done) worker.drop(id);
      isStopped ||= !done;
      return result;
    };
    const sendAll = (worker: JobWorker) =>
      inLanes(QUEUED, calls.map((args) => () => send(worker, args)).values());
    return host.use(signal, (turn) => turn(sendAll));
  };
  return run as RunQueued;
}
