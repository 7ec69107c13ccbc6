/** What 27 threads cost: a warm validation against a bare round trip, and an idle pool. */

import type { Browser } from "@playwright/test";
import type { Mode } from "../www/src/engine/index.ts";
import { onPage, print, ratios, type Suite, spread, VALID } from "./harness.ts";

const ECHO = { "echo.js": "onmessage = ({ data }) => postMessage(data);" };
const TEXT = VALID.replace(/\d/g, (digit, at) => digit + (at % 9 === 8 ? "\n" : "\t"));
/** One page takes a few seconds, and a shared machine can be busy for that long. */
const PAGES = 7;

/** Runs in the page. Returns milliseconds a call, for each of 21 interleaved runs of 100. */
async function race({ text, mode }: { text: string; mode: Mode }) {
  const engine = await sudoku27.createEngine({ mode });
  const workers = Array.from({ length: 27 }, () => new Worker("echo.js"));
  const echo = (worker: Worker): Promise<unknown> =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.postMessage(27);
    });
  const bare = async (): Promise<void> => {
    const answers = await Promise.all(workers.map(echo));
    if (answers.some((answer) => answer !== 27)) throw new Error("A wrong echo");
  };
  const validate = async (): Promise<void> => {
    const { verdict, regions } = await engine.validate(text);
    const ids = new Set(regions.map((region) => region.threadId));
    if (verdict !== "valid" || ids.size !== 27) throw new Error("A wrong validation");
  };
  const time = async (call: () => Promise<void>): Promise<number> => {
    const start = performance.now();
    for (let round = 0; round < 100; round++) await call();
    return (performance.now() - start) / 100;
  };

  const [ours, peers]: [number[], number[]] = [[], []];
  for (let run = 0; run < 24; run++) {
    ours.push(await time(validate));
    peers.push(await time(bare));
  }
  return { ours: ours.slice(3), peers: peers.slice(3) };
}

/** The processor time that all pages use in three seconds of rest. */
async function restingMilliseconds(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const afterSleep = async (): Promise<number> => {
    await new Promise((resolve) => setTimeout(resolve, 3000));
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const pages = processInfo.filter(({ type }) => type === "renderer");
    return pages.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
  };
  const before = await afterSleep();
  return (await afterSleep()) - before;
}

export const threads: Suite = async ({ browser }) => {
  for (const mode of ["shared-memory", "message-passing"] as const) {
    const [ours, peers]: [number[], number[]] = [[], []];
    for (let nth = 0; nth < PAGES; nth++) {
      const times = await onPage(browser, ECHO, (page) =>
        page.evaluate(race, { text: TEXT, mode }),
      );
      ours.push(...times.ours);
      peers.push(...times.peers);
    }
    print(`${mode}: a warm validation, ms`, spread(ours));
    print("  a bare round trip to 27 workers, ms", spread(peers));
    print("  validation ÷ round trip", spread(ratios(ours, peers)));
  }
  await onPage(browser, {}, async (page) => {
    await page.evaluate(async (text) => {
      globalThis.engine = await sudoku27.createEngine({ mode: "shared-memory" });
      await engine.validate(text);
    }, TEXT);
    print("an idle pool: processor ms in 3 s", (await restingMilliseconds(browser)).toFixed(0));
  });
};
