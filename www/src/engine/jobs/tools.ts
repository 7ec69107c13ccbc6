/** What a job worker can do: the exports of the `tools` build. */

import type * as bindings from "../../wasm/tools/sudoku27.js";
import { readBlob } from "../input.ts";

type Bindings = typeof bindings;

export type Tool = {
  [Name in keyof Bindings]: Bindings[Name] extends (...args: never[]) => unknown ? Name : never;
}[keyof Bindings];

/** Where Rust takes bytes a `Blob` may stand, so that the worker does the reading. */
type OrBlob<Args> = {
  [At in keyof Args]: Uint8Array extends Args[At] ? Args[At] | Blob : Args[At];
};

export type Run = <Name extends Tool>(
  name: Name,
  ...args: OrBlob<Parameters<Bindings[Name]>>
) => Promise<ReturnType<Bindings[Name]>>;

export async function callTool(wasm: Bindings, name: Tool, args: unknown[]): Promise<unknown> {
  const read = await Promise.all(args.map((arg) => (arg instanceof Blob ? readBlob(arg) : arg)));
  return (wasm[name] as (...args: unknown[]) => unknown)(...read);
}
