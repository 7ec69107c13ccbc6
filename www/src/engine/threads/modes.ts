/** The three modes in which a grid can be validated. */

import { compiled } from "../assets/compile.ts";
import { workerAddresses } from "../assets/worker-addresses.ts";
import { describeFault, SudokuError } from "../errors.ts";
import { Host } from "../host/host.ts";
import { startLocally } from "../host/local.ts";
import { type Obstacle, type Rung, workerObstacle } from "../host/rung.ts";
import type { Mode } from "../types.ts";
import { newThreadIds } from "./ids.ts";
import { buildFor, type Needs, type Pool, startPool } from "./pool.ts";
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
  const rung = (mode: Mode, obstacle?: Obstacle): Rung<Pool> => {
    const sharesMemory = mode === "shared-memory";
    return {
      mode,
      get build() {
        return buildFor(needs, sharesMemory);
      },
      obstacle,
      start: (signal) =>
        mode === "single-thread"
          ? startOnThisThread(needs)
          : startPool(sharesMemory, needs, signal),
    };
  };
  const all = [
    rung(
      "shared-memory",
      workerObstacle() ?? (globalThis.crossOriginIsolated ? undefined : NOT_ISOLATED),
    ),
    rung("message-passing", workerObstacle()),
    rung("single-thread"),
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

/** Adds to what the pool must have. If the download for that fails, the pool that there is stays. */
export async function need(pools: Host<Pool>, needs: Needs, more: "lab" | "rules"): Promise<void> {
  if (pools.mode === "shared-memory") await Promise.all([compiled("lab"), workerAddresses("lab")]);
  needs.threads = needs[more] = true;
}

async function startOnThisThread(needs: Needs): Promise<Pool> {
  const { rules } = needs;
  const local = await (rules
    ? startLocally("tools", import("../wasm/tools/sudoku27.js"))
    : startLocally("plain", import("../wasm/plain/sudoku27.js")));
  const service = createService(local.wasm);
  return {
    get spent() {
      return local.spent || rules !== needs.rules;
    },
    stop: local.stop,
    call: (name, args) =>
      local.answer(() => {
        local.wasm.setThreadId(THIS_THREAD);
        return service(name, args);
      }),
  };
}
