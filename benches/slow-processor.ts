/** The time to the first verdict with the processor slowed, as on a cheap phone. */

import type { Browser } from "@playwright/test";
import { interleave, onPage, print, ratios, type Suite, spread } from "./harness.ts";
import { firstVerdictMs } from "./slow-host.ts";

const SLOWER = 6;
const RUN_MS = 4;

/**
 * Runs `work` while the whole browser is stopped for five parts of the time in six. The throttle of
 * the developer tools would leave the 28 workers at full speed.
 */
async function slowed<T>(browser: Browser, work: () => Promise<T>): Promise<T> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  // Playwright makes the browser the leader of a process group.
  const group = -(processInfo.find(({ type }) => type === "browser")?.id ?? Number.NaN);
  let timer: NodeJS.Timeout;
  const run = (): void => {
    process.kill(group, "SIGCONT");
    const start = performance.now();
    timer = setTimeout(() => {
      process.kill(group, "SIGSTOP");
      timer = setTimeout(run, (SLOWER - 1) * (performance.now() - start));
    }, RUN_MS);
  };
  run();
  return work().finally(() => {
    clearTimeout(timer);
    process.kill(group, "SIGCONT");
  });
}

/** Runs in the page. */
function timeLoopInWorker(): Promise<number> {
  const worker = new Worker("loop.js");
  return new Promise((resolve) => {
    worker.onmessage = ({ data: [milliseconds] }) => resolve(milliseconds);
  });
}

const LOOP = `let [start, state] = [performance.now(), 1];
  for (let step = 0; step < 5e7; step++) state = Math.imul(state, 31) ^ step;
  postMessage([performance.now() - start, state]);
  close();`;

export const slowProcessor: Suite = async ({ browser }) => {
  const race = (run: () => Promise<number>) =>
    interleave({ ours: () => slowed(browser, run), peers: run });
  const loop = await onPage(browser, { "loop.js": LOOP }, (page) =>
    race(() => page.evaluate(timeLoopInWorker)),
  );
  print("a fixed loop in a worker: slowed ÷ not", spread(ratios(loop.ours, loop.peers)));
  const { ours, peers } = await race(() => firstVerdictMs(browser, { latency: 0 }));
  print("first verdict, ms", spread(peers));
  print(`  slowed ${SLOWER} times`, spread(ours));
};
