import { css } from "lit";

export const courseStyles = css`
  h2 { font-size: 1.15em; scroll-margin-top: 2em; }
  h3 { margin: 0; font-size: 1em; font-weight: 600; }
  ol, ul, dl, dd { margin: 0; padding: 0; list-style: none; }
  .panel-head .note { overflow-wrap: anywhere; }
  .actions { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5em; }
  .problem { padding-top: 0; }
  .pass, button.pass { color: var(--_valid); }
  .fail, button.fail { color: var(--_invalid); }

  .sides { margin-bottom: 1em; }
  .sides .field { display: flex; align-items: center; gap: 0.7em; font-size: 1.1em; }
  .sides .segments span { padding: 0 1.2em; }

  .texts { display: flex; flex-wrap: wrap; gap: 1em; padding: 1em; }
  .text { display: grid; grid-template: auto 1fr / minmax(0, 1fr) auto; align-items: center; gap: 0.4em; }
  .text.output { flex: 3 1 26em; min-height: 16em; }
  .text label { font-weight: 500; }
  textarea { grid-column: 1 / -1; align-self: stretch; width: 100%; min-height: 8em; resize: vertical; tab-size: 3; }
  .options { display: grid; flex: 1 1 17em; grid-template-rows: 1fr auto; gap: 0.8em; }
  .options .segments { justify-self: start; }
  .outcome { display: flex; align-items: center; gap: 0.4em; padding: 0.7em 0.87em; border-top: 1px solid var(--_border); font-size: 1.15em; font-weight: 600; }
  .causes { display: grid; gap: 0.5em; margin: 0 1em 1em; padding: 0.8em 1em; border-left: 4px solid var(--_accent); border-radius: calc(var(--_radius) * 0.45); background: var(--_accent-tint); }
  .causes p:first-child { font-size: 1.08em; }
  .runs { display: grid; grid-template-columns: repeat(auto-fill, minmax(10.5em, 1fr)); gap: 0.4em; padding: 0 1em 1em; }
  .runs li { display: flex; align-items: center; gap: 0.4em; padding: 0.3em 0.5em; border-radius: calc(var(--_radius) * 0.45); background: var(--_background); }
  .runs li.fail { background: var(--_invalid-tint); }
  .runs svg { flex: none; }
  .steps { display: grid; gap: 0.4em; padding: 0 1em 1em 2.4em; list-style: decimal; }
  .steps code { padding: 0.1em 0.3em; border-radius: 4px; background: var(--_background); }
  .findings { max-height: 36em; overflow-y: auto; overflow-wrap: anywhere; }
  .findings li { padding: 0.7em 1em; border-top: 1px solid var(--_border); }
  code, samp { font-family: var(--_mono); font-size: 0.92em; }
  samp { white-space: pre-wrap; tab-size: 3; }
  .code { margin-right: 0.4em; font-weight: 700; }
  .error .code { color: var(--_invalid); }
  dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24em, 100%), 1fr)); gap: 0.4em; margin-top: 0.4em; }
  dl div { padding: 0.35em 0.6em; border-radius: calc(var(--_radius) * 0.45); background: var(--_background); }
  .error .theirs { background: var(--_invalid-tint); }
  dt { color: var(--_muted); font-size: 0.85em; }

  input[type="number"] { width: 9.5em; }
  .fields { column-gap: 0.5em; }
  .aside { flex: 1 1 20em; }
  .ways { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(16em, 100%), 1fr)); gap: 1em 1.5em; padding: 0 1em 1em; }
  .ways li { display: grid; grid-template-rows: auto 1fr; justify-items: start; gap: 0.3em; }
  .ways a { display: flex; align-items: center; min-height: 2.3em; font-weight: 600; }
  details { border-top: 1px solid var(--_border); }
  summary { padding: 0.8em 1em; font-weight: 600; cursor: pointer; }
  .exercises { display: grid; grid-template-columns: repeat(auto-fill, minmax(8.4em, 1fr)); gap: 1.2em 1em; padding: 0.2em 1em 1em; }
  @container (min-width: 60em) {
    .exercises { grid-template-columns: repeat(5, 1fr); }
    .aside { margin: 0 0 0.55em 0.7em; }
  }
  @container (min-width: 78em) { .exercises { grid-template-columns: repeat(7, 1fr); } }
  .board { --_digit-size: 65px; margin: 0.25em 0; }

  .drop { display: grid; gap: 0.7em; margin: 1em; padding: 1em; border: 1px dashed var(--_muted); border-radius: calc(var(--_radius) * 0.66); }
  .roster { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.6em; padding: 0 1em 1.2em; }
  .roster .field { justify-self: start; }
  .roster ul { max-height: 11em; padding: 0.4em 0.7em; overflow-y: auto; overflow-wrap: anywhere; border-radius: calc(var(--_radius) * 0.45); background: var(--_background); }
  .remark { margin-left: 1em; font-size: 0.92em; }
  .roster li { padding: 0.1em 0; }
  .summary { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: center; gap: 0.5em 1em; padding: 0 1em 1em; font-weight: 600; }
  .marks { max-height: 80vh; margin-bottom: 1em; overflow: auto; border-top: 1px solid var(--_border); scroll-padding: 4em 0 0 9em; }
  table { width: 100%; border-spacing: 0; }
  th, td { padding: 0.3em 0.4em; border-bottom: 1px solid var(--_border); text-align: left; }
  th { position: sticky; background: var(--_surface); font-weight: 600; }
  thead th { top: 0; z-index: 1; color: var(--_muted); font-size: 0.92em; vertical-align: bottom; }
  th:first-child { left: 0; min-width: 6.5em; padding-left: 1rem; }
  th bdi { display: block; width: max-content; max-width: min(14em, 34vw); overflow-wrap: anywhere; }
  thead th:first-child { z-index: 2; }
  .total { font-weight: 600; font-variant-numeric: tabular-nums; white-space: nowrap; }
  small { display: block; font-weight: 400; }
  .flag { width: fit-content; padding: 0 0.4em; border-radius: 4px; background: var(--_invalid-tint); color: var(--_invalid); font-weight: 600; }
  small.flag { margin-top: 0.15em; }
  .cause { min-width: 7em; font-size: 0.92em; }
  .absent { color: var(--_muted); font-size: 0.85em; }
  button.mark { display: block; width: 100%; padding: 0.2em 0.3em; border-color: transparent; text-align: left; }
  button.fail { background: var(--_invalid-tint); }
  .mark > span { display: flex; align-items: center; gap: 0.2em; }
  /* With the word beside each tick, 14 columns do not fit a laptop. */
  .pass .word { width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  .mark small { white-space: normal; }
  .flags { padding: 0 1em 1em; overflow-wrap: anywhere; }
  .flags li { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 0.7em; margin-top: 0.4em; }
  button.path { min-height: 1.8em; padding: 0; border: 0; color: var(--_accent); text-align: left; text-decoration: underline; white-space: normal; }

  dialog { width: 54em; max-width: calc(100vw - 1em); max-height: calc(100dvh - 1em); padding: 0; border: 1px solid var(--_border); border-radius: var(--_radius); background: var(--_surface); color: var(--_text); overscroll-behavior: contain; }
  dialog::backdrop { background: rgb(10 12 20 / 55%); }
  dialog .panel-head { position: sticky; top: 0; margin-bottom: 1em; background: var(--_surface); overflow-wrap: anywhere; }
  dialog .findings { max-height: none; }
`;
