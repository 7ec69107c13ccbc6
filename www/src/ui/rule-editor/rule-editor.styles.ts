import { css } from "lit";

/** The colours are inherited from the element that opens the editor. */
export const ruleEditorStyles = css`
  :host { all: initial; display: contents; color-scheme: inherit; direction: ltr; }
  * { box-sizing: border-box; }
  dialog {
    padding: 0;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
    color: var(--_text);
    font: 0.875em / 1.35 var(--_font);
    overscroll-behavior: contain;
    -webkit-text-size-adjust: 100%;
    -webkit-tap-highlight-color: transparent;
  }
  dialog::backdrop { background: rgb(10 12 20 / 55%); }
  /* Two quick taps are not a zoom. */
  button, label { touch-action: manipulation; }
  .spoken { position: absolute; clip-path: inset(50%); white-space: pre; }

  /* Upright, the board takes what the controls leave. They have one height, so it never moves under a finger. */
  .editor { width: min(100vw, 36em); max-width: none; height: min(100dvh, 100vw + 25em, 52em); max-height: none; }
  .editor[open] { display: flex; flex-direction: column; }
  .panel-head { flex: none; flex-wrap: nowrap; padding-left: 0.8em; }
  .step { justify-content: center; width: 3em; border-color: transparent; }
  .step .icon { width: 1.4em; height: 1.4em; stroke-width: 1.6; }
  .body { flex: 1; display: grid; grid-template: auto minmax(14em, 1fr) 14.4em / minmax(0, 1fr); gap: 0.4em; padding: 0.4em; }
  .body > .field > span { display: none; }
  .segments label { flex: 1; }
  .segments span { padding: 0; }
  @media (max-width: 36em) and (orientation: portrait) {
    .editor { width: 100vw; height: min(100dvh, 100vw + 27em); border: 0; border-radius: 0; }
  }
  @media (max-height: 38em) and (orientation: portrait) {
    .panel-head { padding-block: 0.15em; }
    .body { grid-template-rows: auto minmax(12em, 1fr) 12.4em; gap: 0.25em; padding: 0.25em; --_key: 36px; }
    .segments span { line-height: 2.1em; }
    .words { font-size: 0.92em; line-height: 1.2; }
  }
  @media (min-width: 34em) and (orientation: landscape) {
    .editor { width: min(100vw, 100dvh + 21em, 62em); height: min(100dvh, 42em); }
    .body { grid-template: auto minmax(13.5em, 1fr) / minmax(0, 1fr) min(23em, 50%); gap: 0.4em 1em; padding: clamp(0.4em, 10dvh - 2.5em, 1em); }
    .stage { grid-area: 1 / 1 / 3; }
  }

  /* A finger paints, and never scrolls. */
  .stage { display: grid; place-items: center; container-type: size; -webkit-user-select: none; user-select: none; -webkit-touch-callout: none; }
  .stage, .stage .board-scroller, .stage .board-cell input { touch-action: pinch-zoom; }
  .board-selection { width: 100cqmin; }
  .stage .board-scroller { overflow: hidden; border-radius: calc(var(--_radius) * 0.33); }
  .stage .board-scroller .board-stack { min-width: 0; }
  .body:not([data-tab="switches"]) .board-cell input { cursor: pointer; }
  .stage[data-pointed] .board .board-cell input:focus { outline: none; }
  .stage .board-cell[aria-selected="true"] { --_tint: color-mix(in srgb, var(--_accent) 26%, var(--_surface)); }
  .stage .board text.board-label { font-size: 30px; }
  .painted, .caged { position: absolute; inset: 0; }
  .caged { background: color-mix(in srgb, var(--_text) 8%, var(--_surface)); }
  .caged[data-fault] { background: color-mix(in srgb, var(--_invalid) 24%, var(--_surface)); }
  .painted { display: grid; place-items: end; padding: 0 0.3em 0.2em 0; font-size: clamp(8px, 24cqi / var(--_size), 14px); }
  .painted, .swatch { background: color-mix(in srgb, var(--_paint) 32%, var(--_surface)); color: var(--_text); }

  .controls { display: flex; flex-direction: column; gap: 0.3em; min-height: 0; container-type: inline-size; }
  .words { flex: 1 0 auto; display: grid; align-content: center; max-height: 6em; text-align: center; }
  .words :first-child { font-weight: 600; }
  .words :last-child { color: var(--_muted); }
  .words p[data-fault] { color: var(--_invalid); font-weight: 600; }
  .keys { display: none; margin-top: auto; }
  @media (hover: hover) and (min-width: 34em) and (min-height: 30em) and (orientation: landscape) {
    .keys { display: block; }
  }

  .pad { gap: 0.2em; }
  .pad-digits button { position: relative; min-height: var(--_key, 42px); overflow: hidden; font-size: 1.5em; }
  .pad-tools button { flex-direction: row; gap: 0.4em; min-height: var(--_key, 42px); font-size: min(0.92em, 3.7cqi); }
  @container (max-width: 24em) {
    [data-tab="regions"] .pad-tools .icon { display: none; }
  }
  .swatch { position: absolute; inset: 0; display: grid; place-content: center; font-size: 0.75em; line-height: 1.1; }
  .swatch small { font-size: min(0.72em, 3.4cqi); font-weight: 400; }
  .swatch[data-chosen] { border: 3px solid var(--_text); border-radius: calc(var(--_radius) * 0.6); }

  .switches { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); grid-auto-rows: calc(var(--_key, 42px) * 0.83); gap: 2px 4px; }
  .switches label { display: flex; align-items: center; gap: 0.5em; padding: 0 0.5em; border-radius: calc(var(--_radius) * 0.66); white-space: nowrap; }
  .switch { cursor: pointer; }
  .switch:has(:checked) { background: var(--_accent-tint); }
  .switch:has(:disabled) { opacity: 0.5; cursor: default; }
  .switch input { flex: none; width: 1.25em; height: 1.25em; margin: 0; accent-color: var(--_accent); }
  /* iOS zooms in on any control below 16px. */
  select { flex: 1; height: 100%; padding: 0 0.3em; border: 1px solid var(--_border); border-radius: inherit; background: var(--_surface); color: inherit; font: 16px var(--_font); }

  .question { width: min(100vw - 2em, 26em); padding: 1.2em; }
  .question[open] { display: flex; flex-direction: column; gap: 0.9em; }
  .question h2 { font-size: 1.15em; }
  #reasons { display: grid; gap: 0.3em; overflow: auto; }
  .answers { display: flex; flex-wrap: wrap; justify-content: end; gap: 0.5em; }

  @media (forced-colors: active) {
    .stage .board-cell[aria-selected="true"] { outline: 2px solid Highlight; outline-offset: -5px; }
  }
`;
