import { examples } from "../elements/examples.ts";
import "../elements/index.ts";
import { carriesFiles } from "../elements/transfer.ts";

const validator = document.querySelector("sudoku-validator");
if (!validator) throw new Error("The page has no <sudoku-validator>.");

validator.value = examples.valid;

// The whole page takes a puzzle, so a paste needs no focus and a drop that misses the element does not leave the page.
document.addEventListener("paste", (event) => {
  if (event.target !== validator) validator.load(event.clipboardData);
});
document.addEventListener("dragover", (event) => {
  if (carriesFiles(event)) event.preventDefault();
});
document.addEventListener("drop", (event) => {
  if (event.defaultPrevented || !carriesFiles(event)) return;
  event.preventDefault();
  validator.load(event.dataTransfer);
});
