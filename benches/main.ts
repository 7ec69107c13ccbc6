/** `./build.sh bench [DIR]`. BENCH=name,name runs only those suites. */

import { cpus } from "node:os";
import { resolve } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/chromium.ts";
import { batch } from "./batch.ts";
import { generate } from "./generate.ts";
import { size16, size25, size36, sparse } from "./hard.ts";
import type { Suite } from "./harness.ts";
import { hints } from "./hints.ts";
import { lab } from "./lab.ts";
import { marks } from "./marks.ts";
import { slowProcessor } from "./slow-processor.ts";
import { cores, native, solve } from "./solve.ts";
import { hosts, startup } from "./startup.ts";
import { threads } from "./threads.ts";
import { validate } from "./validate.ts";
import { variants } from "./variants.ts";

const SUITES: Record<string, Suite> = {
  threads,
  startup,
  hosts,
  "slow-processor": slowProcessor,
  batch,
  marks,
  lab,
  solve,
  native,
  generate,
  hints,
  variants,
  validate,
  cores,
  sparse,
  "16x16": size16,
  "25x25": size25,
  "36x36": size36,
};

const chosen = process.env.BENCH?.split(",") ?? Object.keys(SUITES);
const sets = process.argv[2] && resolve(process.env.CALLED_FROM ?? ".", process.argv[2]);
const browser = await chromium.launch(chromiumOptions());
try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}`);
  console.log("Each figure is a median, with the quartiles in brackets.");
  for (const name of chosen) {
    const suite = SUITES[name];
    if (!suite) throw new Error(`No suite "${name}". Choose from: ${Object.keys(SUITES)}`);
    console.log(`\n${name}`);
    await suite({ browser, sets });
  }
} finally {
  await browser.close();
}
