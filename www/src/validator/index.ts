import { ports, type ValidatorPort } from "./port.ts";
import { SudokuValidator } from "./sudoku-validator.ts";

export { SudokuValidator };

declare global {
  interface HTMLElementTagNameMap {
    "sudoku-validator": SudokuValidator;
  }
}

// A course page may include the script once for each puzzle, and Node has no registry at all.
if (globalThis.customElements && !customElements.get("sudoku-validator")) {
  customElements.define("sudoku-validator", SudokuValidator);
}

export { type Entered, enteredOf, isEntered } from "./entered.ts";
export { examples } from "./examples.ts";
export type { Finding } from "./mistakes.ts";
export { holdsMany, type Outcome } from "./outcome.ts";
export { PANELS, type Panel, panelsOf } from "./panels.ts";
export type { Addition, Setup, ValidatorPort } from "./port.ts";
export type { OpenRow } from "./row.ts";
export {
  isReadable,
  type SavedWork,
  storable,
  storeAt,
  versioned,
  type WorkStore,
  worksIn,
} from "./store.ts";

/** The only way for the site's pages to reach further than the element's public names. */
export function portOf(element: Element | null): ValidatorPort {
  const port = element && ports.get(element);
  if (!port) throw new Error("The page has no <sudoku-validator>.");
  return port;
}
