/** The worker script of shared-memory mode, once the race lab has been asked for. */

import * as wasm from "../wasm/lab/sudoku27.js";
import { createService } from "./service.ts";
import { takeRole } from "./shared-roles.ts";

takeRole(wasm, createService(wasm));
