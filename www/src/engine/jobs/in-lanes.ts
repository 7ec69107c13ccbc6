type Task<T> = () => Promise<T>;

/** Runs tasks, `lanes` at a time, and returns their results in order. */
export async function inLanes<T>(
  lanes: number,
  tasks: Iterator<Task<T>> | AsyncIterator<Task<T>>,
): Promise<T[]> {
  const results: T[] = [];
  let asked = 0;
  const lane = async (): Promise<void> => {
    for (;;) {
      const place = asked++;
      const task = await tasks.next();
      if (task.done) return;
      results[place] = await task.value();
    }
  };
  await Promise.all(Array.from({ length: lanes }, lane));
  return results;
}
