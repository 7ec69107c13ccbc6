/** `#assets` for the site: wasm and worker scripts are files beside this script. */

import { SudokuError } from "../errors.ts";
import type { Build } from "./compile.ts";

/** The hashed file names, filled in by the bundler. */
declare const ASSET_NAMES: Record<Build, { wasm: string; worker: string }>;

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

/** Goes by the first bytes: hosts send wasm with the wrong type, and error pages with status 200. */
export async function loadWasm(build: Build): Promise<Uint8Array<ArrayBuffer>> {
  const url = urlOf(ASSET_NAMES[build].wasm);
  const bytes = await download(url);
  if (WASM_MAGIC.every((byte, index) => bytes[index] === byte)) return bytes;
  throw missing(url, "the server sent something that is not WebAssembly");
}

export function loadWorkerScript(build: Build): Promise<BlobPart> {
  return download(urlOf(ASSET_NAMES[build].worker));
}

export function sameOriginWorkerUrl(build: Build): string | undefined {
  const url = urlOf(ASSET_NAMES[build].worker);
  return url.origin === globalThis.origin ? url.href : undefined;
}
