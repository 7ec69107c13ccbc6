import { css } from "lit";

/** What lies under a digit is translucent, so one colour suits light and dark, and a cell's tint shows through. */
export const variantStyles = css`
  .board-shade { fill: var(--_text); fill-opacity: 0.13; }
  .board-shade-edge { fill: none; stroke: var(--_text); stroke-opacity: 0.28; stroke-width: 2; stroke-linecap: square; }
  .board-clone { fill: #d99a1c; fill-opacity: 0.25; }
  .board-parity { fill: var(--_text); fill-opacity: 0.2; }
  .board-cage, .board-dotted { fill: none; stroke: var(--_text); stroke-opacity: 0.8; stroke-width: 2.4; stroke-dasharray: 8 6; }
  .board-dotted { stroke-width: 3.5; stroke-dasharray: 0.1 8; stroke-linecap: round; }
  .board .board-walls { stroke: var(--_text); stroke-width: 8; stroke-linecap: square; }
  .board-stack .board-rules .board-walls { stroke-width: 3px; }

  .board-diagonal { stroke: #2f9bf5; stroke-opacity: 0.6; stroke-width: 4; }
  .board-thermometer { opacity: 0.23; fill: var(--_text); }
  .board-thermometer path { fill: none; stroke: var(--_text); stroke-width: 26; stroke-linecap: round; stroke-linejoin: round; }
  .board-thin, .board-pointer { fill: none; stroke: var(--_text); stroke-width: 4.5; stroke-linecap: round; stroke-linejoin: round; }
  .board-thin { opacity: 0.42; }
  .board-between path { stroke-width: 8; stroke-linecap: butt; }
  .board-pointer { stroke-width: 3; stroke-opacity: 0.8; }
  .board-band { opacity: 0.45; fill: none; stroke-width: 7; stroke-linecap: round; stroke-linejoin: round; }
  .board-band[data-kind="whisper"] { stroke: #22b34f; stroke-width: 17; }
  .board-band[data-kind="renban"] { stroke: #bd5cf0; }
  .board-band[data-kind="renban"] .board-pattern { stroke-width: 20; stroke-dasharray: 0.1 24.8; }
  .board-band[data-kind="region-sum"] { stroke: #2f9bf5; stroke-width: 4; }
  .board-band[data-kind="region-sum"] .board-pattern { stroke-width: 17; stroke-dasharray: 22 11.3; stroke-linecap: butt; }
  .board-band[data-kind="palindrome"] { opacity: 0.28; stroke: var(--_text); stroke-width: 10; }
  .board-band[data-kind="palindrome"] .board-pattern { stroke-width: 26; stroke-dasharray: 5 19; stroke-linecap: butt; }

  /* A black dot is black on a dark page too, since the rules call it so. */
  .board-dot { --_dot: #fff; --_on-dot: #000; }
  .board-dot[data-colour="black"] { --_dot: #000; --_on-dot: #fff; }
  .board-dot circle { fill: var(--_dot); stroke: var(--_text); stroke-width: 2.5; }
  .board .board-dot text { fill: var(--_on-dot); font-size: 22px; font-weight: 700; }
  .board-xv circle, .board-quadruple circle { fill: var(--_surface); }
  .board .board-xv text { font-size: 32px; font-weight: 700; }
  .board-quadruple circle { stroke: var(--_text); stroke-width: 2.5; }
  .board .board-quadruple text { font-size: 21px; font-weight: 600; }
  .board text.board-label { font-size: 27px; font-weight: 600; text-anchor: start; }
  .board text.board-clue { font-size: 38px; }

  /* In the editor the rules lie over the cells' colours, and under their digits and marks. */
  .board-stack > .board-overlay { overflow: visible; }
  .board-cell[data-room] > :is(input, input ~ svg) { z-index: 1; }
  [data-room="fenced"] :is(.board-candidate, .board-count, .board-struck, circle.board-disc) { transform: translate(6px, 6px) scale(0.88); }
  [data-room="below"] :is(.board-candidate, .board-count, .board-struck, circle.board-disc) { transform: translate(12px, 24px) scale(0.74); }
  [data-room="middle"] :is(.board-candidate, .board-count, .board-struck, circle.board-disc) { transform: translate(12px, 12px) scale(0.76); }

  .board-legend ul { display: grid; gap: 0.3em; margin: 0; padding: 0; list-style: none; text-align: start; }
  .board-legend li { display: flex; align-items: center; gap: 0.6em; overflow-wrap: anywhere; }
  .board-sample { flex: 0 0 3.2em; }
  .board-sample:empty::before { content: "–"; display: block; text-align: center; }
  .board-legend .board-sample .board { width: 3.2em; height: 1.6em; margin: 0; }

  @media (forced-colors: active) {
    .board .board-band[data-kind], .board-diagonal { stroke: CanvasText; }
    .board-shade, .board-parity { fill: CanvasText; fill-opacity: 0.3; }
    .board-thermometer, .board-band[data-kind] { opacity: 0.45; }
    .board-thin { opacity: 0.8; }
    /* Every line has one colour here. */
    .board .board-walls { stroke-width: 11; }
    .board-stack .board-rules .board-walls { stroke-width: 5px; }
  }
`;
