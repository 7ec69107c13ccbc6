/** The parent and the threads of shared-memory mode, for either build that has it. */

import { expose } from "comlink";
import type * as bindings from "../wasm/shared/sudoku27.js";
import { onStartWorkers } from "./rayon-start.ts";
import { gather, onJoin, type Parent, POOL_SIZE } from "./roles.ts";
import type { Service } from "./service.ts";

type Wasm = Pick<
  typeof bindings,
  "initThreadPool" | "setThreadId" | "stopPool" | "wbg_rayon_start_worker"
> & {
  initSync(source: Parameters<typeof bindings.initSync>[0]): unknown;
};

/** A thread only checks regions. The default, 2 MB each, would take 54 MB. scripts/wasm.sh leaves room for these. */
const STACK_BYTES = 128 * 1024;

interface Setup {
  memory: WebAssembly.Memory;
  receiver: number;
}

export function takeRole(wasm: Wasm, call: Service): void {
  const { initSync, initThreadPool, setThreadId, stopPool, wbg_rayon_start_worker } = wasm;
  onJoin<Setup>(({ threadId, module, setup: { memory, receiver } }) => {
    initSync({ module, memory, thread_stack_size: STACK_BYTES });
    setThreadId(threadId);
    // rayon keeps the thread from here on, so the answer to the parent must go out first.
    setTimeout(() => {
      try {
        wbg_rayon_start_worker(receiver);
      } catch (thrown) {
        // `stopPool` makes each thread throw null.
        if (thrown !== null) throw thrown;
      }
    });
  });

  let running = false;

  const parent: Parent = {
    async lead(module, threads) {
      initSync({ module });
      if (!threads) return;
      onStartWorkers((memory, receiver) => gather<Setup>(module, threads, { memory, receiver }));
      await initThreadPool(POOL_SIZE);
      running = true;
    },
    call,
    stop() {
      if (running) stopPool();
    },
  };

  expose(parent);
}
