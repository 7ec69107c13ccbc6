import { loadWorkerScript, sameOriginWorkerUrl } from "#assets";
import { Stalled } from "../watchdog.ts";
import { type Build, oncePerBuild } from "./compile.ts";

const blobUrl = oncePerBuild(async (build) =>
  URL.createObjectURL(new Blob([await loadWorkerScript(build)], { type: "text/javascript" })),
);

/**
 * Calls `start` with a URL for a build's worker script, once its module is compiled.
 *
 * A strict Content-Security-Policy refuses a blob, and another origin's script can only be a blob,
 * so the script's own URL is tried first and the blob second.
 */
export async function withWorkerUrl<T>(
  build: Build,
  compiling: Promise<WebAssembly.Module>,
  start: (url: string, module: WebAssembly.Module) => Promise<T>,
): Promise<T> {
  // Making the blob downloads the script, so a slow network is not taken for a stalled worker.
  const [module, blob] = await Promise.all([compiling, blobUrl(build)]);
  const url = sameOriginWorkerUrl(build);
  if (url) {
    try {
      return await start(url, module);
    } catch (cause) {
      if (cause instanceof Stalled) throw cause;
    }
  }
  return start(blob, module);
}
