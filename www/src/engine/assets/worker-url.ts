import { loadWorkerScript, sameOriginWorkerUrl } from "#assets";
import { Stalled, Watchdog } from "../watchdog.ts";
import { type Build, compiled, oncePerBuild } from "./compile.ts";

/** The browser would not run a worker's script, and does not say why. */
export class Refused extends Error {}

/**
 * The script is a fraction of the wasm's size and is asked for with it. So on a slow network it
 * still comes first, and if it is missing long after the wasm has come, it is stuck.
 */
const downloadScript = oncePerBuild(async (build, patience: number) => {
  const start = performance.now();
  const arrival = loadWorkerScript(build).then((script) => ({
    blob: URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
    downloadMs: performance.now() - start,
  }));
  await Promise.race([arrival, compiled(build)]);
  return new Watchdog().watch(() => arrival, {
    patience: patience + performance.now() - start,
    subject: "the server of the workers' script",
  });
});

/**
 * Calls `start` with a URL for a build's worker script, once its module is compiled.
 *
 * A strict Content-Security-Policy refuses a blob, and another origin's script can only be a blob,
 * so the script's own URL is tried first and the blob second.
 */
export async function withWorkerUrl<T>(
  build: Build,
  patience: number,
  start: (url: string, module: WebAssembly.Module, patience: number) => Promise<T>,
): Promise<T> {
  const [module, { blob, downloadMs }] = await Promise.all([
    compiled(build),
    downloadScript(build, patience),
  ]);
  const url = sameOriginWorkerUrl(build);
  if (!url) return start(blob, module, patience);
  try {
    // Where the host forbids caching, each worker downloads the script again.
    return await start(url, module, patience + downloadMs);
  } catch (cause) {
    if (cause instanceof Stalled) throw cause;
    return start(blob, module, patience).catch((blobCause) => {
      throw blobCause instanceof Refused ? cause : blobCause;
    });
  }
}
