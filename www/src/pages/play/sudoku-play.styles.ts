import { css } from "lit";

/** One screen, whatever is said: the strip takes what is over, and scrolls by itself. */
export const layoutStyles = css`
  :host { container-type: size; -webkit-tap-highlight-color: transparent; }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
  button.bare { flex: none; justify-content: center; width: 2.7em; min-height: 2.6em; padding: 0; border-color: transparent; background: none; }

  .play { display: flex; flex-direction: column; gap: 0.35em; max-width: 50em; height: 100%; margin: auto; }
  .bar { display: flex; align-items: center; gap: 0.3em; }
  /* Without room for both, the timer goes under the title. */
  .heading { display: flex; flex: 1; flex-wrap: wrap; align-items: center; justify-content: space-between; column-gap: 0.5em; min-width: 0; padding: 0 0.2em; line-height: 1.1; }
  .bar h2 { flex: 0 1 auto; margin: 0; font-size: 1.1em; line-height: inherit; overflow-wrap: anywhere; }
  /* A setter's title may be long. */
  .bar h2 { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden; }
  .bar small { display: block; font-size: 0.72em; }
  play-timer { font-size: 1.1em; font-variant-numeric: tabular-nums; }

  .stage { flex: 0 1 min(100cqw, 50em); min-height: 0; margin-top: 3px; container-type: size; }
  .square { position: relative; width: 100cqmin; margin: 0 auto; }
  .cover { display: grid; place-content: center; justify-items: center; gap: 0.8em; aspect-ratio: 1; border: 2px solid var(--_border); border-radius: var(--_radius); background: var(--_surface); font-size: 1.2em; }

  .strip { --_behind: var(--_background); display: flex; flex: 1 0 5.9em; flex-direction: column; min-height: 0; border: 1px solid transparent; border-radius: calc(var(--_radius) * 0.66); overflow: hidden; }
  .strip[data-hint] { --_behind: color-mix(in srgb, var(--_hint) 12%, var(--_surface)); border-color: var(--_hint-line); }
  .words {
    flex: 1 1 0;
    padding: 0.3em 0.4em 0.3em 0.6em;
    overflow: hidden auto;
    overscroll-behavior: contain;
    outline-offset: -2px;
    line-height: 1.27;
    overflow-wrap: anywhere;
    /* A shadow says that there is more. At the end of the text, the first layer scrolls over it. */
    background:
      linear-gradient(var(--_behind) 0 0) bottom / 100% 1em no-repeat local,
      linear-gradient(transparent, color-mix(in srgb, var(--_text) 30%, transparent)) left 0 bottom 1px / 100% 0.7em no-repeat var(--_behind);
  }
  .words .bare { float: right; min-height: 2.5em; margin: -0.3em -0.4em 0 0; }
  .words p + p { margin-top: 0.3em; }
  .words .message { padding: 0; }
  .words .count { margin-right: 0.3em; color: var(--_muted); font-size: 0.85em; white-space: nowrap; }
  .rules { display: grid; gap: 0.4em; margin-top: 0.3em; font-size: 0.92em; }
  .words .rules p { margin: 0; }
  .unchecked { font-weight: 600; }
  .prose { white-space: pre-line; }
  .outcome { font-weight: 600; }
  /* It stays in view, however many cells the text names. */
  .skip { position: sticky; bottom: 0; padding-top: 0.3em; background: var(--_behind); }
  .skip button { border-color: var(--_hint-line); }
  .solved { display: flex; align-items: center; gap: 0.3em; color: var(--_valid); font-size: 1.2em; font-weight: 700; }
  .pad { container-type: inline-size; }

  @container (min-aspect-ratio: 6 / 5) {
    .play {
      --_side: min(100cqh, 100cqw - 21em, 56em);
      display: grid;
      grid-template: auto minmax(0, 1fr) auto / var(--_side) minmax(20em, 27em);
      justify-content: center;
      gap: 0.5em clamp(0.6em, 4cqh, 2em);
      max-width: none;
      height: var(--_side);
      min-height: min(100cqh, 26em);
    }
    .stage { grid-area: 1 / 1 / 4; margin: 0; }
  }
  @container (min-aspect-ratio: 6 / 5) and (min-height: 34em) {
    .strip { font-size: 1.12em; }
    .words { padding: 0.6em 0.8em; line-height: 1.4; }
    .words .lead { display: block; margin-bottom: 0.2em; }
    .play[data-size="9"] .pad-digits { grid-template-columns: repeat(3, 1fr); }
    .play .pad-tools { display: grid; grid-template-columns: repeat(4, 1fr); }
    .play .pad-tools button { font-size: 0.92em; }
  }
`;
