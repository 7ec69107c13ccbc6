import { unlessAborted } from "../abort.ts";
import { SudokuError } from "../errors.ts";
import { startProgress, Watchdog } from "../silence.ts";

/** The wasm builds of the crate: see scripts/wasm.sh. */
export type Build = "shared" | "lab" | "plain" | "tools" | "files";

export interface WorkerScript {
  content: BlobPart;
  /** Where a worker may load it from itself, and the headers that it came with. */
  own?: { url: string; headers: Headers };
}

const DOWNLOAD_PATIENCE_MS = 20_000;

export class StalledDownload extends SudokuError {
  constructor() {
    super(
      "wasm-missing",
      `The download has stalled: nothing came for ${DOWNLOAD_PATIENCE_MS / 1000} s. ` +
        "Check the network, and try again.",
    );
  }
}

/**
 * Loads a file of each build once, for as long as there is progress. A failure is not remembered,
 * since the network may come back.
 */
export function oncePerBuild<T>(
  load: (build: Build, signal: AbortSignal) => Promise<T>,
): (build: Build) => Promise<T> {
  const results = new Map<Build, Promise<T>>();
  const watched = (build: Build): Promise<T> => {
    const stall = new AbortController();
    const watchdog = new Watchdog(startProgress);
    watchdog.onSilence(DOWNLOAD_PATIENCE_MS, () => stall.abort(new StalledDownload()));
    const result = unlessAborted(load(build, stall.signal), stall.signal).finally(() =>
      watchdog.stop(),
    );
    result.catch(() => results.delete(build));
    results.set(build, result);
    return result;
  };
  return (build) => results.get(build) ?? watched(build);
}
