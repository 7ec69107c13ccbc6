/** `#assets` for the site: wasm and worker scripts are files beside this script. */

import { SudokuError } from "../errors.ts";
import { fromBase64, type InlinedBuild } from "./base64.ts";
import { type Build, oncePerBuild } from "./compile.ts";

/** The hashed file names, filled in by the bundler. */
declare const ASSET_NAMES: Record<Build, { wasm: string; worker: string; carrier: string }>;

const WASM_MAGIC = [0x00, 0x61, 0x73, 0x6d];

function urlOf(name: string): URL {
  return new URL(name, import.meta.url);
}

function missing(url: URL, why: string): SudokuError {
  return new SudokuError(
    "wasm-missing",
    `Could not load ${url}: ${why}. Reload the page. If the site is yours, upload all of it, ` +
      "with its assets folder; a page on another site also needs CORS and connect-src to allow it.",
  );
}

async function download(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  let why = "the request failed";
  try {
    const response = await fetch(url);
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    why = `the server answered ${response.status}`;
  } catch {
    // Browsers do not say whether it was the network, CORS or a policy.
  }
  throw missing(url, why);
}

/** A sandboxed frame has no origin, so it may not fetch. It may still run a classic script. */
const SANDBOXED = globalThis.origin === "null";

/** Loads a script that leaves a build, as text, on its own element. */
const carried = oncePerBuild(
  (build) =>
    new Promise<InlinedBuild>((resolve, reject) => {
      const url = urlOf(ASSET_NAMES[build].carrier);
      const script: HTMLScriptElement & { build?: InlinedBuild } = document.createElement("script");
      script.src = url.href;
      script.onload = script.onerror = () => {
        script.remove();
        if (script.build) resolve(script.build);
        else reject(missing(url, "the request failed"));
      };
      document.head.append(script);
    }),
);

/** Goes by the first bytes: hosts send wasm with the wrong type, and error pages with status 200. */
export async function loadWasm(build: Build): Promise<Uint8Array<ArrayBuffer>> {
  if (SANDBOXED) return fromBase64((await carried(build)).wasm);
  const url = urlOf(ASSET_NAMES[build].wasm);
  const bytes = await download(url);
  if (WASM_MAGIC.every((byte, index) => bytes[index] === byte)) return bytes;
  throw missing(url, "the server sent something that is not WebAssembly");
}

export async function loadWorkerScript(build: Build): Promise<BlobPart> {
  return SANDBOXED ? (await carried(build)).worker : download(urlOf(ASSET_NAMES[build].worker));
}

export function sameOriginWorkerUrl(build: Build): string | undefined {
  const url = urlOf(ASSET_NAMES[build].worker);
  return !SANDBOXED && url.origin === globalThis.origin ? url.href : undefined;
}
