import { css } from "lit";
import { lightColours } from "../../../ui/theme.ts";

export const batchStyles = css`
  :host { margin-bottom: 1.25rem; }
  .panel { font-variant-numeric: tabular-nums; }
  .title { display: flex; flex: 1 1 18em; flex-wrap: wrap; align-items: baseline; gap: 0 0.8em; min-width: 0; overflow-wrap: anywhere; }
  h2 { margin: 0; font-size: 1.15em; }
  .progress { flex: none; padding: 1em; }

  .result { display: inline-flex; align-items: center; gap: 0.35em; vertical-align: top; }
  .good { color: var(--_valid); }
  .bad { color: var(--_invalid); }

  .pairs { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5em 1em; padding: 0.7em 0.7em 0.7em 1em; border-bottom: 1px solid var(--_border); background: var(--_accent-tint); }
  .pairs p { flex: 1 1 20em; }
  .pairs b { font-weight: 600; }
  .skipped { padding: 0 1.1em 0.7em; overflow-wrap: anywhere; }
  .skipped summary { width: fit-content; cursor: pointer; }
  .skipped p { margin-top: 0.3em; }

  .filters { display: grid; grid-template-columns: repeat(auto-fit, minmax(8.8em, 1fr)); gap: 0.5em; padding: 0.7em; }
  .filters label { position: relative; }
  .filters input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer; }
  .tile { display: grid; padding: 0.35em 0.7em; border: 1px solid var(--_border); border-radius: calc(var(--_radius) * 0.66); }
  .tile b { font-size: 1.2em; font-weight: 600; }
  :hover + .tile { border-color: var(--_accent); }
  :checked + .tile { border-color: var(--_accent); outline: 1px solid var(--_accent); background: var(--_accent-tint); }
  :focus-visible + .tile { outline: 3px solid var(--_accent); }

  .table {
    --row: 2.25rem;
    --height: calc((var(--shown) + 1) * var(--row));
    height: var(--height);
    overflow: hidden auto;
    overflow-anchor: none;
  }
  .sight { position: sticky; top: 0; height: var(--height); overflow: hidden; overflow: clip; }
  .track { height: var(--track); }
  .rows { translate: 0 calc(var(--shift) * var(--row) * -1); }
  .row {
    display: grid;
    grid-template-columns: 6em 6em 9em minmax(0, 1fr);
    align-items: center;
    column-gap: 1.4em;
    height: var(--row);
    padding: 0 1em;
    border-top: 1px solid var(--_border);
  }
  .with-files .row { grid-template-columns: 6em minmax(0, 1fr) 6em 9em minmax(0, 2fr); }
  .row > div { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .number, .line { text-align: right; }
  .number, .head { color: var(--_muted); }
  .head { position: relative; z-index: 1; background: var(--_background); font-weight: 600; }
  .head .result { display: block; }
  .rows .row { cursor: pointer; }
  .rows .row:hover { background: var(--_background); }
  .rows .row[aria-selected="true"] { box-shadow: inset 4px 0 var(--_accent); background: var(--_accent-tint); font-weight: 600; }
  .table:is(:focus-visible, .pointing) .cursor { outline: 2px solid var(--_accent); outline-offset: -2px; }

  .foot { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4em 1em; min-height: 2.9em; padding: 0.4em 0.6em 0.4em 1em; border-top: 1px solid var(--_border); }
  .foot p { flex: 1 1 16em; min-width: 0; overflow-wrap: anywhere; }
  form, form label { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5em; min-width: 0; max-width: 100%; }
  .go-to { column-gap: 2em; }
  .go-to p:empty { position: absolute; }
  .go-to .which { flex-wrap: nowrap; }
  .which select { min-width: 0; max-width: 14em; text-overflow: ellipsis; }

  @media (pointer: coarse) {
    .skipped summary { padding: 0.6em 0; }
  }

  /* The table has only the rows in sight, so paper gets the totals, or else the open puzzle alone. */
  @media print {
    :host { ${lightColours} margin: 0; }
    .panel:not([data-above-grid]) { margin-bottom: 1.25rem; }
    .panel[data-above-grid], .panel > :not(.panel-head, .filters, .message), button, .filters input { display: none; }
    .filters label .tile { border-color: var(--_border); outline: 0; background: none; }
  }

  /* Two lines for each row: the result and its place, then the file and the detail. */
  @container (max-width: 44em) {
    .table { --row: 3.1rem; }
    .table .row { grid-template-columns: auto minmax(0, 1fr) auto; align-content: center; column-gap: 0.6em; padding: 0 0.7em; }
    .number { grid-area: 1 / 1; text-align: left; }
    .outcome, .head .result { grid-area: 1 / 2; }
    .line { grid-area: 1 / 3; }
    .rows .line:not(.none)::before { content: "line "; color: var(--_muted); }
    .detail { grid-area: 2 / 1 / auto / -1; }
    .with-files .file { grid-area: 2 / 1 / auto / 3; }
    .with-files .detail { grid-area: 2 / 3; max-width: 35cqw; text-align: right; }
  }
`;
