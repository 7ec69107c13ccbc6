/** The lab's link. Every version that was released must keep opening: see docs/lab.md. */

import type { Fault } from "../../engine/index.ts";
import { fragmentOf, keyOf, LinkFields, oneOf, wholeNumber } from "../../site/link-fields.ts";
import { FAULTS } from "./faults.ts";

export interface Setting {
  fault: Fault;
  fixed: boolean;
  /** In microseconds. Without it, the fault's default. */
  delay?: number;
}

const LONGEST_DELAY = 100_000;

/** The fault comes last, so that a link which is cut short never passes for another. */
export function encodeSetting({ fault, fixed, delay }: Setting): string {
  return fragmentOf({ delay, fixed: Number(fixed), fault });
}

export function decodeSetting(hash: string): Setting {
  const fields = new LinkFields(hash);
  return {
    fault: fields.read("fault", keyOf(FAULTS)),
    fixed: fields.optional("fixed", oneOf([0, 1])) === 1,
    delay: fields.optional("delay", wholeNumber(0, LONGEST_DELAY)),
  };
}
