/** Generating minimal 9×9 puzzles on one thread, against the peer. */

import type { Page } from "@playwright/test";
import {
  batchAnswers,
  peerAnswers,
  setInput,
  timeBatch,
  timePeerSolving,
  withPeer,
} from "./contestants.ts";
import { interleave, print, printRace, type Suite, spread } from "./harness.ts";
import { cellsOf, checkAnswers, type PuzzleSet, textOf } from "./sets.ts";

const COUNT = 2000;
/** How many are checked for minimality, which takes a solve for each clue. */
const CHECKED = 300;

type Symmetry = "none" | "rotational";

/** Runs in the page. */
async function generateWith(job: {
  side: string;
  count: number;
  seed: number;
  symmetry: Symmetry;
}) {
  const { side, count, seed, symmetry } = job;
  const start = performance.now();
  if (side === "ours") {
    const { puzzles } = await engine.generate({ count, seed, symmetry, threads: 1 });
    const elapsed = performance.now() - start;
    return { elapsed, digits: puzzles.map(({ cells }) => cells.join("")).join("") };
  }
  const address = peer.generate(count, symmetry === "rotational");
  const elapsed = performance.now() - start;
  return { elapsed, digits: new Uint8Array(peer.memory.buffer, address, 81 * count).join("") };
}

/** The puzzle without each of its clues in turn, and without that clue's image. */
function reductions(cells: number[], symmetry: Symmetry): number[][] {
  const image = (clue: number): number => (symmetry === "rotational" ? 80 - clue : clue);
  const without = (clue: number): number[] => cells.with(clue, 0).with(image(clue), 0);
  return cells.flatMap((cell, clue) => (cell ? [without(clue)] : []));
}

async function checkWithBothSolvers(page: Page, set: PuzzleSet): Promise<void> {
  await setInput(page, textOf(set), 1);
  await timeBatch(page, { job: "solve" }, {});
  checkAnswers("The product", set, 1, await batchAnswers(page));
  await timePeerSolving(page);
  checkAnswers("The peer", set, 1, await peerAnswers(page));
}

async function race(page: Page, symmetry: Symmetry): Promise<void> {
  const latest = { ours: "", peers: "" };
  let seed = 0;
  const run = (side: keyof typeof latest) => async () => {
    const made = await page.evaluate(generateWith, { side, count: COUNT, seed: seed++, symmetry });
    if (made.digits.length !== 81 * COUNT) throw new Error("A wrong count of puzzles");
    latest[side] = made.digits;
    return made.elapsed;
  };
  const times = await interleave({ ours: run("ours"), peers: run("peers") });
  printRace(`minimal 9×9, symmetry ${symmetry}`, COUNT, times);

  const made = { "the product's puzzles": latest.ours, "the peer's puzzles": latest.peers };
  for (const [name, digits] of Object.entries(made)) {
    const puzzles = (digits.match(/.{81}/g) ?? []).map(cellsOf);
    await checkWithBothSolvers(page, { name, puzzles, status: "one" });
    const fewer = puzzles.slice(0, CHECKED).flatMap((cells) => reductions(cells, symmetry));
    await checkWithBothSolvers(page, {
      name: `${name} less a clue`,
      puzzles: fewer,
      status: "many",
    });
    print(`  clues in ${name}`, spread(puzzles.map((cells) => cells.filter(Boolean).length)));
  }
}

export const generate: Suite = ({ browser }) =>
  withPeer(browser, async (page) => {
    await race(page, "none");
    await race(page, "rotational");
  });
