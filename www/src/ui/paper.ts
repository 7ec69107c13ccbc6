/** What all that is printed shares. */

import { css } from "lit";

/** The boards inside an `.inked` are black on white, with lines that a photocopy keeps. */
export const inkStyles = css`
  .inked .board { --_text: #000; --_muted: #444; --_surface: #fff; --_border: #8c8c8c; --_box-line: #000; }
  .inked .board-cell-lines { stroke-width: 3; }
  .inked :is(.board-box-lines, .board-edge) { stroke-width: 8; }
`;

/** Tells when printing starts and ends. What `onChange` draws must be there as it returns. */
export function watchPrinting(onChange: (isPrinting: boolean) => void): void {
  addEventListener("beforeprint", () => onChange(true));
  addEventListener("afterprint", () => onChange(false));
}
