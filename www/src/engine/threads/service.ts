import type * as bindings from "../wasm/plain/sudoku27.js";

/** The calls that a parent answers. Only `validate` and `lab` differ between the modes. */
type Calls = Pick<typeof bindings, "decode" | "parse" | "format" | "validate" | "lab">;
type Answerer = (...args: never[]) => unknown;

export type ParentCall = keyof Calls;
export type QuickCall = Exclude<ParentCall, "lab">;
export type AnswerTo<Name extends ParentCall> = ReturnType<Calls[Name]>;
export type Service = (name: ParentCall, args: unknown[]) => unknown;

/** A pool that lacks `lab` is replaced before it could be asked. */
export function createService(calls: Record<QuickCall, Answerer> & { lab?: Answerer }): Service {
  return (name, args) => (calls[name] as Answerer)(...(args as never[]));
}
