import { loadWasm } from "#assets";
import { messageOf, SudokuError } from "../errors.ts";

/** The wasm builds of the crate: see scripts/wasm.sh. */
export type Build = "shared" | "plain" | "tools";

/** Remembers each build's result, but not a failure: the network may come back. */
export function oncePerBuild<T, Rest extends unknown[]>(
  load: (build: Build, ...rest: Rest) => Promise<T>,
): typeof load {
  const results = new Map<Build, Promise<T>>();
  return (build, ...rest) => {
    const result = results.get(build) ?? load(build, ...rest);
    results.set(build, result);
    result.catch(() => results.delete(build));
    return result;
  };
}

/** Compiled once for the page, then handed to every worker. */
export const compiled = oncePerBuild(async (build): Promise<WebAssembly.Module> => {
  if (typeof WebAssembly === "undefined") {
    throw new SudokuError(
      "wasm-forbidden",
      "WebAssembly is turned off in this browser. Allow it for this site, or use another browser.",
    );
  }
  const bytes = await loadWasm(build);
  try {
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    if (/unsafe-eval|CSP|Content.Security|disallowed/i.test(messageOf(cause))) {
      throw new SudokuError(
        "wasm-forbidden",
        "This page's Content-Security-Policy forbids WebAssembly. Add 'wasm-unsafe-eval' to its " +
          "script-src, or show embed.html in an iframe.",
      );
    }
    throw new SudokuError(
      "wasm-unsupported",
      "This browser cannot compile the validator's WebAssembly. Use Chrome 111, Firefox 115, " +
        `Safari 16.4 or later. If you do, upload the site again: a file is damaged. (${messageOf(cause)})`,
    );
  }
});
