import { css } from "lit";

export const graderStyles = css`
  .grade { position: relative; padding: 0 1em; border: 1px solid var(--_border); border-radius: var(--_radius); background: var(--_surface); }
  .grade summary, .grade > a { padding-block: 0.7em; }
  .grade summary { cursor: pointer; }
  .ungraded p { margin-right: 5em; padding-block: 0.7em; font-size: 1em; }
  .facts > summary { margin-right: 5em; }
  .grade > a { position: absolute; top: 0; right: 0; padding-inline: 1em; color: var(--_accent); font-weight: 500; }
  .grade dl { display: grid; grid-template-columns: auto minmax(0, 1fr); align-items: baseline; gap: 0.3em 1em; margin: 0; }
  .grade dt { color: var(--_muted); }
  .grade dd { margin: 0; }
  .grade [aria-pressed="true"] { border-color: var(--_accent); background: var(--_accent-tint); }
  .grade ol { max-height: 22em; margin: 0 0 0.8em; padding: 0 0.5em 0 2.6em; overflow: auto; overflow-wrap: anywhere; }
  .grade li + li { margin-top: 0.5em; }
  .grade .problem { display: grid; justify-items: start; gap: 0.5em; padding: 0.7em 0; }

  @media (pointer: coarse) {
    .grade summary, .grade > a, .ungraded p { padding-block: 0.85em; }
  }
  @media print {
    .grade > a, .grade .path, .ungraded { display: none; }
    .grade summary { display: block; padding-top: 0; }
  }
`;
