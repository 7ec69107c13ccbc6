/** Single puzzles that are hard for a solver: sparse grids, and large ones. Timed from call to answer. */

import { execFileSync, spawnSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { print, quantile, ratios, type Suite, spread, WARM_UPS, withEngine } from "./harness.ts";
import { cellsOf, checkSolution, disguise, largeSet, rowsOf, seededRandom } from "./sets.ts";

const SPARSE = {
  many: "001000000200000000003000000400000005005000600600000040007103000800000000009020000",
  none: "000005080000601043000000000010500000000106000300000005530000061000000004000000000",
};

const LIMIT_SECONDS = 60;
/** CaDiCaL takes about a minute for a copy of each. */
const COPIES_OF_A_25X25 = 2;

/** With a `status`, the solver also looks for a second solution. Past the limit, the time is infinite. */
async function timeSolve(page: Page, cells: number[], status?: string): Promise<number> {
  const { answer, elapsed } = await page.evaluate(
    async ({ rows, unique, limit }) => {
      const signal = AbortSignal.timeout(limit);
      const start = performance.now();
      const answer = await engine.solve(rows, { unique, signal }).catch((error) => {
        if (!signal.aborted) throw error;
      });
      return { answer, elapsed: performance.now() - start };
    },
    { rows: rowsOf(cells), unique: status !== undefined, limit: LIMIT_SECONDS * 1000 },
  );
  if (!answer) return Number.POSITIVE_INFINITY;
  if (status && answer.status !== status) {
    throw new Error(`"${answer.status}", not "${status}", for ${cells.join(" ")}`);
  }
  if (status !== "none") checkSolution("The product", cells, answer.solution?.cells);
  return elapsed;
}

async function timeEach(page: Page, puzzles: number[][], status?: string): Promise<number[]> {
  const times = [];
  for (const cells of puzzles) times.push(await timeSolve(page, cells, status));
  return times;
}

/** Starts the workers and loads the solver, on an easy puzzle with boxes of `box` × `box`. */
async function warmUp(page: Page, box: number): Promise<void> {
  const size = box * box;
  const cells = Array.from({ length: size * size }, (_, at) => {
    const row = Math.floor(at / size);
    return at % 7 < 3 ? 0 : ((row * box + Math.floor(row / box) + at) % size) + 1;
  });
  await timeEach(page, new Array(WARM_UPS).fill(cells));
}

function printTimes(name: string, times: number[]): void {
  const solved = times.filter(Number.isFinite).length;
  print(`${name}: ms`, spread(times));
  print("  the slowest", Math.max(...times).toFixed(1));
  print(`  answered within ${LIMIT_SECONDS} s`, `${solved} of ${times.length}`);
}

export const sparse: Suite = ({ browser }) =>
  withEngine(browser, {}, async (page) => {
    await warmUp(page, 3);
    const random = seededRandom(27);
    for (const [status, line] of Object.entries(SPARSE)) {
      const puzzles = Array.from({ length: 200 }, () => disguise(cellsOf(line), random));
      printTimes(`"${status}", relabelled and turned`, await timeEach(page, puzzles, status));
    }
  });

export const size16: Suite = async (context) => {
  const { name, puzzles } = await largeSet(context, 4, 20);
  await withEngine(context.browser, {}, async (page) => {
    await warmUp(page, 4);
    printTimes(`${name}, proved unique`, await timeEach(page, puzzles, "one"));
  });
};

/** The Python that has python-sat, if one can be set up. */
function findPython(): string | undefined {
  const { status, stdout } = spawnSync("bash", ["benches/cadical/setup.sh"], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  return status === 0 ? stdout.trim() : undefined;
}

function timeCadical(python: string, cells: number[]): number {
  const options = { input: JSON.stringify(cells), encoding: "utf8" } as const;
  const answer = JSON.parse(execFileSync(python, ["benches/cadical/solve.py"], options));
  checkSolution("CaDiCaL", cells, answer.solution);
  return answer.milliseconds;
}

export const size25: Suite = async (context) => {
  const { name, puzzles } = await largeSet(context, 5, 5);
  const random = seededRandom(27);
  const copies = puzzles.flatMap((cells) =>
    Array.from({ length: COPIES_OF_A_25X25 }, () => disguise(cells, random)),
  );
  const python = findPython();
  if (!python) console.log("  Without CaDiCaL, only the product's times follow.");
  await withEngine(context.browser, {}, async (page) => {
    await warmUp(page, 5);
    const [ours, peers]: [number[], number[]] = [[], []];
    for (const cells of copies) {
      ours.push(await timeSolve(page, cells));
      if (python) peers.push(timeCadical(python, cells));
    }
    printTimes(`${name}, relabelled and turned, first solution`, ours);
    if (!python) return;
    print("native CaDiCaL, its search alone: processor ms", spread(peers));
    print("  the slowest", Math.max(...peers).toFixed(1));
    print("median time ÷ CaDiCaL's", (quantile(ours, 0.5) / quantile(peers, 0.5)).toPrecision(3));
    print("  puzzle by puzzle", spread(ratios(ours, peers)));
    print("slowest time ÷ CaDiCaL's", (Math.max(...ours) / Math.max(...peers)).toPrecision(3));
  });
};

export const size36: Suite = async (context) => {
  const { name, puzzles } = await largeSet(context, 6, 2);
  await withEngine(context.browser, {}, async (page) => {
    await warmUp(page, 6);
    printTimes(`${name}, to the first solution`, await timeEach(page, puzzles));
  });
};
