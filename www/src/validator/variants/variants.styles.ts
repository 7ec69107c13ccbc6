import { css } from "lit";

export const variantStyles = css`
  /* It has room for a fault's words, so that the grid stays under the finger as they come and go. */
  .verdict:has(.ruled) { min-height: 7.3em; }
  .unchecked { display: block; font-weight: 600; }

  .about { display: grid; gap: 0.5em; padding: 0.7em 1em; border: 1px solid var(--_border); border-radius: var(--_radius); background: var(--_surface); overflow-wrap: anywhere; }
  .prose { max-height: calc(30 * 1.45em); overflow-y: auto; white-space: pre-wrap; }
  .inherited p { flex: 1 1 12em; }

  .rules { display: grid; grid-template-columns: minmax(0, 1fr); padding: 0.5em; border-bottom: 1px solid var(--_border); }
  .rules [role="listbox"] { display: block; padding: 0; font-size: 1em; }
  .rules .folded { max-height: 21em; margin-left: 0.8em; overflow-y: auto; font-size: 0.92em; }
  .rules [role="option"] { gap: 0.5em; padding-inline: 0.5em; }
  .rules .words { flex: 1; min-width: 0; overflow-wrap: anywhere; }
  .rules .thread { white-space: nowrap; font-variant-numeric: tabular-nums; }
  .rules .fold { gap: 0.5em; min-height: 2em; padding: 0 0.45em; border-color: transparent; background: none; text-align: start; white-space: normal; }
  .fold .note { margin-left: auto; font-weight: 400; }
  .fold .sign { display: flex; color: var(--_muted); }
  .fold.valid .sign { color: var(--_valid); }
  .fold.invalid .sign { color: var(--_invalid); }
  .fold[aria-expanded="true"] .sign .icon { rotate: none; }

  @container (max-width: 30em) {
    .verdict:has(.ruled) { min-height: 7.1em; }
  }
  @media (pointer: coarse) {
    .rules .fold { min-height: 2.8em; }
  }
  @media print {
    .hero .verdict:has(.ruled) { min-height: 0; }
    .about { order: 1; }
    .prose { max-height: none; }
  }
`;
