/** The worker script of message-passing mode. */

import { expose } from "comlink";
import {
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

expose(
  takeRole({ checkShare, decode, format, initSync, LabParent, labWork, parse, Round, setThreadId }),
);
