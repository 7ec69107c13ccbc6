import { css } from "lit";

/** The paints, and what play adds to the board and the pad. */
export const deskStyles = css`
  :host { --_hint: #f0b000; --_hint-line: #a86a00; --_ground: 36%; --_disc: 62%; }
  [data-paint="blue"] { --_paint: #2f9bf5; }
  [data-paint="green"] { --_paint: #2fb457; }
  [data-paint="yellow"] { --_paint: #f5dc00; }
  [data-paint="orange"] { --_paint: #ff8a14; }
  [data-paint="red"] { --_paint: #f5455f; }
  [data-paint="violet"] { --_paint: #a862f0; }
  [data-paint="hint"] { --_paint: var(--_hint); --_ground: 22%; }
  [data-paint="used"] { --_paint: #2f9bf5; --_disc: 50%; }
  [data-paint="placed"] { --_paint: #2fb457; --_disc: 45%; }
  [data-paint="lit"] { --_paint: var(--_accent); --_disc: 18%; }
  @media (prefers-color-scheme: dark) {
    :host { --_hint-line: #f0b840; --_ground: 32%; --_disc: 50%; }
    [data-paint="hint"] { --_ground: 17%; }
    [data-paint="lit"] { --_disc: 26%; }
  }

  .board-ground { fill: color-mix(in srgb, var(--_paint) var(--_ground), var(--_surface)); }
  .board-disc { fill: color-mix(in srgb, var(--_paint) var(--_disc), var(--_surface)); }
  .board-disc[data-paint="lit"] { stroke: var(--_accent); stroke-width: 2.5; }
  .board-disc[data-paint="placed"] { stroke: var(--_valid); stroke-width: 3; }
  .board-fence { fill: none; stroke: var(--_accent); stroke-width: 3px; stroke-linecap: square; vector-effect: non-scaling-stroke; }
  .board-fence[data-paint="hint"] { stroke: var(--_hint-line); }
  .board-link { fill: var(--_hint-line); opacity: 0.9; }
  .board-link path { fill: none; stroke: var(--_hint-line); stroke-width: 1.8px; vector-effect: non-scaling-stroke; }
  .board-link[data-link="off"] path { stroke-dasharray: 4 3; }

  .ruler { position: absolute; display: grid; place-items: center; color: var(--_muted); font-size: clamp(9px, 2.2cqmin, 13px); line-height: 1; }
  .ruler.across { inset: auto 2px 100%; grid-auto-flow: column; grid-auto-columns: 1fr; }
  .ruler.down { inset: 2px 100% 2px auto; grid-auto-rows: 1fr; padding-right: calc(1em - 8px); }

  @container (max-width: 30em) {
    .stage .board text.board-candidate { font-size: 30px; }
  }
  .stage .board text.board-candidate:not(.board-struck + *) { fill: color-mix(in srgb, var(--_text) 85%, var(--_surface)); }
  .stage .board .board-cell[data-digit="entry"] { font-weight: 500; }
  /* The lit digit and the selection stand in for the cursor's own shades. */
  .stage .board-cell:is([data-cursor="same"], [data-cursor="here"]), [data-hinted] .board-cell[data-cursor] { --_shade: none; }
  .stage .board .board-cell[aria-selected="true"] { --_shade: var(--_accent-tint); }
  /* Two digits need less than 16px on a phone, where iOS zooms in on so small a font. So the input is twice the size, and halved. */
  .stage { --_px: 1px; }
  [data-two-digits] .board-cell input { --_px: 2px; width: 200%; height: 200%; font-size: max(20px, 100cqi / var(--_size), min(26px, var(--_size) * 1.3px)); transform: scale(0.5); transform-origin: 0 0; }
  /* The ring keeps clear of the marks. */
  .stage .board .board-cell[data-cursor="here"] input { z-index: 1; border-radius: 2px; outline-width: calc(2 * var(--_px)); outline-offset: calc(-1 * var(--_px)); }
  .stage .board .board-cell[data-cursor="here"] input:focus { outline-width: calc(3 * var(--_px)); outline-offset: calc(-1.5 * var(--_px)); }
  .stage .board-cell[aria-selected="false"] input { outline-style: none; }
  .stage .board .board-cell[aria-selected="false"] input:focus { outline-style: dashed; }

  /* A finger selects, except on a board so large that it must scroll. */
  .board-selection { -webkit-user-select: none; user-select: none; -webkit-touch-callout: none; }
  .stage .board-cell input { touch-action: pinch-zoom; }
  [data-scrolls] .board-selection:not([data-gathers]) .board-cell input { touch-action: manipulation; }

  /* Squeezed to fit a phone, a large killer's sums could not be read. */
  @media (max-width: 32rem) {
    [data-scrolls] .board-scroller .board-stack:has(.board-label) { min-width: calc(var(--_size) * 34px); }
  }

  .play .pad-digits button { position: relative; min-height: 2.2em; overflow: hidden; }
  .play:not([data-size="9"]) .pad-digits button { min-height: 1.9em; font-size: 1.4em; }
  .face { position: absolute; inset: 0; display: grid; place-content: center; line-height: 1; }
  .face small { color: var(--_muted); font-size: 0.47em; font-weight: 400; line-height: 1.2; }
  .face:not([data-mode="digits"]) > span { color: var(--_text); scale: 0.7; }
  .face[data-done] > span { color: var(--_muted); font-weight: 300; }
  .face[data-lit] { background: var(--_accent-tint); box-shadow: inset 0 -3px var(--_accent); }
  .play .pad-tools button { min-width: 0; font-size: min(0.85em, 3.3cqi); }
  .play .pad-tools .primary { flex-grow: 1.4; }

  .colours { display: flex; align-items: center; gap: 3px; padding: 0 2px 2px 0.6em; }
  .colours b { flex: 0 0 4.3em; white-space: nowrap; }
  .colours button { flex: 1; justify-content: center; min-height: 2.8em; padding: 0; background: color-mix(in srgb, var(--_paint) var(--_disc), var(--_surface)); }

  /* The system's colours would make all six alike. */
  @media (forced-colors: active) {
    .colours button { forced-color-adjust: none; }
    .face[data-lit] { border-bottom: 3px solid Highlight; }
  }
`;
