import { createEngine, type Verdict } from "sudoku27";

const element = document.querySelector("sudoku-validator");
export const text: string | undefined = element?.value;
export const verdict: Verdict = (await (await createEngine()).validate(text ?? "")).verdict;

element?.addEventListener("sudoku-result", ({ detail }) => {
  detail.regions[0]?.threadId satisfies string | undefined;
  // @ts-expect-error A verdict is not a number.
  detail.verdict satisfies number;
});
document.addEventListener("sudoku-error", ({ detail }) => {
  detail.code satisfies string;
  // @ts-expect-error A line is not a string.
  detail.line satisfies string;
});
// @ts-expect-error There is no plan of 5 threads.
document.createElement("sudoku-validator").threads = 5;
