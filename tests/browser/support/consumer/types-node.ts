import { createEngine, type Grid } from "sudoku27/engine";

const engine = await createEngine({ mode: "single-thread" });
export const grid: Grid = (await engine.validate(Buffer.from(""))).grid;
// @ts-expect-error A cell is not a string.
grid.cells satisfies string[];
