/** The product's batch and the peer's wasm in one page, each working from the same bytes. */

import { readFile } from "node:fs/promises";
import type { Browser, Page } from "@playwright/test";
import { withEngine } from "./harness.ts";
import type { Answer } from "./sets.ts";

/** The exports of peer/src/wasm.rs. Each returns an address. */
interface Peer {
  memory: WebAssembly.Memory;
  input(length: number): number;
  solve(): number;
  generate(count: number, rotational: boolean): number;
}

declare global {
  var peer: Peer;
  /** What both sides start from: lines of 81 characters and a line feed. */
  var input: Uint8Array;
  /** Each side's answers from its last run. They are spelled out only when they are checked. */
  var lastBatch: Awaited<ReturnType<typeof engine.batch>> | undefined;
  var peerOutput: Uint8Array;
}

export async function withPeer<T>(browser: Browser, use: (page: Page) => Promise<T>): Promise<T> {
  const files = { "peer.wasm": await readFile("target/peer/peer.wasm") };
  return withEngine(browser, files, async (page) => {
    await page.evaluate(async () => {
      const { instance } = await WebAssembly.instantiateStreaming(fetch("peer.wasm"));
      globalThis.peer = instance.exports as unknown as Peer;
    });
    return use(page);
  });
}

export function setInput(page: Page, text: string, copies: number): Promise<void> {
  return page.evaluate(
    ({ text, copies }) => {
      globalThis.input = new TextEncoder().encode(text.repeat(copies));
    },
    { text, copies },
  );
}

/** Throws unless the batch's counts include `counts`. */
export function timeBatch(
  page: Page,
  options: Parameters<typeof engine.batch>[1],
  counts: Record<string, number>,
): Promise<number> {
  return page.evaluate(
    async ({ options, counts }) => {
      globalThis.lastBatch?.dispose();
      const start = performance.now();
      const batch = await engine.batch(input, options);
      const elapsed = performance.now() - start;
      globalThis.lastBatch = batch;
      if (Object.entries(counts).some(([result, count]) => batch.counts[result] !== count)) {
        throw new Error(`Wrong counts: ${JSON.stringify(batch.counts)}`);
      }
      return elapsed;
    },
    { options, counts },
  );
}

export function timePeerSolving(page: Page): Promise<number> {
  return page.evaluate(() => {
    const start = performance.now();
    const address = peer.input(input.length);
    new Uint8Array(peer.memory.buffer).set(input, address);
    const output = peer.solve();
    const elapsed = performance.now() - start;
    // An answer is as long as a line: 82 bytes.
    globalThis.peerOutput = new Uint8Array(peer.memory.buffer, output, input.length);
    return elapsed;
  });
}

/** Reads the CSV of a batch that solved. A solution may have a `'` before it, for spreadsheets. */
export function answersIn(csv: string): Answer[] {
  const rows = csv.trim().split(/\r?\n/).slice(1);
  return rows.map((row) => {
    const [result = "", detail = ""] = row.split(",").slice(-2);
    return { result, detail: detail.replace(/^'/, "") };
  });
}

export async function batchAnswers(page: Page): Promise<Answer[]> {
  return answersIn(await page.evaluate(async () => (await lastBatch?.csv())?.text() ?? ""));
}

export async function peerAnswers(page: Page): Promise<Answer[]> {
  const csv = await page.evaluate(() => {
    let csv = "result,detail\n";
    for (let at = 0; at < peerOutput.length; at += 82) {
      const [count = 0, ...cells] = peerOutput.subarray(at, at + 82);
      csv += `${["none", "one", "many"][count]},${cells.join("")}\n`;
    }
    return csv;
  });
  return answersIn(csv);
}
