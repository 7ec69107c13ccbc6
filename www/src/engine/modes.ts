import type { Backend } from "./backend.ts";
import { describeFault, SudokuError } from "./errors.ts";
import { startOnThisThread } from "./local.ts";
import { startPool } from "./pool.ts";
import type { Mode } from "./types.ts";
import { Stalled } from "./watchdog.ts";

const BEST_FIRST: Mode[] = ["shared-memory", "message-passing", "single-thread"];

/** How long a start may go without a sign of life. */
const PATIENCE_MS = 1750;
/** After a stall the next pool gets only what is left of this, so a caller waits under 5 s. */
const DEADLINE_MS = 4300;
const LEAST_TIME_LEFT_MS = 1000;

export function modesFor(wanted: Mode | undefined): Mode[] {
  if (wanted === undefined) return BEST_FIRST;
  if (BEST_FIRST.includes(wanted)) return [wanted];
  throw new SudokuError("bad-option", `mode must be one of ${BEST_FIRST.join(", ")}.`);
}

/** Starts the first of these modes that works. */
export async function startBest(modes: Mode[], signal?: AbortSignal): Promise<Backend> {
  const deadline = performance.now() + DEADLINE_MS;
  const attempt = new AbortController();
  const abandon = (): void => attempt.abort();
  signal?.addEventListener("abort", abandon);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failure: unknown;
  try {
    for (const mode of modes) {
      try {
        return await start(mode, attempt.signal);
      } catch (cause) {
        signal?.throwIfAborted();
        failure = cause;
        if (cause instanceof Stalled) {
          timer ??= setTimeout(abandon, Math.max(deadline - performance.now(), LEAST_TIME_LEFT_MS));
        }
      }
    }
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abandon);
  }
  // A missing file or forbidden WebAssembly has a better message of its own.
  if (failure instanceof SudokuError) throw failure;
  throw new SudokuError(
    "mode-unavailable",
    `The ${modes.at(-1)} mode cannot start: ${describeFault(failure)}.`,
  );
}

function start(mode: Mode, signal: AbortSignal): Promise<Backend> {
  if (mode === "single-thread") return startOnThisThread();
  if (typeof Worker === "undefined") throw new Error("there are no web workers here");
  if (mode === "shared-memory" && !globalThis.crossOriginIsolated) {
    throw new Error("the page is not cross-origin isolated; it needs the COOP and COEP headers");
  }
  return startPool(mode, PATIENCE_MS, signal);
}
