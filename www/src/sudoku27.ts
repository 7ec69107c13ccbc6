/** The public module: the API, and the definition of `<sudoku-validator>`. */

import "./elements/index.ts";

export * from "./engine/index.ts";
