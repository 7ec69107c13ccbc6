import type { Difficulty, Grid } from "../engine/index.ts";

/** From the easiest, each with its name for users. */
export const DIFFICULTIES: Record<Difficulty, string> = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  diabolical: "Diabolical",
};

/** Only a classic 9×9 has a difficulty. */
export function isClassic({ boxRows, boxColumns }: Pick<Grid, "boxRows" | "boxColumns">): boolean {
  return boxRows === 3 && boxColumns === 3;
}
