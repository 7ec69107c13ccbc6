import type { Mode } from "./types.ts";
import type { Call, Results } from "./workers/service.ts";

/** One running instance of a mode. After a fault it is stopped, never used again. */
export interface Backend {
  readonly mode: Mode;
  /** True once a fault has been seen, even between calls. */
  readonly failed: boolean;
  call<Name extends Call>(name: Name, input: unknown, options: object): Promise<Results[Name]>;
  stop(): Promise<void>;
}
