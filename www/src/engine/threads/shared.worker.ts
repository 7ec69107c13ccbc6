/** The worker script of shared-memory mode. */

import {
  decode,
  format,
  initSync,
  initThreadPool,
  parse,
  setThreadId,
  stopPool,
  validate,
  wbg_rayon_start_worker,
} from "../wasm/shared/sudoku27.js";
import { createService } from "./service.ts";
import { takeRole } from "./shared-roles.ts";

takeRole(
  { initSync, initThreadPool, setThreadId, stopPool, wbg_rayon_start_worker },
  createService({ decode, parse, format, validate }),
);
