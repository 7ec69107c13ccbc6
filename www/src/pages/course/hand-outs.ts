/** The files that the page gives out. */

import { strToU8, type ZipOptions, zipSync } from "fflate";
import { loadWasm } from "#assets";
import type { SiteEngine } from "../../engine/engine.ts";
import type { Exercises, Job, MarksOptions } from "../../engine/index.ts";
import { download } from "../../ui/transfer.ts";

const SCRIPT = "run-tests.sh";
/** Made on Unix, with the mode rwxr-xr-x. */
const EXECUTABLE: ZipOptions = { os: 3, attrs: 0o100755 << 16 };

function saveZip(files: Record<string, [Uint8Array, ZipOptions]>, name: string): void {
  download(new Blob([zipSync(files) as Uint8Array<ArrayBuffer>]), name);
}

function entriesOf(files: Exercises["files"]): Record<string, [Uint8Array, ZipOptions]> {
  return Object.fromEntries(
    files.map(({ path, text }) => [path, [strToU8(text), text.startsWith("#!") ? EXECUTABLE : {}]]),
  );
}

export function saveGrids({ seed, files }: Exercises): void {
  saveZip(entriesOf(files), `SudokuExercises-${seed}.zip`);
}

export function saveScript({ files }: Exercises): void {
  for (const { path, text } of files) if (path === SCRIPT) download(text, SCRIPT);
}

/** A browser has no native command to put in it, so the zip checks with the page's own wasm. */
export async function saveAutograder(
  engine: SiteEngine,
  options: MarksOptions & Required<Job>,
): Promise<void> {
  const [scripts, wasm] = await Promise.all([
    engine.autograder(options),
    loadWasm("tools", options.signal),
  ]);
  saveZip(
    { ...entriesOf(scripts), "sudoku27.wasm": [wasm, {}] },
    `SudokuAutograder-${options.seed}.zip`,
  );
}
