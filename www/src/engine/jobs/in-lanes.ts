import type { Run } from "./tools.ts";

/**
 * Runs tasks, `lanes` at a time, and returns their results in order. The first failure ends the
 * rest through the signal that they were given.
 */
export async function inLanes<T>(
  lanes: number,
  signal: AbortSignal | undefined,
  makeTasks: (signal: AbortSignal) => Iterator<() => Promise<T>> | AsyncIterator<() => Promise<T>>,
): Promise<T[]> {
  signal?.throwIfAborted();
  const all = new AbortController();
  const onAbort = (): void => all.abort(signal?.reason);
  signal?.addEventListener("abort", onAbort);
  const tasks = makeTasks(all.signal);
  const results: T[] = [];
  let asked = 0;
  const lane = async (): Promise<void> => {
    for (;;) {
      const place = asked++;
      const task = await tasks.next();
      if (task.done) return;
      results[place] = await task.value();
      all.signal.throwIfAborted();
    }
  };
  try {
    await Promise.all(Array.from({ length: lanes }, lane));
    return results;
  } catch (error) {
    all.abort(error);
    throw error;
  } finally {
    signal?.removeEventListener("abort", onAbort);
  }
}

/** Lets at most `most` calls run at once. The rest wait their turn, with their arguments ready. */
export function limited(run: Run, most: number): Run {
  const waiting: (() => void)[] = [];
  let running = 0;
  return async (name, ...args) => {
    if (running < most) running++;
    else await new Promise<void>((resume) => waiting.push(resume));
    try {
      return await run(name, ...args);
    } finally {
      const next = waiting.shift();
      if (next) next();
      else running--;
    }
  };
}
