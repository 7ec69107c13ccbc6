import type { Grid } from "../../engine/index.ts";
import type { Recipe } from "../../site/recipe.ts";

/** The puzzles on show: those that a recipe made, or the user's own. */
export interface PuzzleSet {
  puzzles: Grid[];
  /** Absent for the user's own. */
  recipe?: Recipe & { seed: number };
  /** For the user's own: where each was read, such as "set.txt, line 3". */
  places?: string[];
  title: string;
  /** A few words each. For a recipe, they are all of its settings. */
  facts: string[];
  caveats: string[];
  /** What a download's name starts with. */
  fileName: string;
}

export function nameOf(index: number): string {
  return `Puzzle ${(index + 1).toLocaleString("en")}`;
}

/** The setter's title and name, or nothing. */
export function creditOf({ about: { title, author } = {} }: Grid): string {
  return [title && `“${title}”`, author && `by ${author}`].filter(Boolean).join(" ");
}
