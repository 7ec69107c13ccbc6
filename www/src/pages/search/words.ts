/** The search, in sentences. */

import type { Grid, Searched } from "../../engine/index.ts";
import { cellName, counted } from "../../ui/text.ts";
import type { Level, Moment, StepOf } from "./moment.ts";
import type { Settings } from "./settings.ts";

export const OUTCOMES: Record<Searched["status"], string> = {
  solved: "Solved",
  "no-solution": "No solution",
  "gave-up": "Gave up",
};

export function describeResult({ status, assignments, backtracks }: Searched): string {
  const work = `${counted(assignments, "assignment")} and ${counted(backtracks, "backtrack")}`;
  const endings = {
    solved: "",
    "no-solution": " Every possibility ends in a contradiction.",
    "gave-up": " The budget ran out, so the puzzle may still have a solution.",
  };
  return `${OUTCOMES[status]}, after ${work}.${endings[status]}`;
}

export function describeStep(
  { step, level }: Moment,
  { size, cells }: Grid,
  settings: Settings,
): string {
  const name = "cell" in step ? cellName(step.cell, size) : "";
  switch (step.kind) {
    case "start":
      return settings.inference === "ac3"
        ? "Start. AC-3 runs on the givens before any cell is chosen."
        : "Start. Each empty cell shows the values that it may take.";
    case "choose":
      return `Choose ${name}.`;
    case "assign":
      return `Assign ${name} = ${step.value}.`;
    case "revise": {
      const other = cellName(step.against, size);
      const values = step.removed.join(", ");
      return settings.inference === "ac3"
        ? `Revise ${name} → ${other}: remove ${values} from ${name}, since ${other} has no other value.`
        : `Remove ${values} from ${name}, since ${other} holds it.`;
    }
    case "dead-end":
      if (cells[step.cell]) return `Dead end: the given in ${name} breaks a rule.`;
      return `Dead end: ${name} has no value left.`;
    case "undo": {
      const isLast = level && level.failed.length >= level.choice.values.length;
      return `Backtrack: take back ${name} = ${step.value}.${isLast ? " That was its last value." : ""}`;
    }
    case "solved":
      return "Every cell has a value.";
  }
}

export function whyThisCell(
  choice: StepOf<"choose">,
  size: number,
  { mrv, degree }: Settings,
): string {
  const name = cellName(choice.cell, size);
  const values = counted(choice.remaining, "value");
  const neighbours = counted(choice.degree, "unassigned neighbour");
  const tie = `MRV leaves ${choice.tied} cells tied at ${values}.`;
  if (mrv && choice.tied <= 1) return `MRV: ${name} has ${values} left, fewer than any other cell.`;
  if (choice.by === "degree") {
    return mrv
      ? `${tie} Degree picks ${name}: it has ${neighbours}, more than the rest.`
      : `Degree: ${name} has ${neighbours}, more than any other cell.`;
  }
  if (mrv && degree)
    return `${tie} The highest degree, ${choice.degree}, is shared too, so reading order picks ${name}.`;
  if (mrv) return `${tie} Of those, ${name} is first in reading order.`;
  if (degree)
    return `Degree: ${name} is the first in reading order with ${neighbours}, and no cell has more.`;
  return `${name} is the first empty cell in reading order.`;
}

export function whyThisValue({ choice: { values, rulesOut }, failed }: Level): string {
  const value = values[failed.length];
  if (values.length === 0) return "There is none to try: its neighbours hold every value.";
  if (value === undefined) return `Each of its values has failed: ${values.join(", ")}.`;
  if (values.length === 1) return `${value} is its only value.`;
  const past = failed.length ? `${failed.map((branch) => branch.value).join(", ")} failed. ` : "";
  if (!rulesOut) return `${past}${value} is the smallest untried of ${values.join(", ")}.`;
  const costs = values.map((each, place) => `${each} rules out ${rulesOut[place]}`).join(", ");
  const isTie = rulesOut[failed.length] === rulesOut[failed.length + 1];
  return `${past}LCV counts the neighbours' values: ${costs}. So ${value} is ${past ? "next" : "first"}${isTie ? ", as the smallest in a tie" : ""}.`;
}
