/** Marking a class of 300, from Canvas's zip to the CSV. */

import { execFileSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { CLI, print, ratios, type Suite, spread, withEngine } from "./harness.ts";

const STUDENTS = 300;
const SEED = 2027;

interface Run {
  name: string;
  report: string;
}

/** A transcript of three runs a grid, with ids of its own. Every third student has one wrong verdict. */
function transcriptOf(student: number, runs: Run[]): string {
  const record = ({ name, report }: Run, run: number): string => {
    const own = report.replace(
      /^(?=\S+ TRow)|(?<=^(Column|Row|Subgrid): )/gm,
      `7f${student}a${run}a`,
    );
    const text = student % 3 === 0 && name === "zero" ? own.replace("Puzzle: in", "Puzzle: ") : own;
    return `=== sudoku27 run ${name}\n${text}=== sudoku27 end status 0\n`;
  };
  const all = runs.flatMap((each) => [0, 1, 2].map((run) => record(each, run)));
  return `=== sudoku27 transcript 1 seed ${SEED}\n${all.join("")}`;
}

function checkCsv(csv: string): void {
  const rows = csv.trimEnd().split("\n").slice(1);
  const isRight = (row: string, student: number): boolean =>
    row.startsWith(`s${student},`) && row.includes(student % 3 === 0 ? ",13,,," : ",14,,,");
  if (rows.length !== STUDENTS || !rows.every(isRight)) throw new Error("The marks are wrong");
}

export const marks: Suite = ({ browser }) =>
  withEngine(browser, {}, async (page) => {
    const runs = await page.evaluate(async (seed) => {
      const { exercises } = await engine.exercises({ seed });
      const runs = [];
      for (const { name, grid } of exercises)
        runs.push({ name, report: (await engine.validate(grid)).report });
      return runs;
    }, SEED);
    const entries = Array.from({ length: STUDENTS }, (_, student) => [
      `s${student}_${1000 + student}_${9000 + student}_transcript.txt`,
      strToU8(transcriptOf(student, runs)),
    ]);
    const folder = await mkdtemp(join(tmpdir(), "sudoku27-bench-"));
    const zip = join(folder, "submissions.zip");
    try {
      await writeFile(zip, zipSync(Object.fromEntries(entries)));
      await page.setContent("<input type=file>");
      await page.setInputFiles("input", zip);
      const [inPage, inCommand]: [number[], number[]] = [[], []];
      for (let run = 0; run < 5; run++) {
        const { csv, elapsed } = await page.evaluate(async (seed) => {
          const [source = new Blob()] = document.querySelector("input")?.files ?? [];
          const start = performance.now();
          const { csv } = await engine.marks([{ path: "submissions.zip", source }], { seed });
          return { csv, elapsed: performance.now() - start };
        }, SEED);
        checkCsv(csv);
        inPage.push(elapsed);
        const start = performance.now();
        checkCsv(`${execFileSync(CLI, ["marks", zip, "--seed", `${SEED}`], { stdio: "pipe" })}`);
        inCommand.push(performance.now() - start);
      }
      print(`${STUDENTS} transcripts of 42 runs in Chromium, ms`, spread(inPage));
      print("  the first time", `${inPage[0]?.toFixed(0)}`);
      print("  by the command", spread(inCommand));
      print("  Chromium ÷ the command", spread(ratios(inPage, inCommand)));
    } finally {
      await rm(folder, { recursive: true });
    }
  });
