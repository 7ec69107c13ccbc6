/** Takes calls of the `tools` build through their turns on a job worker. */

import { unlessAborted } from "../abort.ts";
import { toSudokuError } from "../errors.ts";
import type { Host, Turn } from "../host/host.ts";
import type { BlobRange } from "../input.ts";
import type { Job } from "../wasm/tools/sudoku27.js";
import { buffersToMove } from "./buffers.ts";
import { inLanes } from "./in-lanes.ts";
import type { Standing, Tool, Tools } from "./workbench.ts";
import type { JobWorker, OnProgress } from "./workers.ts";

/** Where Rust takes bytes a `Blob` may stand, so that the worker does the reading. */
type OrBlob<Args> = {
  [At in keyof Args]: Uint8Array extends Args[At] ? Args[At] | Blob | BlobRange : Args[At];
};

type ResultOf<Returned> = Returned extends Job & { result?: infer Result } ? Result : Returned;

/** Calls an export, typed as its binding is, and runs any job that it starts to the end. */
export type Run = <Name extends Tool>(
  name: Name,
  ...args: OrBlob<Parameters<Tools[Name]>>
) => Promise<ResultOf<ReturnType<Tools[Name]>>>;

/** A call in a queue. Its arguments are made when it is sent. */
export interface Queued<Name extends Tool> {
  args(): OrBlob<Parameters<Tools[Name]>>;
  onResult(result: ResultOf<ReturnType<Tools[Name]>>): void;
}

/**
 * Makes quick calls of one export in one turn, with the next one always waiting at the worker. It takes
 * the first of `calls`, and more while the turn lasts. Any that prove slow then have turns of their own.
 */
export type RunQueued = <Name extends Tool>(
  name: Name,
  calls: Iterator<Queued<Name>>,
) => Promise<void>;

export interface Listeners<Event = unknown> {
  /** Called after each slice but the last. It must not throw. */
  onProgress?(progress: number): void;
  /** The job waits for what it returns, and ends if it throws. */
  onEvents?(events: Event[]): unknown;
}

/** The job's worker failed during another call's turn. */
const DISPLACED = Symbol();

/** One at work and one waiting. With more, their bytes leave the cache before the worker comes to them. */
const QUEUED = 2;
/** Another call may be waiting for the worker. */
const QUEUE_MS = 100;

interface AnyQueued {
  args(): unknown[];
  onResult(result: unknown): void;
}

/** A call that has had its first turn. */
interface Begun {
  id: number;
  worker: JobWorker;
  standing: Standing;
  /** It may start again elsewhere if it still has its arguments, until it has told of events. */
  canRestart: boolean;
}

let lastId = 0;

export function runOn(host: Host<JobWorker>, signal: AbortSignal, listeners: Listeners = {}): Run {
  const onProgress = (progress: number) => signal.aborted || listeners.onProgress?.(progress);

  const run = async (name: Tool, ...args: unknown[]): Promise<unknown> => {
    const takeTurns = async (turn: Turn<JobWorker>): Promise<unknown> => {
      const call = await turn((worker) => begin(worker, name, args, onProgress));
      try {
        return await finish(call, turn, signal, { ...listeners, onProgress });
      } finally {
        dropUnlessDone(call);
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
  const run = (name: Tool, calls: Iterator<AnyQueued>): Promise<void> => {
    const slow = new Map<AnyQueued, Begun>();
    function* sendings(worker: JobWorker): Iterator<() => Promise<void>> {
      const end = performance.now() + QUEUE_MS;
      do {
        const { done, value: call } = calls.next();
        if (done) return;
        yield async () => {
          const begun = await begin(worker, name, call.args(), () => {});
          if (begun.standing.done) call.onResult(begun.standing.result);
          else slow.set(call, { ...begun, canRestart: true });
        };
      } while (performance.now() < end && slow.size === 0 && !signal.aborted);
    }

    return host.use(signal, async (turn) => {
      try {
        await turn((worker) => inLanes(QUEUED, sendings(worker)));
        for (const [call, begun] of slow) {
          const result = finish(begun, turn, signal, { onProgress() {} }).catch((thrown) => {
            if (thrown !== DISPLACED) throw thrown;
            return runOn(host, signal)(name, ...(call.args() as never));
          });
          call.onResult(await result);
        }
      } finally {
        slow.forEach(dropUnlessDone);
      }
    });
  };
  return run as RunQueued;
}

async function begin(
  worker: JobWorker,
  name: Tool,
  args: unknown[],
  onProgress: OnProgress,
): Promise<Begun> {
  const [id, canRestart] = [++lastId, buffersToMove(args).length === 0];
  return { id, worker, canRestart, standing: await worker.begin(id, name, args, onProgress) };
}

async function finish(
  call: Begun,
  turn: Turn<JobWorker>,
  signal: AbortSignal,
  { onProgress, onEvents }: Listeners & { onProgress: OnProgress },
): Promise<unknown> {
  const resume = async (): Promise<Standing> => {
    if (!call.worker.spent) return call.worker.resume(call.id, onProgress);
    throw call.canRestart
      ? DISPLACED
      : toSudokuError(new Error("it had another call, which failed"));
  };
  for (; ; call.standing = await turn(resume)) {
    const { done, result, progress, events } = call.standing;
    signal.throwIfAborted();
    if (events.length > 0) {
      call.canRestart = false;
      await unlessAborted(onEvents?.(events), signal);
    }
    if (done) return result;
    onProgress(progress);
  }
}

function dropUnlessDone({ id, worker, standing }: Begun): void {
  if (!standing.done) worker.drop(id);
}
