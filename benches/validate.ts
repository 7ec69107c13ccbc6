/** A million lines on one thread: validated, against an unrolled loop in JavaScript, and verified. */

import { setInput, timeBatch } from "./contestants.ts";
import {
  interleave,
  print,
  printRace,
  ratios,
  type Suite,
  spread,
  VALID,
  withEngine,
} from "./harness.ts";
import { cellsOf, disguise, seededRandom } from "./sets.ts";

declare global {
  /** Writes 1 or 0 for each line, and returns how many are valid. */
  var validateLines: (bytes: Uint8Array, verdicts: Uint8Array) => number;
  var verdicts: Uint8Array;
  var inputs: Record<"validate" | "verify", Uint8Array>;
}

const [DISTINCT, COPIES] = [50_000, 20];
const LINES = DISTINCT * COPIES;

/**
 * The loop has every advantage: it trusts that a line has 81 digits, and names no failing region.
 * A shift uses only five bits of its count, so the characters 1 to 9 give bits 17 to 25 as they are.
 */
function unrolledLoop(): string {
  const nine = [0, 1, 2, 3, 4, 5, 6, 7, 8];
  const union = (cell: (index: number) => number): string =>
    nine.map((index) => `c${cell(index)}`).join(" | ");
  let body = `let all = -1, ${nine.map((column) => `column${column} = 0`)};`;
  for (let at = 0; at < 81; at++) {
    // One load for four cells saves three checks of bounds.
    if (at % 4 === 0) body += `const w${at} = view.getInt${at < 80 ? 32 : 8}(start + ${at}, true);`;
    body += `const c${at} = 1 << (w${at - (at % 4)} >> ${8 * (at % 4)}); column${at % 9} |= c${at};`;
    if (at % 9 === 8) body += `all &= ${union((index) => at - index)};`;
    if (at % 27 >= 18 && at % 3 === 2) {
      body += `all &= ${union((index) => at - (index % 3) - 9 * Math.floor(index / 3))};`;
    }
  }
  return `globalThis.validateLines = (bytes, verdicts) => {
    const view = new DataView(bytes.buffer);
    let valid = 0;
    for (let line = 0, start = 0; line < verdicts.length; line++, start += 82) {
      ${body}
      all &= ${nine.map((column) => `column${column}`).join(" & ")};
      valid += verdicts[line] = all === ${0x1ff << 17} ? 1 : 0;
    }
    return valid;
  }; undefined`;
}

/** Valid grids, of which about one in ten has a cell changed: alone, and after a third of their cells. */
function makeLines(): { grids: string; pairs: string; valid: boolean[] } {
  const random = seededRandom(27);
  const valid = Array.from({ length: DISTINCT }, () => random(10) > 0);
  let [grids, pairs] = ["", ""];
  for (const isValid of valid) {
    const fault = isValid ? -1 : random(81);
    const solution = disguise(cellsOf(VALID), random);
    const grid = solution.map((cell, at) => (at === fault ? (cell % 9) + 1 : cell)).join("");
    grids += `${grid}\n`;
    pairs += `${solution.map((cell) => (random(3) ? "." : cell)).join("")},${grid}\n`;
  }
  return { grids, pairs, valid };
}

/** Runs in the page. */
function timeLoop({ lines, valid }: { lines: number; valid: number }): number {
  globalThis.verdicts = new Uint8Array(lines);
  const start = performance.now();
  const found = validateLines(input, verdicts);
  const elapsed = performance.now() - start;
  if (found !== valid) throw new Error("The loop has a wrong count");
  return elapsed;
}

/** Runs in the page. With the counts right, this proves the verdict of every line. */
async function checkFaults({ pattern, faults }: { pattern: boolean[]; faults: number }) {
  const isValid = (index: number) => pattern[index % pattern.length];
  const rows = await lastBatch?.rows({ offset: 0, limit: faults, result: "invalid" });
  if (rows?.length !== faults || rows.some(({ line }) => isValid(line - 1))) {
    throw new Error("The product has a wrong verdict");
  }
  if (verdicts.some((verdict, index) => verdict !== Number(isValid(index)))) {
    throw new Error("The loop has a wrong verdict");
  }
}

export const validate: Suite = ({ browser }) =>
  withEngine(browser, {}, async (page) => {
    const { grids, pairs, valid: pattern } = makeLines();
    const valid = COPIES * pattern.filter(Boolean).length;
    const invalid = LINES - valid;
    await setInput(page, pairs, COPIES);
    await page.evaluate("void (inputs = { verify: input })");
    await setInput(page, grids, COPIES);
    await page.evaluate("void (inputs.validate = input)");
    await page.evaluate(unrolledLoop());
    const times = await interleave({
      ours: () => timeBatch(page, { job: "validate", threads: 1 }, { valid, invalid }),
      peers: () => page.evaluate(timeLoop, { lines: LINES, valid }),
    });
    await page.evaluate(checkFaults, { pattern, faults: invalid });
    printRace("a million lines, a tenth invalid", LINES, times, "the JavaScript loop");

    const run = (job: keyof typeof inputs) => async () => {
      await page.evaluate(`void (input = inputs.${job})`);
      return timeBatch(page, { job, threads: 1 }, { valid, invalid });
    };
    const { ours, peers } = await interleave({ ours: run("verify"), peers: run("validate") });
    await run("verify")();
    await page.evaluate(checkFaults, { pattern, faults: invalid });
    print("a million pairs, verified: ms", spread(ours));
    print("  ÷ the time to validate their solutions", spread(ratios(ours, peers)));
  });
