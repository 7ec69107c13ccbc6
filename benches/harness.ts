import type { Browser, Page } from "@playwright/test";
import { answerFrom, ISOLATION_HEADERS, listen, typeOf } from "../scripts/static-host.ts";
import type * as api from "../www/src/engine/index.ts";

declare global {
  /** In a benchmark's page: the built sudoku27.js. */
  var sudoku27: typeof api;
  /** In a benchmark's page, if it has started one. */
  var engine: api.Engine;
}

/** `sets` is the folder of puzzle sets, if one was given. */
export type Suite = (context: { browser: Browser; sets: string | undefined }) => Promise<void>;

export const CLI = "target/release/sudoku27";

export const VALID =
  "624539187519728634837614295143865729958247361762391458371956842496182573285473916";

/** Runs `use` on an empty, isolated page beside the built site. `files` are served with it. */
export async function onPage<T>(
  browser: Browser,
  files: Record<string, string | Buffer>,
  use: (page: Page) => Promise<T>,
): Promise<T> {
  const extra: typeof files = { "blank.html": "<!doctype html><title>Bench</title>", ...files };
  const host = await listen(0, async (url) => {
    const body = extra[url.slice(1)];
    const headers = { "Content-Type": typeOf(url), "Cache-Control": "max-age=3600" };
    const answer =
      body === undefined ? await answerFrom("dist/site", url) : { status: 200, headers, body };
    return { ...answer, headers: { ...answer.headers, ...ISOLATION_HEADERS } };
  });
  const page = await browser.newPage();
  try {
    await page.goto(`${host.url}blank.html`);
    await page.evaluate('import("./sudoku27.js").then((api) => { window.sudoku27 = api; })');
    return await use(page);
  } finally {
    await page.close();
    await host.close();
  }
}

export function quantile(values: number[], fraction: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.round(fraction * (sorted.length - 1))] ?? Number.NaN;
}

/** "1.20 [1.10–1.35]" */
export function spread(values: number[]): string {
  const [low, median, high] = [0.25, 0.5, 0.75].map((at) => {
    const value = quantile(values, at);
    return value >= 100 ? value.toFixed(0) : value.toPrecision(3);
  });
  return `${median} [${low}–${high}]`;
}

/** Pairs runs that were made side by side, so that drift in the machine's speed cancels. */
export function ratios(numerators: number[], denominators: number[]): number[] {
  return numerators.map((value, run) => value / (denominators[run] ?? Number.NaN));
}

export function print(measure: string, figure: string): void {
  console.log(`  ${measure.padEnd(58)} ${figure}`);
}

/** Like `onPage`, with an `engine` started in the page. */
export function withEngine<T>(
  browser: Browser,
  files: Record<string, string | Buffer>,
  use: (page: Page) => Promise<T>,
): Promise<T> {
  return onPage(browser, files, async (page) => {
    await page.evaluate(async () => {
      globalThis.engine = await sudoku27.createEngine();
    });
    return use(page);
  });
}

/** One run of one side. Returns its milliseconds. */
type Run = () => Promise<number>;

export interface Times {
  ours: number[];
  peers: number[];
}

/** Wasm needs a few runs to reach its optimising tier. */
export const WARM_UPS = 4;
const RUNS = 11;

/** The two sides take turns, and each goes first in every other round. */
export async function interleave(sides: Record<keyof Times, Run>): Promise<Times> {
  const times: Times = { ours: [], peers: [] };
  for (let round = -WARM_UPS; round < RUNS; round++) {
    for (const side of round % 2 ? (["ours", "peers"] as const) : (["peers", "ours"] as const)) {
      const elapsed = await sides[side]();
      if (round >= 0) times[side].push(elapsed);
    }
  }
  return times;
}

/** How many times to repeat the work of `run` so that it lasts `milliseconds` when warm. */
export async function repeatsToLast(milliseconds: number, run: Run): Promise<number> {
  let fastest = Number.POSITIVE_INFINITY;
  for (let round = 0; round < WARM_UPS; round++) fastest = Math.min(fastest, await run());
  return Math.ceil(milliseconds / fastest);
}

export function printRace(name: string, puzzles: number, times: Times, peer = "the peer"): void {
  const each = (runs: number[]): string => spread(runs.map((ms) => (ms * 1000) / puzzles));
  print(`${name}: µs a puzzle`, each(times.ours));
  print(`  ${peer}`, each(times.peers));
  print(`  speed ÷ that of ${peer}`, spread(ratios(times.peers, times.ours)));
}
