/** Makes a recipe's puzzles. */

import type { Difficulty, Engine, Generated, Grid, Job } from "../../engine/index.ts";
import { applicable, type Recipe } from "../../site/recipe.ts";
import { counted } from "../../ui/text.ts";
import type { PuzzleSet } from "./puzzle-set.ts";

/** A mixed set goes round these. Stored links depend on the order. */
const MIX: Difficulty[] = ["easy", "medium", "hard", "diabolical"];

const SOLUTIONS_IN_WORDS = { one: "one solution", many: "many solutions", none: "no solution" };

export async function make(engine: Engine, asked: Recipe, job: Required<Job>): Promise<PuzzleSet> {
  const recipe = applicable(asked);
  const { difficulty, ...settings } = recipe;
  const made =
    difficulty === "mixed"
      ? await generateMixed(engine, settings, job)
      : await engine.generate({ ...settings, ...(difficulty && { difficulty }), ...job });
  return describe(recipe, made);
}

/** The difficulty that a recipe asked for, for one of its puzzles. */
export function difficultyIn({ difficulty }: Recipe, index: number): Difficulty | undefined {
  return difficulty === "mixed" ? MIX[index % MIX.length] : difficulty;
}

async function generateMixed(
  engine: Engine,
  settings: Omit<Recipe, "difficulty">,
  { signal, onProgress }: Required<Job>,
): Promise<Generated> {
  const parts: Generated[] = [];
  for (const [turn, difficulty] of MIX.slice(0, settings.count).entries()) {
    parts.push(
      await engine.generate({
        ...settings,
        difficulty,
        count: Math.ceil((settings.count - turn) / MIX.length),
        seed: parts[0]?.seed ?? settings.seed,
        signal,
        onProgress: (fraction) => onProgress((turn + fraction) / MIX.length),
      }),
    );
  }
  const puzzles = Array.from(
    { length: settings.count },
    (_, index) => parts[index % MIX.length]?.puzzles[Math.floor(index / MIX.length)] as Grid,
  );
  return { ...(parts[0] as Generated), minimal: parts.every(({ minimal }) => minimal), puzzles };
}

function describe(recipe: Recipe, { puzzles, seed, minimal }: Generated): PuzzleSet {
  const { boxRows, boxColumns, solutions, symmetry, difficulty, variant } = recipe;
  const size = boxRows * boxColumns;
  const hasGivens = variant !== "killer";
  const facts = [
    `${size}×${size}`,
    variant,
    boxRows !== boxColumns && variant !== "jigsaw" && `${boxRows}×${boxColumns} boxes`,
    difficulty && (difficulty === "mixed" ? "mixed difficulties" : difficulty),
    symmetry !== "none" && `${symmetry} symmetry`,
    solutions === "one" &&
      hasGivens &&
      minimal &&
      (symmetry === "none" ? "minimal" : "minimal for it"),
    `seed ${seed}`,
  ];
  const caveats = [
    solutions === "one" &&
      hasGivens &&
      !minimal &&
      !difficulty &&
      "Each has one solution, but may not be minimal: at this size, some givens might be spare.",
  ];
  return {
    puzzles,
    recipe: { ...recipe, seed },
    title: `${counted(puzzles.length, "puzzle")} with ${SOLUTIONS_IN_WORDS[solutions]}`,
    facts: facts.filter((fact) => typeof fact === "string"),
    caveats: caveats.filter((caveat) => typeof caveat === "string"),
    fileName: `SudokuPuzzles-${seed}`,
  };
}
