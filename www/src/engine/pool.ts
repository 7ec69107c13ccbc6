import { wrap } from "comlink";
import { type Build, compiled } from "./assets/compile.ts";
import { withWorkerUrl } from "./assets/worker-url.ts";
import type { Backend } from "./backend.ts";
import type { Mode } from "./types.ts";
import { Watchdog } from "./watchdog.ts";
import type { Parent } from "./workers/roles.ts";
import type { Results } from "./workers/service.ts";

const CALL_PATIENCE_MS = 3000;
const STOP_PATIENCE_MS = 250;
const EMPTY_GRID = { cells: new Array(81).fill(0) };

/** Starts the parent worker, which starts the 27 threads. */
export function startPool(mode: Mode, patience: number): Promise<Backend> {
  const build: Build = mode === "shared-memory" ? "shared" : "plain";
  return withWorkerUrl(build, compiled(build), async (url, module) => {
    const worker = new Worker(url, { name: "sudoku27 parent" });
    const parent = wrap<Parent>(worker);
    const watchdog = new Watchdog(worker);
    let stopping: Promise<void> | undefined;

    const stop = async (): Promise<void> => {
      watchdog.fail(new Error("the threads were stopped"));
      const timeout = new Promise((resolve) => setTimeout(resolve, STOP_PATIENCE_MS));
      await Promise.race([parent.stop().catch(() => {}), timeout]);
      // Ending the parent ends the workers that it started.
      worker.terminate();
    };
    const backend: Backend = {
      mode,
      get failed() {
        return watchdog.failed;
      },
      call: (name, input, options) =>
        watchdog.watch(() => parent.call(name, input, options), CALL_PATIENCE_MS) as Promise<
          Results[typeof name]
        >,
      stop: () => {
        stopping ??= stop();
        return stopping;
      },
    };

    try {
      await watchdog.watch(() => parent.lead(module, url), patience);
      // A trial run, so that a pool which starts but cannot work gives way to the next mode.
      await watchdog.watch(() => parent.call("validate", EMPTY_GRID, {}), patience);
      return backend;
    } catch (cause) {
      void backend.stop();
      throw cause;
    }
  });
}
