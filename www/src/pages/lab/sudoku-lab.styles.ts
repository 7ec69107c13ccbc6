import { css } from "lit";

export const labStyles = css`
  /* The text grows with the screen, for the back of a room. */
  :host { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.8em; font-size: max(0.9375rem, min(1.25vw, 2.4vh)); }
  .spoken, .choice .field > span { position: absolute; width: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
  .right { color: var(--_valid); }

  .choice { display: grid; gap: 0.5em; font-size: 1.05em; }
  .choice .field { justify-self: start; }
  .choice label { flex: auto; }
  .bench { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.8em; }
  .bench .panel { margin: 0; }

  .sides { display: grid; flex: 1; grid-template-columns: minmax(0, 1fr); gap: 0.5em; padding: 0.6em; }
  .side { --_side: var(--_invalid); padding: 0.4em 0; border: 2px solid var(--_border); border-radius: calc(var(--_radius) * 0.66); }
  .side.cure { --_side: var(--_valid); }
  .side.runs-now { border-color: var(--_side); }
  h2 { padding: 0 0.6em 0.3em; color: var(--_side); }
  h2 small { float: right; font-size: inherit; font-weight: 400; }
  pre { font: 0.93em / 1.55 var(--_mono); white-space: pre-wrap; }
  pre > * { display: block; padding: 0 0.6em 0 2.6em; text-indent: -2em; }
  .remark { color: var(--_muted); }
  mark { background: color-mix(in srgb, var(--_side) 16%, var(--_surface)); color: inherit; font-weight: 700; }

  .switch { display: flex; align-items: center; justify-content: center; gap: 0.3em 0.6em; min-height: 2.6em; font-weight: 600; cursor: pointer; }
  .switch input { width: 3em; height: 1.7em; margin: 0; border-radius: 1em; appearance: none; font: inherit; cursor: inherit;
    background: radial-gradient(circle closest-side, var(--_surface) 75%, transparent 80%) 0 / 1.7em 100% no-repeat var(--_muted); }
  .switch :checked { background-color: var(--_valid); background-position: 100%; }
  @media (forced-colors: active) {
    .switch input { appearance: auto; }
  }

  .foot { display: flex; flex-wrap: wrap; justify-content: end; gap: 0.5em; padding: 0 0.6em 0.6em; }
  .copier { order: -1; }
  .embed { flex-basis: 100%; }

  .message { display: grid; justify-items: start; gap: 0.8em; }
  .controls { display: grid; flex: 1; grid-template-columns: minmax(0, 1fr); gap: 0.5em; padding: 0.6em 0.8em; }
  .delay { display: flex; align-items: center; gap: 0.6em; }
  .delay span { min-width: 7.6em; white-space: nowrap; }
  .delay input { flex: 1; min-width: 0; height: 2.2em; }
  .buttons { display: flex; flex-wrap: wrap; gap: 0.4em; }
  .buttons button { flex: auto; justify-content: center; padding: 0 0.5em; }
  .buttons .primary { min-width: 8.4em; }
  .tally { display: flex; flex-wrap: wrap; align-items: center; align-content: center; gap: 0 0.8em; min-height: 3.4em; }
  .tally b { font-size: min(1.45em, 5.5vw); line-height: 1.3; }

  figure { margin: 0; }
  .chart { display: flex; margin: 0 0 0.2em; padding: 0; list-style: none; font-size: min(0.85em, 2.9vw); text-align: center; }
  .chart li { position: relative; flex: 1; min-width: 0; padding-top: 1.5em; border-radius: 0.4em; }
  .chart .chosen { background: var(--_accent-tint); font-weight: 700; }
  .column { position: relative; height: max(6.5em, 5rem); border-bottom: 1px solid var(--_muted); }
  .bar { background: var(--_invalid); }
  .cured { background: var(--_valid); }
  .column .bar { position: absolute; inset: auto 22% 0; }
  .bar span { position: absolute; inset: auto -1em 100%; padding-bottom: 0.1em; }
  .column .cured { position: absolute; inset-inline: 6%; height: 0.35em; margin-bottom: -0.2em; }
  .keys { white-space: nowrap; }
  .key { display: inline-block; width: 0.8em; height: 0.8em; }
  .key.cured { height: 0.3em; vertical-align: middle; }

  @container (min-width: 42em) {
    .sides { grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr); }
    .switch { flex-direction: column; }
  }
  @container (min-width: 68em) {
    .choice { display: flex; align-items: center; gap: 1em; }
    .choice .field { flex: none; }
    .bench { grid-template-columns: minmax(0, 1fr) 25.5em; }
  }
`;
