import type { Engine, MagicGeneration, MagicOptions, MagicResult } from "../types.ts";
import { randomSeed } from "./seed.ts";
import type { Workshop } from "./workshop.ts";

export async function generateMagic(
  workshop: Workshop,
  options?: Parameters<Engine["generateMagic"]>[0],
): ReturnType<Engine["generateMagic"]> {
  const seed = options?.seed ?? randomSeed();
  return { seed, cells: await workshop.runner()("generateMagic", { order: options?.order, seed }) };
}

export async function solveMagic(
  workshop: Workshop,
  cells: number[] | string,
  { signal, onProgress, onGeneration, ...given }: MagicOptions = {},
): Promise<MagicResult> {
  const run = workshop.runner(signal, (progress, generations) => {
    for (const generation of generations) {
      signal?.throwIfAborted();
      onGeneration?.(generation as MagicGeneration);
    }
    onProgress?.(progress);
  });
  const options = { ...given, seed: given.seed ?? randomSeed() };
  const result = await run("solveMagic", cells, options, Boolean(onGeneration));
  onProgress?.(1);
  return result as MagicResult;
}
