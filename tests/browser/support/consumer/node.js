import { createEngine, SudokuError } from "sudoku27";
import * as engineOnly from "sudoku27/engine";

// The engine is left open: the process must end all the same.
const engine = await createEngine();
const { verdict, mode } = await engine.validate(process.argv[2]);
const refusal = await engine.validate("").catch((error) => error);
const oneErrorClass = refusal instanceof SudokuError && refusal instanceof engineOnly.SudokuError;
console.log(JSON.stringify({ verdict, mode, oneErrorClass }));
