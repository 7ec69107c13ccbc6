/** The worker script of message-passing mode. */

import {
  checkRegion,
  checkShare,
  decode,
  format,
  initSync,
  LabParent,
  labWork,
  parse,
  Round,
  setThreadId,
} from "../wasm/plain/sudoku27.js";
import { takeRole } from "./plain-roles.ts";

takeRole({
  checkRegion,
  checkShare,
  decode,
  format,
  initSync,
  LabParent,
  labWork,
  parse,
  Round,
  setThreadId,
});
