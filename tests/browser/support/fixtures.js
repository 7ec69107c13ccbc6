import { test as base } from "@playwright/test";
import { ISOLATED, startHost } from "./host.js";

export { expect } from "@playwright/test";

export const test = base.extend({
  /** Starts hosts that are closed when the test ends. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const hosts = [];
    await use(async (options) => {
      hosts.push(await startHost(options));
      return hosts.at(-1);
    });
    await Promise.all(hosts.map((host) => host.close()));
  },

  /** The built site, with the isolation headers and a strict Content-Security-Policy. */
  baseURL: async ({ host }, use) => {
    await use((await host({ headers: ISOLATED })).url);
  },
});

/** Opens an empty page with the module as `sudoku27` and a started engine as `engine`. */
export async function openEngine(page, { url = "", mode } = {}) {
  await page.goto(`${url}blank.html`);
  return page.evaluate(async (mode) => {
    window.sudoku27 = await import("./sudoku27.js");
    window.engine = await sudoku27.createEngine({ mode });
    return engine.mode;
  }, mode);
}
