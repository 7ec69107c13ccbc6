import { css } from "lit";

export const dialogStyles = css`
  dialog { width: 32em; max-width: 100vw; max-height: 94dvh; padding: 0; border: 1px solid var(--_border); border-radius: var(--_radius); background: var(--_surface); color: inherit; overscroll-behavior: contain; }
  dialog::backdrop { background: rgb(10 12 20 / 55%); }
  /* On a phone it rises from the bottom, where the thumb is. */
  @media (max-width: 32rem) {
    dialog { width: 100vw; margin-bottom: 0; border-radius: var(--_radius) var(--_radius) 0 0; }
  }
  dialog .panel-head, .foot { position: sticky; z-index: 1; background: var(--_surface); }
  dialog .panel-head { top: 0; }
  .sheet { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.7em; padding: 1em; }
  .sheet h3 { margin: 0.5em 0 0; font-size: 1em; font-weight: 600; }
  .sheet .message { padding: 0; }
  .sheet textarea { resize: vertical; }
  .buttons { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5em; }
  .buttons .primary, .restore { margin-left: auto; }
  .buttons [aria-pressed="true"] { border-color: var(--_accent); background: var(--_accent-tint); color: var(--_accent); }
  .settings { display: grid; }
  .settings .check { min-height: 2.6em; }

  .wishes { display: grid; grid-template-columns: repeat(4, 1fr); gap: 0.5em; }
  .wishes button { justify-content: center; min-height: 3.4em; padding: 0 0.4em; color: var(--_accent); font-weight: 600; }
  .wishes + .wishes button { min-height: 2.8em; }
  .file { position: relative; display: grid; align-items: center; align-self: stretch; padding: 0 0.85em; border: 1px solid var(--_border); border-radius: calc(var(--_radius) * 0.66); font-weight: 500; }
  .file input { position: absolute; inset: 0; width: 100%; opacity: 0; cursor: pointer; }
  .file:has(:focus-visible) { outline: 2px solid var(--_accent); outline-offset: 1px; }
  .own-grid { display: grid; gap: 0.4em; }
  .own-grid .board { max-width: max(16em, 94dvh - 25em); margin: auto; }

  .games { display: grid; gap: 0.4em; margin: 0; padding: 0; list-style: none; }
  .games li { display: flex; align-items: center; gap: 0.4em; }
  .games p, .game { flex: 1; min-width: 0; }
  .game { gap: 0.8em; padding: 0.4em; font-weight: 400; text-align: left; white-space: normal; }
  .game[aria-current="true"] { border-color: var(--_accent); background: var(--_accent-tint); }
  .game .board { flex: none; width: 4.6em; background: var(--_surface); }
  .game > span { display: grid; overflow-wrap: anywhere; }
  .foot { bottom: 0; margin: -0.4em 0 -1em; padding: 0.6em 0; }
`;
