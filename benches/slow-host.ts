/** The time to the first verdict from a distant host: one that lets a browser cache, and one that does not. */

import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "@playwright/test";
import { answerFrom, ISOLATION_HEADERS, listen } from "../scripts/static-host.ts";
import { interleave, print, ratios, spread } from "./harness.ts";

const LATENCY_MS = 200;
const REVALIDATE = { "Cache-Control": "max-age=0, must-revalidate" };
const POLICIES = {
  "no policy": {},
  "a policy without blob:": { "Content-Security-Policy": "worker-src 'self'" },
};

export async function firstVerdictMs(
  browser: Browser,
  { latency = LATENCY_MS, headers = {} },
): Promise<number> {
  const host = await listen(0, async (url) => {
    const [answer] = await Promise.all([answerFrom("dist/site", url), sleep(latency)]);
    return { ...answer, headers: { ...answer.headers, ...ISOLATION_HEADERS, ...headers } };
  });
  const page = await browser.newPage();
  try {
    await page.addInitScript(`window.first = new Promise((resolve) => addEventListener("sudoku-result",
      ({ detail }) => resolve([detail.verdict, detail.mode, performance.now()])));`);
    await page.goto(host.url);
    const [verdict, mode, milliseconds] = await page.evaluate<[string, string, number]>("first");
    if (verdict !== "valid" || mode !== "shared-memory") throw new Error(`${verdict} in ${mode}`);
    return milliseconds;
  } finally {
    await page.close();
    await host.close();
  }
}

export async function printSlowHosts(browser: Browser): Promise<void> {
  for (const [name, policy] of Object.entries(POLICIES)) {
    const { ours, peers } = await interleave({
      ours: () => firstVerdictMs(browser, { headers: { ...policy, ...REVALIDATE } }),
      peers: () => firstVerdictMs(browser, { headers: policy }),
    });
    print(`first verdict, ${LATENCY_MS} ms away, ${name}, ms`, spread(peers));
    print("  from a host that revalidates, ms", spread(ours));
    print("  revalidating ÷ caching", spread(ratios(ours, peers)));
  }
}
