import { css } from "lit";
import { inkStyles } from "../../ui/paper.ts";

export const sheetStyles = css`
  ${inkStyles}
  /* In print a vh is of the paper, inside its margins. Where it is not, the other length fits Letter. */
  .sheet {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 3mm;
    height: min(98vh, 250mm);
    contain: strict;
    break-inside: avoid;
    color: #000;
    font-size: 10pt;
  }
  .sheet + .sheet { break-before: page; }
  .sheet .board { margin: 0; }
  .sheet .board [data-digit="entry"] { color: inherit; font-style: normal; font-weight: 400; }
  .sheet header { display: flex; align-items: baseline; }
  .sheet h2 { font-size: 14pt; }
  .printed-rules { font-size: 8.5pt; line-height: 1.25; overflow-wrap: anywhere; }
  .printed-rules p + p { margin-top: 1mm; }
  .sheet footer { color: #444; font-size: 7.5pt; line-height: 1.3; overflow-wrap: anywhere; }

  .places {
    display: grid;
    grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
    gap: 4mm 7mm;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  [data-count="1"] { --rows: 1; --columns: 1; }
  [data-count="2"] { --rows: 2; --columns: 1; }
  [data-count="4"] { --rows: 2; --columns: 2; }
  [data-count="6"] { --rows: 3; --columns: 2; }
  [data-count="12"] { --rows: 4; --columns: 3; }
  @media (orientation: landscape) {
    [data-count="2"] { --rows: 1; --columns: 2; }
    [data-count="6"] { --rows: 2; --columns: 3; }
    [data-count="12"] { --rows: 3; --columns: 4; }
  }
  .places > * { container-type: size; display: grid; place-items: center; }
  figure { width: min(100cqw, 100cqh - 6mm); margin: 0; }
  figcaption { display: flex; justify-content: space-between; gap: 2mm; height: 6mm; line-height: 6mm; white-space: nowrap; }
  .no-answer { display: grid; place-items: center; aspect-ratio: 1; padding: 4mm; border: 1px dashed #444; text-align: center; }
`;
