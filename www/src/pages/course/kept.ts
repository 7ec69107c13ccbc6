/** What the page keeps over a reload. Every version that was released must keep opening. */

import { createStore, del, get, set } from "idb-keyval";
import type { MarksOptions } from "../../engine/index.ts";
import type { Handed } from "../../engine/wasm/tools/sudoku27.js";

export type StudentRule = NonNullable<MarksOptions["student"]>;

export interface KeptClass {
  files: Handed[];
  rule: StudentRule;
  seed?: number;
  threads: 11 | 27;
}

export interface KeptOutput {
  output: string;
  puzzle: string;
  fileName: string;
}

/** Sites in other folders of the same origin keep their own. */
const KEY = `sudoku27 course ${location.pathname.replace(/[^/]*$/, "")}`;
const FILES_KEY = `${KEY} files`;
const store = () => createStore("sudoku27-course", "kept");

/** False where the browser keeps nothing, or has no room. */
async function attempt(keep: () => unknown): Promise<boolean> {
  try {
    await keep();
    return true;
  } catch {
    return false;
  }
}

export async function keptClass(): Promise<KeptClass | undefined> {
  let kept: KeptClass | undefined;
  await attempt(async () => {
    const [settings, files] = await Promise.all([get(KEY, store()), get(FILES_KEY, store())]);
    if (settings?.version === 1 && files) kept = { ...settings, files };
  });
  return kept;
}

/** A class is large, so its files are kept apart from the settings that change. */
export function keepClassFiles(files: Handed[] | undefined): Promise<boolean> {
  return attempt(async () => {
    // If there is no room for this class, the last one must not come back in its place.
    await del(FILES_KEY, store());
    if (files) await set(FILES_KEY, files, store());
  });
}

export function keepClassSettings(settings: Omit<KeptClass, "files">): Promise<boolean> {
  return attempt(() => set(KEY, { version: 1, ...settings }, store()));
}

/** Each tab has its own output. */
export function keptOutput(): KeptOutput | undefined {
  let kept: KeptOutput | undefined;
  void attempt(() => {
    const stored = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    if (stored?.version === 1) kept = stored;
  });
  return kept;
}

export function keepOutput(work: KeptOutput): Promise<boolean> {
  return attempt(() => {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify({ version: 1, ...work }));
  });
}
