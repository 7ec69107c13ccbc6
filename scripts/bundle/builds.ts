import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Plugin } from "esbuild";
import { classicScript } from "./esbuild.ts";

/** A wasm build and the worker script that runs it. */
export interface Build {
  name: string;
  wasm: Buffer;
  worker: string;
}

const ownRayonStart: Plugin = {
  name: "own-rayon-start",
  setup(bundler) {
    bundler.onResolve({ filter: /workerHelpers\.js$/ }, () => ({
      path: resolve("www/src/engine/threads/rayon-start.ts"),
    }));
  },
};

export function bundleBuilds(): Promise<Build[]> {
  const bundle = async (folder: string, name: string): Promise<Build> => ({
    name,
    wasm: await readFile(`www/src/engine/wasm/${name}/optimized.wasm`),
    worker: await classicScript(`www/src/engine/${folder}/${name}.worker.ts`, {
      plugins: [ownRayonStart],
    }),
  });
  return Promise.all([
    bundle("threads", "shared"),
    bundle("threads", "lab"),
    bundle("threads", "plain"),
    bundle("jobs", "tools"),
    bundle("files", "files"),
  ]);
}
