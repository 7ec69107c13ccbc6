import { SudokuError } from "sudoku27";
import { createEngine } from "sudoku27/engine";

/** Validates through the element, and has the other entry refuse an empty text. */
window.check = async (text) => {
  const element = document.querySelector("sudoku-validator");
  const { verdict, mode, regions } = await new Promise((resolve, reject) => {
    element.addEventListener("sudoku-result", ({ detail }) => resolve(detail));
    element.addEventListener("sudoku-error", ({ detail }) => reject(detail));
    element.value = text;
  });
  const engine = await createEngine({ mode: "single-thread" });
  const refusal = await engine.validate("").catch((error) => error);
  const ids = new Set(regions.map((region) => region.threadId)).size;
  return { verdict, mode, ids, oneErrorClass: refusal instanceof SudokuError };
};
