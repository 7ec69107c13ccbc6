/** The three modes in which a grid can be validated. */

import { describeFault, SudokuError } from "../errors.ts";
import { Host } from "../host/host.ts";
import { startLocally } from "../host/local.ts";
import { type Obstacle, type Rung, workerObstacle } from "../host/rung.ts";
import type { Mode } from "../types.ts";
import { newThreadIds } from "./ids.ts";
import { type Needs, type Pool, startPool } from "./pool.ts";
import { createService } from "./service.ts";

const [THIS_THREAD] = newThreadIds(1);

const NOT_ISOLATED: Obstacle = {
  message: "the page is not cross-origin isolated; it needs the COOP and COEP headers",
  brief: "no shared memory here",
};

/** Runs the `wanted` mode, or else the best that works. Until it `needs` threads, that is one worker. */
export function hostPools(
  wanted: Mode | undefined,
  needs: Needs,
  onClimb?: () => void,
): Host<Pool> {
  const sharedBuild = () => (needs.lab ? "lab" : "shared");
  const all: Rung<Pool>[] = [
    {
      mode: "shared-memory",
      get build() {
        return sharedBuild();
      },
      obstacle: workerObstacle() ?? (globalThis.crossOriginIsolated ? undefined : NOT_ISOLATED),
      start: (signal) => startPool(sharedBuild(), needs, signal),
    },
    {
      mode: "message-passing",
      build: "plain",
      obstacle: workerObstacle(),
      start: (signal) => startPool("plain", needs, signal),
    },
    { mode: "single-thread", build: "plain", start: startOnThisThread },
  ];
  const rungs = all.filter(({ mode }) => wanted === undefined || mode === wanted);
  if (rungs.length === 0) {
    const modes = all.map(({ mode }) => mode);
    throw new SudokuError("bad-option", `mode must be one of ${modes.join(", ")}.`);
  }
  const cannotStart = (cause: unknown) =>
    new SudokuError(
      "mode-unavailable",
      `The ${rungs.at(-1)?.mode} mode cannot start: ${describeFault(cause)}.`,
    );
  return new Host({ rungs, most: 1, cannotStart, onClimb });
}

async function startOnThisThread(): Promise<Pool> {
  const local = await startLocally("plain", import("../wasm/plain/sudoku27.js"));
  const service = createService(local.wasm);
  const call: Pool["call"] = (name, args) =>
    local.answer(() => {
      local.wasm.setThreadId(THIS_THREAD);
      return service(name, args);
    });
  return Object.assign(local, { call });
}
