import { hasCode } from "./errors.ts";
import { Converter } from "./files/converter.ts";
import { type Reading, withSources } from "./files/reading.ts";
import { type FileWorker, hostFileWorker } from "./files/workers.ts";
import type { Host } from "./host/host.ts";
import { plainInput, sizeOf } from "./input.ts";
import { Jobs, QUICK_BYTES } from "./jobs/job.ts";
import { hostJobWorkers, type JobWorker } from "./jobs/workers.ts";
import { hostPools, need } from "./threads/modes.ts";
import type { Needs, Pool } from "./threads/pool.ts";
import type { AnswerTo, QuickCall } from "./threads/service.ts";
import type { Mode } from "./types.ts";

/** The workers of one engine, and which of them a call goes to. Nothing starts until it is needed. */
export class Runtime {
  readonly pools: Host<Pool>;
  readonly needs: Needs;
  readonly jobs = new Jobs(() => this.#useJobWorkers());
  readonly converter: Converter;
  readonly #jobWorkers: Host<JobWorker>;
  readonly #fileWorker: Host<FileWorker>;
  #usesJobWorkers = false;

  /** `onClimb` is called when a better mode has taken over. */
  constructor(wanted: Mode | undefined, onClimb?: () => void) {
    this.needs = { threads: wanted !== undefined };
    this.pools = hostPools(wanted, this.needs, onClimb);
    this.#jobWorkers = hostJobWorkers(wanted);
    this.#fileWorker = hostFileWorker(wanted);
    this.converter = new Converter(this.#fileWorker);
  }

  /** Shows which mode works, by starting its parent. A mode that was asked for starts in full. */
  probe(): Promise<void> {
    return this.jobs.run({}, ({ signal }) =>
      this.pools.use(signal, (turn) => turn(async () => {})),
    );
  }

  /** Runs a job on a puzzle or a source, whatever kind of file it is. */
  read<Options extends object, Result>(
    input: unknown,
    given: Options | undefined,
    work: Reading<Options, Result>,
  ): Promise<Result> {
    return this.jobs.run(given, (job) => withSources(this.converter, job, input, work));
  }

  /**
   * The parent of the threads answers these, from a small build. A job worker reads a large source
   * for it, one in brackets or XML, or a variant, and answers in its place on a page with no validation.
   */
  quick<Name extends QuickCall>(
    name: Name,
    given: object | undefined,
    source: unknown,
    ...more: unknown[]
  ): Promise<AnswerTo<Name>> {
    this.needs.threads ||= name === "validate";
    // These calls have always taken null for no options.
    const answer = this.read(
      source,
      given ?? undefined,
      async ({ options, signal, run }, input) => {
        const isLarge = sizeOf(input) > QUICK_BYTES;
        const prefersJobs = name !== "validate" && this.#usesJobWorkers && !this.needs.threads;
        const ask = (...args: unknown[]) =>
          this.pools.use(signal, (turn) => turn((pool) => pool.call(name, args)));
        try {
          if (!isLarge && !prefersJobs) return await ask(await plainInput(input), ...more, options);
        } catch (error) {
          if (!hasCode(error, "needs-tools")) throw error;
        }
        if (name !== "validate") {
          return (run as (...call: unknown[]) => unknown)(name, input, ...more, options);
        }
        const { grid, givens } = await run("readWithGivens", input, options);
        if (grid.rules || grid.about || grid.unchecked) await need(this.pools, this.needs, "rules");
        return ask(grid, { ...options, givens: givens && { ...grid, cells: givens.cells } });
      },
    );
    return answer as Promise<AnswerTo<Name>>;
  }

  async close(): Promise<void> {
    this.jobs.close();
    await Promise.all([this.pools.close(), this.#jobWorkers.close(), this.#fileWorker.close()]);
  }

  #useJobWorkers(): Host<JobWorker> {
    this.#usesJobWorkers = true;
    // A parent with no threads has no more to do.
    if (!this.needs.threads) this.pools.rest();
    return this.#jobWorkers;
  }
}
