/** Both ends of a validation by messages. src/wasm/messages.rs explains them. */

import type * as bindings from "../wasm/plain/sudoku27.js";
import type { Line } from "./roles.ts";

type Checks = Pick<typeof bindings, "checkRegion" | "checkShare">;
type Reply = [threadId: number, started: number, finished: number, ...failed: number[]];

/** To look up the global is a call into the browser. */
const clock = performance;
const { timeOrigin } = clock;

/** From a moment that all workers share. */
const now = (): number => timeOrigin + clock.now();

/** In a thread. */
export function reply(checks: Checks, threadId: number, request: number | string): Reply {
  const reply: Reply = [threadId, now(), 0];
  if (typeof request === "string") reply.push(...checks.checkShare(request));
  else if (!checks.checkRegion(request)) reply.push(0);
  reply[2] = now();
  return reply;
}

/** In the parent. Returns the validation as JSON. */
export async function handOut(round: bindings.Round, threads: Line[]): Promise<string> {
  const requests = round.numbers() ?? round.texts().split("\0");
  const replies: number[] = [];
  await new Promise<void>((allJoined) => {
    let waiting = requests.length;
    threads.slice(0, waiting).forEach((thread, index) => {
      const dispatched = now();
      thread.onmessage = ({ data }: MessageEvent<Reply>) => {
        replies.push(index, dispatched, now(), data.length, ...data);
        if (--waiting === 0) allJoined();
      };
      thread.postMessage(requests[index]);
    });
  });
  return round.finish(new Float64Array(replies));
}
