import { transfer, wrap } from "comlink";
import { type Crew, startCrew } from "../host/crew.ts";
import type { Instance } from "../host/rung.ts";
import { nextTask } from "../next-task.ts";
import { newThreadIds } from "./ids.ts";
import { createThread, type Parent, POOL_SIZE, type Threads } from "./roles.ts";
import type { ParentCall } from "./service.ts";

export interface Pool extends Instance {
  /** `ownMs` is how long the call itself may sleep. */
  call(name: ParentCall, args: unknown[], ownMs?: number): Promise<unknown>;
}

type PoolBuild = "shared" | "lab" | "plain" | "tools";

/** What the calls so far have needed. A pool that has less is replaced. */
export interface Needs {
  threads: boolean;
  lab?: boolean;
  rules?: boolean;
}

/** The smallest build that has what is needed. */
export function buildFor({ lab, rules }: Needs, sharesMemory: boolean): PoolBuild {
  if (sharesMemory) return lab || rules ? "lab" : "shared";
  return rules ? "tools" : "plain";
}

const CALL_PATIENCE_MS = 3000;
/** Creating a worker can take milliseconds, and the page must stay free for input. */
const SLICE_MS = 12;
const EMPTY_GRID = { cells: new Array(81).fill(0) };

/** Starts the parent worker and, if they are needed yet, its 27 threads. */
export function startPool(sharesMemory: boolean, needs: Needs, signal: AbortSignal): Promise<Pool> {
  const build = buildFor(needs, sharesMemory);
  return startCrew(build, signal, async (crew, module) => {
    const parent = wrap<Parent>(crew.hire("sudoku27 parent"));
    crew.farewell = () => parent.stop();
    const threads = needs.threads ? await startThreads(crew, sharesMemory, module) : undefined;
    await parent.lead(module, threads);
    // Comlink makes a new proxy each time that a method is named.
    const { call } = parent;
    // A trial run, so that a pool which starts but cannot work gives way to the next mode.
    if (threads) await call("validate", [EMPTY_GRID, {}]);
    return {
      get spent() {
        return crew.ended || (!threads && needs.threads) || build !== buildFor(needs, sharesMemory);
      },
      call: (name, args, ownMs = 0) => crew.answer(call(name, args), CALL_PATIENCE_MS + ownMs),
      stop: () => crew.end(),
    };
  });
}

/**
 * As a rule the page starts the threads, and joins each to the parent by a port. It then hears their
 * errors even while the parent is blocked. Workers that start workers also fail in Chromium where the
 * origin is opaque, as on `file:`, and hang in Firefox under WebDriver.
 *
 * But WebKit cannot send shared memory through a port. And in Chromium, ports make a validation by
 * messages take a quarter longer. That parent never blocks, and one that came from a blob has the
 * page's policy and needs no network, so it can start whatever the page can.
 */
function parentStartsThreads(sharesMemory: boolean, address: string): boolean {
  if (sharesMemory) return navigator.vendor.startsWith("Apple");
  return navigator.vendor.startsWith("Google") && address.startsWith("blob:http");
}

async function startThreads(
  crew: Crew,
  sharesMemory: boolean,
  module: WebAssembly.Module,
): Promise<Threads> {
  if (parentStartsThreads(sharesMemory, crew.address(0))) {
    return { urls: Array.from({ length: POOL_SIZE }, (_, nth) => crew.address(nth)) };
  }
  const ports: MessagePort[] = [];
  let sliceStart = performance.now();
  for (const id of newThreadIds(POOL_SIZE)) {
    const { port1, port2 } = new MessageChannel();
    createThread((name) => crew.hire(name), id, module, port2);
    ports.push(port1);
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await nextTask();
    sliceStart = performance.now();
  }
  return transfer({ ports }, ports);
}
