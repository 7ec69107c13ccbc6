import { css } from "lit";

export const runStyles = css`
  :host { font-size: 1em; }
  .run { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.7em 1.5em; padding: 0.8em; }
  .summary { font-size: 1.1em; font-weight: 600; }
  .right { color: var(--_valid); }
  .steps { display: grid; align-content: start; gap: 0.3em; }
  .buttons { display: flex; gap: 0.5em; }
  .buttons button { flex: auto; justify-content: center; }
  input[type="range"] { width: 100%; height: 2em; margin: 0; }
  /* Room for the longest, so that stepping does not move the picture. */
  .event { min-height: 5.8em; }
  .cycle { max-width: 24em; }

  .texts { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1em; margin-top: 1em; }
  .texts .panel + .panel { margin: 0; }
  pre { position: relative; height: 22em; padding: 0.8em 1em; overflow: auto; font: 0.9em / 1.4 var(--_mono); tab-size: 4; }
  pre > * { display: block; width: max-content; min-width: 100%; counter-increment: line; }
  pre > ::before { content: counter(line); display: inline-block; width: 2ch; margin-right: 1em; color: var(--_muted); text-align: right; }
  mark { background: var(--_invalid-tint); color: inherit; font-weight: 700; }
  .checked { display: grid; gap: 0.7em; padding: 0.8em 1em; overflow-wrap: anywhere; }
  code { padding: 0.1em 0.35em; border-radius: 0.3em; background: var(--_background); font-family: var(--_mono); }

  @container (min-width: 52em) {
    .run { grid-template: auto auto 1fr auto / minmax(0, 1fr) 21em; row-gap: 0; }
    .run > * { grid-column: 2; }
    .run > :is(.summary, .cycle) { margin-bottom: 0.8em; }
    .run > .steps { grid-row: 3; }
    .run > .clock { grid-row: 4; }
    .run > .lanes { grid-area: 1 / 1 / -1; }
    .event { font-size: 1.2em; }
    .texts { grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); }
  }

  /* No colour is mixed here, since a downloaded picture must open in any editor. */
  .picture { display: block; width: 100%; fill: none; }
  .lanes .picture { cursor: pointer; -webkit-tap-highlight-color: transparent; }
  .picture text { fill: var(--_muted); font-size: 13px; }
  .picture :is(.focus, .value) { fill: var(--_text); font-weight: 700; }
  .picture .caption { fill: var(--_text); font-size: 16px; }
  .halo { stroke: var(--_surface); stroke-width: 4; }
  .ground { fill: var(--_surface); }
  .rule { stroke: var(--_border); stroke-width: 0.7; }
  .life { fill: var(--_muted); opacity: 0.25; }
  .hold { fill: var(--_accent); }
  .hold.second { fill: var(--_valid); }
  .wait { stroke: var(--_text); stroke-width: 3; stroke-dasharray: 3 3; }
  .read { fill: var(--_surface); stroke: var(--_text); stroke-width: 2; }
  .write, .print, .join { fill: var(--_text); }
  .deadlock, .wrong { fill: var(--_invalid); }
  .wrong:is(.read, .wait) { stroke: var(--_invalid); }
  .later { opacity: 0.3; }
  .now { stroke: var(--_accent); }
  .tie { stroke: var(--_invalid); stroke-width: 1.3; }
  .ring { stroke: var(--_accent); stroke-width: 3; }
  .node { stroke: var(--_text); stroke-width: 1.5; }
  .arrow { stroke: var(--_invalid); stroke-width: 2; }
`;
