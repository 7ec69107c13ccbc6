import { html, type TemplateResult } from "lit";

const paths = {
  valid: "M3.5 8.5l3 3 6-7",
  invalid: "M4.5 4.5l7 7m0-7l-7 7",
  incomplete: "M3.5 8h.2M7.9 8h.2m4.2 0h.2",
  failed: "M8 3.5v5.5m0 3.3v.2",
  empty: "M3 13l.7-3 7-7 2.3 2.3-7 7z",
  starting: "M8 3a5 5 0 1 1-5 5",
  many: "M3.5 4.5h9M3.5 8h9m-9 3.5h9",
  bars1: "M2.5 13v-2m3.7 2h.1m3.5 0h.1m3.6 0h.1",
  bars2: "M2.5 13v-2m3.7 2V8.5m3.6 4.5h.1m3.6 0h.1",
  bars3: "M2.5 13v-2m3.7 2V8.5m3.6 4.5V6m3.7 7h.1",
  bars4: "M2.5 13v-2m3.7 2V8.5m3.6 4.5V6m3.7 7V3",
  expand: "M4.5 6.5L8 10l3.5-3.5",
  undo: "M5.5 3L2.5 6l3 3m-3-3H10a3.5 3.5 0 0 1 0 7H6",
  redo: "M10.5 3l3 3-3 3m3-3H6a3.5 3.5 0 0 0 0 7h4",
  erase: "M5.5 3.5h9v9h-9L1.5 8zM8 6.2l3.6 3.6m0-3.6L8 9.8",
  advance: "M2 8h8.5M7 4.5L10.5 8 7 11.5M13.5 3.5v9",
  lock: "M3.5 7h9v7h-9zm2 0V4.5a2.5 2.5 0 0 1 5 0V7",
  unlock: "M3.5 7h9v7h-9zm2 0V4a2.5 2.5 0 0 1 4.8-1",
  clear: "M2.5 4.5h11M6 4.5V2h4v2.5m-6 0l.5 9.5h7l.5-9.5",
  reset: "M2.8 9a5.3 5.3 0 1 0 1.2-4.4L2.5 6.2m0-3.7v3.7h3.7",
  upload: "M8 10V2.5M5 5.5l3-3 3 3M2.5 11v2.5h11V11",
};

export type IconName = keyof typeof paths;

/** An icon of one page alone is given as its path, so that the other pages do not load it. */
export type Icon = IconName | `M${string}`;

/** Drawn, not typed, since system fonts differ in which symbols they have. */
export function icon(name: Icon): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${paths[name as IconName] ?? name}></path></svg>`;
}
