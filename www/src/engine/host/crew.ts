import { onAbort, unlessAborted } from "../abort.ts";
import type { Build } from "../assets/builds.ts";
import { compiled } from "../assets/compile.ts";
import { type Address, workerAddresses } from "../assets/worker-addresses.ts";
import { isFault, toSudokuError } from "../errors.ts";
import { noteStartProgress, STARTING, Watchdog } from "../silence.ts";

const FAREWELL_PATIENCE_MS = 250;

/** The browser would not run a worker's script, and does not say why. */
class Refused extends Error {
  override message = "the browser refused to start a worker";
}

/** The workers of one instance. They start together, and a fault in one ends them all. */
export class Crew {
  readonly address: Address;
  /** Readies the workers for being terminated. */
  farewell?: () => Promise<unknown>;

  readonly #workers: Worker[] = [];
  readonly #life = new AbortController();
  readonly #watchdog = new Watchdog(() => this.#messages);
  #messages = 0;
  #ended?: Promise<void>;

  constructor(address: Address) {
    this.address = address;
  }

  get ended(): boolean {
    return this.#life.signal.aborted;
  }

  hire(name: string): Worker {
    this.#life.signal.throwIfAborted();
    let worker: Worker;
    try {
      worker = new Worker(this.address(this.#workers.length), { name });
    } catch {
      throw new Refused();
    }
    worker.addEventListener("message", ({ data }) => {
      this.#messages++;
      if (data === STARTING) noteStartProgress();
    });
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      void this.end(event.message ? new Error(event.message) : new Refused());
    });
    this.#workers.push(worker);
    return worker;
  }

  /** The answer, unless the crew ends first. */
  whileAlive<T>(answer: Promise<T>): Promise<T> {
    return unlessAborted(answer, this.#life.signal);
  }

  /** The answer to a call. A fault ends the crew, and so does `patience` milliseconds of silence. */
  async answer<T>(call: Promise<T>, patience: number): Promise<T> {
    const giveUp = () => this.end(new Error(`no answer for ${Math.round(patience / 1000)} s`));
    const stopWatching = this.#watchdog.onSilence(patience, giveUp);
    try {
      return await this.whileAlive(call);
    } catch (thrown) {
      if (isFault(thrown)) void this.end(thrown);
      throw toSudokuError(thrown);
    } finally {
      stopWatching();
    }
  }

  end(cause: unknown = new Error("the workers were stopped")): Promise<void> {
    this.#life.abort(cause);
    this.#ended ??= this.#dismiss();
    return this.#ended;
  }

  async #dismiss(): Promise<void> {
    if (this.farewell) {
      const timeout = new Promise((resolve) => setTimeout(resolve, FAREWELL_PATIENCE_MS));
      await Promise.race([this.farewell().catch(() => {}), timeout]);
    }
    for (const worker of this.#workers) worker.terminate();
  }
}

/** Downloads a build, and has `start` hire its workers. `signal` abandons the start. */
export async function startCrew<T>(
  build: Build,
  signal: AbortSignal,
  start: (crew: Crew, module: WebAssembly.Module) => Promise<T>,
): Promise<T> {
  const [module, addresses] = await Promise.all([compiled(build), workerAddresses(build)]);
  for (const address of addresses) {
    const crew = new Crew(address);
    const stopListening = onAbort(signal, (reason) => crew.end(reason));
    try {
      return await crew.whileAlive(start(crew, module));
    } catch (cause) {
      void crew.end(cause);
      if (!(cause instanceof Refused)) throw cause;
    } finally {
      stopListening();
    }
  }
  throw new Refused();
}
