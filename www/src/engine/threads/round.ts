/** Both ends of a validation by messages. src/wasm/messages.rs explains them. */

import type * as bindings from "../wasm/plain/sudoku27.js";
import type { Line } from "./roles.ts";

type Reply = [threadId: number, started: number, finished: number, ...failed: number[]];

const { timeOrigin } = performance;

/** From a moment that all workers share. */
const now = (): number => timeOrigin + performance.now();

/** In a thread. */
export function reply(check: typeof bindings.checkShare, threadId: number, request: string): Reply {
  const started = now();
  const failed = check(request) ?? [];
  return [threadId, started, now(), ...failed];
}

/** In the parent. Returns the validation as JSON. */
export async function handOut(round: bindings.Round, threads: Line[]): Promise<string> {
  const requests = round.requests().split("\0");
  const replies: number[] = [];
  await new Promise<void>((allJoined) => {
    let waiting = requests.length;
    for (const [index, thread] of threads.slice(0, waiting).entries()) {
      const dispatched = now();
      thread.onmessage = ({ data: [id, started, finished, ...failed] }: MessageEvent<Reply>) => {
        replies.push(index, id, dispatched, started, finished, now(), failed.length, ...failed);
        if (--waiting === 0) allJoined();
      };
      thread.postMessage(requests[index]);
    }
  });
  return round.finish(new Float64Array(replies));
}
