import { unlessAborted } from "../abort.ts";
import type { Build } from "../assets/builds.ts";
import { compiled } from "../assets/compile.ts";
import { startProgress, Watchdog } from "../silence.ts";
import type { Mode } from "../types.ts";

/** A running wasm build, on workers or on the page's own thread. It takes one call at a time. */
export interface Instance {
  /** It has failed, or no longer suits, and is given no new call. */
  readonly spent: boolean;
  stop(): Promise<void>;
  /** Ends the call that it is in, and itself with it. Only where that is quicker than waiting. */
  interrupt?(): void;
}

/** Why a rung can never be reached here: in full, and in a few words for the page. */
export interface Obstacle {
  message: string;
  brief: string;
}

/** One way to start an instance. */
export interface Rung<I> {
  mode: Mode;
  build: Build;
  obstacle?: Obstacle;
  start(signal: AbortSignal): Promise<I>;
}

export function workerObstacle(): Obstacle | undefined {
  if (typeof Worker !== "undefined") return undefined;
  return { message: "there are no web workers here", brief: "no workers here" };
}

/** A mode that was asked for decides whether a build runs on a worker. Otherwise it does if one starts. */
export function workerOrPage<I>(
  wanted: Mode | undefined,
  build: Build,
  startWorker: Rung<I>["start"],
  startOnPage: Rung<I>["start"],
): Rung<I>[] {
  const obstacle = workerObstacle();
  const onWorker: Rung<I> = { mode: "message-passing", build, obstacle, start: startWorker };
  const onPage: Rung<I> = { mode: "single-thread", build, start: startOnPage };
  return wanted ? [wanted === "single-thread" ? onPage : onWorker] : [onWorker, onPage];
}

/** How many milliseconds of silence make a start slow, and how many make it dead. */
export interface Patience {
  slow: number;
  dead: number;
}

/** Starts a rung's instance, unless `attempt` is aborted or the start falls silent for good. */
export async function attemptRung<I extends Instance>(
  rung: Rung<I>,
  attempt: AbortController,
  patience: Patience,
  onSlow: () => void,
): Promise<I> {
  if (rung.obstacle) throw new Error(rung.obstacle.message);
  const { signal } = attempt;
  const starting = rung.start(signal);
  const watchdog = new Watchdog(startProgress);
  try {
    // The wasm's download has a limit of its own, and while it lasts no other rung would be quicker.
    await unlessAborted(Promise.race([compiled(rung.build), starting]), signal);
    const giveUp = () => attempt.abort(new Error(`no answer for ${patience.dead / 1000} s`));
    watchdog.onSilence(patience.slow, onSlow);
    watchdog.onSilence(patience.dead, giveUp);
    return await unlessAborted(starting, signal);
  } catch (cause) {
    starting.then((late) => late.stop()).catch(() => {});
    throw cause;
  } finally {
    watchdog.stop();
  }
}
