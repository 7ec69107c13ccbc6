/** What index.html downloads and compiles up to its first verdict. A test holds it to its budget. */

import { gzipSync } from "node:zlib";
import type { Browser, Page } from "@playwright/test";
import { answerFrom, listen } from "../scripts/static-host.ts";

/** Runs first in the page and in each worker. Logs compilations, and keeps the memory in sight. */
export const SPY = `{
  const spy = (name, trap, after) => {
    WebAssembly[name] = new Proxy(WebAssembly[name], {
      [trap](...call) {
        const result = Reflect[trap](...call);
        after(result, call[trap === "apply" ? 2 : 1][0]);
        return result;
      },
    });
  };
  const log = (_, source) => source instanceof WebAssembly.Module || console.debug("compiled");
  for (const name of ["compile", "compileStreaming", "instantiate", "instantiateStreaming"]) {
    spy(name, "apply", log);
  }
  spy("Module", "construct", log);
  spy("Instance", "construct", ({ exports }) => { self.memory ??= exports.memory; });
  spy("Memory", "construct", (memory) => { self.memory = memory; });
}`;

export interface FirstLoad {
  /** Every answer that the server sent, repeats too. What the browser's cache served is not here. */
  gzippedBytes: number;
  workerScriptRequests: number;
  wasmRequests: number;
  compilations: number;
}

/** Opens the page in a new profile, and calls `use` at its first verdict. */
export async function afterFirstLoad<T>(
  browser: Browser,
  { site, headers }: { site: string; headers: Record<string, string> },
  use: (load: FirstLoad, page: Page) => Promise<T>,
): Promise<T> {
  const load = { gzippedBytes: 0, workerScriptRequests: 0, wasmRequests: 0, compilations: 0 };
  const host = await listen(0, async (url) => {
    const answer = await answerFrom(site, url);
    load.gzippedBytes += gzipSync(answer.body).length;
    if (url.endsWith(".wasm")) load.wasmRequests++;
    if (/(shared|plain)-worker-/.test(url)) {
      load.workerScriptRequests++;
      answer.body = SPY + answer.body;
    }
    return { ...answer, headers: { ...answer.headers, ...headers } };
  });
  const page = await browser.newPage();
  try {
    page.on("console", (message) => {
      if (message.text() === "compiled") load.compilations++;
    });
    // Counted at the event itself: on a host without headers a reload follows soon after.
    const verdict = page.waitForEvent("console", (message) => message.text() === "valid");
    await page.addInitScript(
      `addEventListener("sudoku-result", ({ detail }) => console.debug(detail.verdict));`,
    );
    await page.addInitScript(SPY);
    const counted = verdict.then(() => ({ ...load }));
    await page.goto(host.url);
    return await use(await counted, page);
  } finally {
    await page.close();
    await host.close();
  }
}
