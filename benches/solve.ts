/** Solving 9×9 puzzles and proving them unique: against the peer, and on two threads against one. */

import { execFileSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import {
  answersIn,
  batchAnswers,
  peerAnswers,
  setInput,
  timeBatch,
  timePeerSolving,
  withPeer,
} from "./contestants.ts";
import { CLI, interleave, printRace, repeatsToLast, type Suite, withEngine } from "./harness.ts";
import { checkAnswers, classicSets, textOf } from "./sets.ts";

const PEER_CLI = "target/peer/release/peer";

/** A small set is repeated until the peer needs this long, so that a faster side still takes 50 ms. */
const RUN_MILLISECONDS = 250;

export const solve: Suite = async (context) => {
  for (const set of await classicSets(context)) {
    await withPeer(context.browser, async (page) => {
      const peers = () => timePeerSolving(page);
      await setInput(page, textOf(set), 1);
      const copies = await repeatsToLast(RUN_MILLISECONDS, peers);
      const total = copies * set.puzzles.length;
      await setInput(page, textOf(set), copies);
      const ours = () => timeBatch(page, { job: "solve", threads: 1 }, { [set.status]: total });
      const times = await interleave({ ours, peers });
      checkAnswers("The product", set, copies, await batchAnswers(page));
      checkAnswers("The peer", set, copies, await peerAnswers(page));
      printRace(set.name, total, times);
    });
  }
};

async function timeCommand(program: string, words: string[]): Promise<number> {
  const start = performance.now();
  execFileSync(program, words, { stdio: "ignore" });
  return performance.now() - start;
}

/** BASELINE=FILE names another build of the command, such as an earlier release, to race as well. */
export const native: Suite = async (context) => {
  console.log("  Each side is a whole command: it starts, reads a file, and prints a CSV.");
  const folder = await mkdtemp(join(tmpdir(), "sudoku27-bench-"));
  const file = join(folder, "set.txt");
  const words = ["batch", "solve", file, "--threads", "1"];
  const product = { name: "The product", program: CLI, words };
  const rivals = [{ name: "the peer", program: PEER_CLI, words: [file] }];
  const { BASELINE, CALLED_FROM = "." } = process.env;
  if (BASELINE)
    rivals.push({ name: "the baseline", program: resolve(CALLED_FROM, BASELINE), words });
  const ours = () => timeCommand(CLI, words);
  const printed = { encoding: "utf8", maxBuffer: 1 << 30, stdio: "pipe" } as const;
  try {
    for (const set of await classicSets(context)) {
      await writeFile(file, textOf(set));
      const copies = await repeatsToLast(RUN_MILLISECONDS, () => timeCommand(PEER_CLI, [file]));
      await writeFile(file, textOf(set).repeat(copies));
      for (const { name, program, words } of [product, ...rivals]) {
        checkAnswers(name, set, copies, answersIn(execFileSync(program, words, printed)));
      }
      for (const { name, program, words } of rivals) {
        const times = await interleave({ ours, peers: () => timeCommand(program, words) });
        printRace(set.name, copies * set.puzzles.length, times, name);
      }
    }
  } finally {
    await rm(folder, { recursive: true });
  }
};

export const cores: Suite = async (context) => {
  const unique = (await classicSets(context)).filter(({ status }) => status === "one");
  // The easiest set shows the cost of handing out work, and the hardest how evenly it is shared.
  for (const set of unique.filter((_, index) => index === 0 || index === unique.length - 1)) {
    await withEngine(context.browser, {}, async (page) => {
      let copies = 1;
      const run = (threads: number) => () =>
        timeBatch(page, { job: "solve", threads }, { one: copies * set.puzzles.length });
      await setInput(page, textOf(set), copies);
      copies = await repeatsToLast(400, run(1));
      await setInput(page, textOf(set), copies);
      const times = await interleave({ ours: run(2), peers: run(1) });
      for (const threads of [1, 2]) {
        await run(threads)();
        checkAnswers(`A batch on ${threads}`, set, copies, await batchAnswers(page));
      }
      printRace(`${set.name}, 2 threads`, copies * set.puzzles.length, times, "1 thread");
    });
  }
};
