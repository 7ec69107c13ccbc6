import type { BatchOptions } from "../../../engine/index.ts";
import { counted } from "../../../ui/text.ts";

export type Task = BatchOptions["job"];

interface Wording {
  start: string;
  doing: string;
  done(total: number): string;
  csvName: string;
  /** The tasks that the view's head offers next. */
  others: Task[];
}

export const TASKS: Record<Task, Wording> = {
  validate: {
    start: "Check all",
    doing: "Checking puzzles",
    done: (total) => `${counted(total, "puzzle")} checked`,
    csvName: "SudokuResults.csv",
    others: ["solve", "grade"],
  },
  solve: {
    start: "Solve all",
    doing: "Solving puzzles",
    done: (total) => `${counted(total, "puzzle")} through the solver`,
    csvName: "SudokuResults.csv",
    others: ["validate", "grade"],
  },
  grade: {
    start: "Grade all",
    doing: "Grading puzzles",
    done: (total) => `${counted(total, "puzzle")} through the grader`,
    csvName: "SudokuGrades.csv",
    others: ["validate", "solve"],
  },
  verify: {
    start: "Verify solutions",
    doing: "Verifying solutions",
    done: (total) =>
      `${counted(total, "solution")} checked against ${total === 1 ? "its puzzle" : "their puzzles"}`,
    csvName: "SudokuVerifyResults.csv",
    others: ["validate"],
  },
};
