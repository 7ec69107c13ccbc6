/** Gives an unfinished grid its solver and its grader, which are loaded only then. */

import type { ValidatorPort } from "../../validator/index.ts";

export function solveUnfinished(validator: ValidatorPort): void {
  const load = async (): Promise<void> => {
    try {
      const [{ Solver }, { Grader }] = await Promise.all([
        import("./solve/solver.ts"),
        import("./grade/grader.ts"),
      ]);
      const solver = new Solver(validator);
      validator.extend(solver);
      validator.extend(new Grader(validator, () => solver.isUnsettled));
    } catch {
      const belowGrid = "The solver could not be loaded. Check the network, and reload the page.";
      validator.extend({ addition: () => ({ belowGrid }) });
    }
  };
  const remove = validator.extend({
    updated(): void {
      const { outcome } = validator.state;
      if (validator.element.exercise) return;
      if (outcome.state !== "checked" || !outcome.validation.grid.cells.includes(0)) return;
      remove();
      void load();
    },
  });
}
