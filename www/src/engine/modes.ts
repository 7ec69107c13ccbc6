import type { Backend } from "./backend.ts";
import { describeFault, SudokuError } from "./errors.ts";
import { startOnThisThread } from "./local.ts";
import { startPool } from "./pool.ts";
import type { Mode } from "./types.ts";
import { Stalled } from "./watchdog.ts";

const BEST_FIRST: Mode[] = ["shared-memory", "message-passing", "single-thread"];

/** How long a start may go without a sign of life. Two that stall still end within 5 s. */
const FIRST_PATIENCE_MS = 1750;
const LATER_PATIENCE_MS = 1000;

export function modesFor(wanted: Mode | undefined): Mode[] {
  if (wanted === undefined) return BEST_FIRST;
  if (BEST_FIRST.includes(wanted)) return [wanted];
  throw new SudokuError("bad-option", `mode must be one of ${BEST_FIRST.join(", ")}.`);
}

/** Starts the first of these modes that works. */
export async function startBest(modes: Mode[], signal?: AbortSignal): Promise<Backend> {
  let patience = FIRST_PATIENCE_MS;
  let failure: unknown;
  for (const mode of modes) {
    try {
      return await start(mode, patience, signal);
    } catch (cause) {
      signal?.throwIfAborted();
      failure = cause;
      if (cause instanceof Stalled) patience = LATER_PATIENCE_MS;
    }
  }
  // A missing file or forbidden WebAssembly has a better message of its own.
  if (failure instanceof SudokuError) throw failure;
  throw new SudokuError(
    "mode-unavailable",
    `The ${modes.at(-1)} mode cannot start: ${describeFault(failure)}.`,
  );
}

function start(mode: Mode, patience: number, signal?: AbortSignal): Promise<Backend> {
  if (mode === "single-thread") return startOnThisThread();
  if (typeof Worker === "undefined") throw new Error("there are no web workers here");
  if (mode === "shared-memory" && !globalThis.crossOriginIsolated) {
    throw new Error("the page is not cross-origin isolated; it needs the COOP and COEP headers");
  }
  return startPool(mode, patience, signal);
}
