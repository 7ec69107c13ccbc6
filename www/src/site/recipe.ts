/** What to generate, and its link. Every version that was released must keep opening: see docs/embedding.md. */

import type { Difficulty, Grid } from "../engine/index.ts";
import { DIFFICULTIES, isClassic } from "../ui/difficulties.ts";
import { type Box, decodeCells, LARGEST_SIZE } from "../ui/grids.ts";
import { type Generable, VARIANTS } from "../ui/variants.ts";
import { boxOf } from "./link.ts";
import { badField, keyOf, type LinkFields, wholeNumber } from "./link-fields.ts";

export const SOLUTIONS = { one: "One", many: "Many", none: "None" };
export const SYMMETRIES = { none: "None", rotational: "Rotational", mirror: "Mirror" };
export const LEVELS = { ...DIFFICULTIES, mixed: "Mixed" };
export const MOST_PUZZLES = 100_000;
export const LARGEST_SEED = 2 ** 32 - 1;

export interface Recipe extends Box {
  count: number;
  solutions: keyof typeof SOLUTIONS;
  symmetry: keyof typeof SYMMETRIES;
  seed?: number;
  /** Without it the puzzles are of any difficulty, and are those that the seed has always given. */
  difficulty?: Difficulty | "mixed";
  variant?: Generable;
}

export function takesDifficulty(recipe: Recipe): boolean {
  return isClassic(recipe) && recipe.solutions === "one" && !recipe.variant;
}

/** The recipe without the choices that do not apply to it. The form keeps those, for when they do again. */
export function applicable(recipe: Recipe): Recipe {
  return {
    ...recipe,
    solutions: recipe.variant ? "one" : recipe.solutions,
    symmetry: recipe.variant === "killer" ? "none" : recipe.symmetry,
    difficulty: takesDifficulty(recipe) ? recipe.difficulty : undefined,
  };
}

export const USUAL: Recipe = {
  count: 12,
  boxRows: 3,
  boxColumns: 3,
  solutions: "one",
  symmetry: "none",
};

export function encodeRecipe({
  count,
  boxRows,
  boxColumns,
  solutions,
  symmetry,
  seed,
  difficulty,
  variant,
}: Recipe & { seed: number }): string {
  // An older site would pass over the variant, and make other puzzles.
  return `#v=${variant ? `2&variant=${variant}` : 1}&count=${count}&box=${boxRows}x${boxColumns}&solutions=${solutions}&symmetry=${symmetry}&seed=${seed}${difficulty ? `&difficulty=${difficulty}` : ""}`;
}

/** Throws if the fragment is damaged: a guess would give other puzzles than the sender's. */
export function decodeRecipe(fields: LinkFields): Recipe {
  const recipe = {
    count: fields.read("count", wholeNumber(1, MOST_PUZZLES)),
    ...fields.read("box", parseBox),
    solutions: fields.read("solutions", keyOf(SOLUTIONS)),
    symmetry: fields.read("symmetry", keyOf(SYMMETRIES)),
    seed: fields.read("seed", parseSeed),
    difficulty: fields.optional("difficulty", keyOf(LEVELS)),
    variant: fields.optional("variant", keyOf(VARIANTS)),
  };
  for (const name of ["solutions", "symmetry", "difficulty"] as const) {
    if (applicable(recipe)[name] !== recipe[name]) throw badField(name);
  }
  return recipe;
}

export const parseSeed = wholeNumber(0, LARGEST_SEED);

export function parseBox(text: string): Box | undefined {
  const box = boxOf(text);
  return box && box.boxRows * box.boxColumns <= LARGEST_SIZE ? box : undefined;
}

/** From a link's `box` and `cells`, if they fit each other. */
export function parseGrid(shape: string, digits: string): Grid | undefined {
  const [box, cells] = [parseBox(shape), decodeCells(digits)];
  if (!box || !cells) return undefined;
  const size = box.boxRows * box.boxColumns;
  return cells.length === size * size ? { size, ...box, cells } : undefined;
}
