import type { Backend } from "./backend.ts";
import { closedError, toSudokuError } from "./errors.ts";
import { modesFor, startBest } from "./modes.ts";
import type { Mode } from "./types.ts";
import type { Call, Results } from "./workers/service.ts";

/** Keeps a backend running: one that fails is stopped, and the next call starts another. */
export class Supervisor {
  readonly #modes: Mode[];
  #backend: Backend;
  #restart: Promise<void> | undefined;
  readonly #closing = new AbortController();

  private constructor(modes: Mode[], backend: Backend) {
    this.#modes = modes;
    this.#backend = backend;
  }

  static async start(wanted: Mode | undefined): Promise<Supervisor> {
    const modes = modesFor(wanted);
    return new Supervisor(modes, await startBest(modes));
  }

  get mode(): Mode {
    return this.#backend.mode;
  }

  async call<Name extends Call>(
    name: Name,
    input: unknown,
    options: object,
  ): Promise<Results[Name]> {
    if (this.#backend.failed && !this.#closed) await this.#replaceBackend();
    if (this.#closed) throw closedError();
    const backend = this.#backend;
    try {
      return await backend.call(name, input, options);
    } catch (thrown) {
      const error = this.#closed ? closedError() : toSudokuError(thrown);
      if (error.code === "worker-failed") void backend.stop();
      throw error;
    }
  }

  close(): Promise<void> {
    this.#closing.abort(closedError());
    return this.#backend.stop();
  }

  get #closed(): boolean {
    return this.#closing.signal.aborted;
  }

  /** Calls share one restart. Closing ends their wait at once, even during a download. */
  #replaceBackend(): Promise<void> {
    const { signal } = this.#closing;
    this.#restart ??= new Promise<void>((resolve, reject) => {
      signal.onabort = () => reject(signal.reason);
      void this.#backend.stop();
      startBest(this.#modes.slice(this.#modes.indexOf(this.mode)), signal).then((backend) => {
        if (this.#closed) void backend.stop();
        else this.#backend = backend;
        resolve();
      }, reject);
    }).finally(() => {
      this.#restart = undefined;
    });
    return this.#restart;
  }
}
