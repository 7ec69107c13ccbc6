import { plainInput } from "./input.ts";
import { Supervisor } from "./supervisor.ts";
import type { Engine, EngineOptions } from "./types.ts";
import type { Call, Results } from "./workers/service.ts";

/** Starts the threads. A mode that was asked for and cannot start rejects: `mode-unavailable`. */
export async function createEngine(options?: EngineOptions): Promise<Engine> {
  const supervisor = await Supervisor.start(options?.mode);
  const call = async <Name extends Call>(
    name: Name,
    input: unknown,
    options?: object,
  ): Promise<Results[Name]> => supervisor.call(name, await plainInput(input), { ...options });

  return {
    get mode() {
      return supervisor.mode;
    },
    decode: (source) => call("decode", source),
    parse: (source, options) => call("parse", source, options),
    format: (puzzle, layout, options) => call("format", puzzle, { ...options, layout }),
    validate: (puzzle, options) => call("validate", puzzle, options),
    close: () => supervisor.close(),
  };
}
