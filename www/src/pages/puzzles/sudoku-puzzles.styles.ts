import { css } from "lit";

export const puzzlesStyles = css`
  input[name="seed"] { width: 9.5em; }
  select:disabled { opacity: 0.6; }
  .actions { display: flex; flex-wrap: wrap; gap: 0.4em; }
  .actions .primary { justify-content: center; min-width: 6.6em; }
  .own { display: grid; flex: 1 0 100%; gap: 0.5em; min-width: 0; max-width: 100%; }
  .own .field { grid-template-columns: minmax(0, 1fr); }
  .own .actions { align-items: center; gap: 0.4em 0.8em; }
  .own p { flex: 1 1 14em; }
  textarea { resize: vertical; }
  .progress, form .message { flex: none; padding: 0 1em 1em; }

  .panel-head { gap: 0.5em 1em; padding-block: 0.6em; }
  .title { flex: 1 1 18em; }
  h2 { font-size: 1.15em; }
  .downloads, .foot { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4em; }
  .caveat { padding: 0.6em 1em; border-bottom: 1px solid var(--_border); background: var(--_accent-tint); overflow-wrap: anywhere; }
  .foot { padding: 0.5em 0.6em; border-top: 1px solid var(--_border); }
  .worksheet { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5em 1.4em; padding: 0.5em 0.6em 0.5em 1em; border-bottom: 1px solid var(--_border); }
  .worksheet .field { display: flex; align-items: center; gap: 0.6em; }
  .worksheet p { flex: 1 1 11em; }
  .worksheet button { margin-left: auto; }
  .foot input[type="number"] { width: 5.2em; min-height: 2em; }
  [aria-disabled="true"] { opacity: 0.5; cursor: default; }

  .gallery { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(var(--least), 100%), 1fr)); gap: 1.2em 1.6em; margin: 0; padding: 1em; list-style: none; }
  .gallery.small { --least: 17em; }
  .gallery.medium { --least: 25em; }
  .gallery.large { --least: 38em; }
  li { scroll-margin: 1em; }
  li p { display: flex; align-items: baseline; gap: 0.7em; }
  li .label { margin-right: auto; }
  li .place { overflow-wrap: anywhere; }
  .rules { padding: 0.8em 1em 0; }
  details { font-size: 0.92em; }
  summary { padding: 0.25em 0; cursor: pointer; }
  li .prose { margin-bottom: 0.4em; white-space: pre-line; overflow-wrap: anywhere; }
  .uses { display: flex; flex-wrap: wrap; align-items: center; gap: 0 0.9em; }
  .uses a { padding: 0.25em 0; }
  .uses button { margin-left: auto; }
  .board { margin: 0.25em 0; }

  @media print {
    :host { container-type: normal; }
    form.panel, .panel > :not(.sheet) { display: none; }
    section.panel { display: block; margin: 0; border: 0; background: none; }
  }
`;
