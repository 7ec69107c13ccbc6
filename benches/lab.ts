/** How often each fault of the race lab strikes at its default delay, and that no cure does. */

import { spawnSync } from "node:child_process";
import { launchFirefox } from "../scripts/firefox.ts";
import type { Fault, Lab, LabOptions } from "../www/src/engine/index.ts";
import { CLI, print, type Suite, withEngine } from "./harness.ts";

const FAULTS: Fault[] = ["no-join", "no-lock", "lost-update", "shared-argument", "deadlock"];
const TALLIES = 5;
const CURED_RUNS = 1000;

async function measure(where: string, run: (options: LabOptions) => Promise<Lab>): Promise<void> {
  for (const fault of FAULTS) {
    const tallies: number[] = [];
    while (tallies.length < TALLIES) tallies.push((await run({ fault, runs: 100 })).wrong);
    const undelayed = await run({ fault, runs: 100, delay: 0 });
    const cured = await run({ fault, runs: CURED_RUNS, fixed: true });
    if (cured.wrong > 0) throw new Error(`The cure of ${fault} went wrong in ${where}`);
    const range = `${Math.min(...tallies)} to ${Math.max(...tallies)} of 100`;
    print(
      `${fault}, ${where}`,
      `${range}; ${undelayed.wrong} with no delay; cured, 0 of ${cured.runs}`,
    );
  }
}

export const lab: Suite = async ({ browser }) => {
  await measure("the command", async ({ fault, runs, delay, fixed }) => {
    const flags = [
      ...(delay === undefined ? [] : [`--delay=${delay}`]),
      ...(fixed ? ["--fixed"] : []),
    ];
    return JSON.parse(
      `${spawnSync(CLI, ["lab", "--json", `--fault=${fault}`, `--runs=${runs}`, ...flags]).stdout}`,
    );
  });
  await withEngine(browser, {}, async (page) => {
    await measure("Chromium", (options) =>
      page.evaluate((options) => engine.lab(options), options),
    );
    const [url, firefox] = [page.url(), await launchFirefox()];
    try {
      const tab = await firefox.newPage();
      await tab.goto(url);
      await tab.evaluate(
        `import("./sudoku27.js").then(async (it) => { self.engine = await it.createEngine(); })`,
      );
      await measure("Firefox", (options) =>
        tab.evaluate((options) => engine.lab(options), options),
      );
    } finally {
      await firefox.close();
    }
  });
};
