import { createHash } from "node:crypto";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

export type Content = string | Uint8Array;

/** A folder in memory, by relative path. */
export type Files = Map<string, Content>;

export function hashOf(...contents: Content[]): string {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 10);
}

/** Replaces a folder in one step, so that a server never sees half of it. */
export async function writeFolder(folder: string, files: Files): Promise<void> {
  const [fresh, stale] = [`${folder}.${process.pid}.new`, `${folder}.${process.pid}.old`];
  for (const [path, content] of files) {
    await mkdir(dirname(join(fresh, path)), { recursive: true });
    await writeFile(join(fresh, path), content);
  }
  await mkdir(folder, { recursive: true });
  await rename(folder, stale);
  await rename(fresh, folder);
  await rm(stale, { recursive: true });
}
