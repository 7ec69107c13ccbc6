/** A grid's rules in words: for each cell, and for the legend. */

import { html, nothing, type TemplateResult } from "lit";
import type { Grid, Rule } from "../../../engine/index.ts";
import { cellName } from "../../text.ts";
import { inLayers, kindOf } from "./kinds.ts";
import { byKind } from "./rule.ts";
import { Sketch } from "./sketch.ts";

/** What follows each cell's name for a screen reader. */
export function wordsOfCells({ size, cells, rules = [] }: Grid): string[] {
  const words = cells.map(() => "");
  for (const rule of rules) {
    const { spoken } = kindOf(rule.kind);
    if (!spoken) continue;
    const first = cellName(rule.cells[0] ?? 0, size);
    for (const [place, cell] of rule.cells.entries()) {
      const others = () =>
        rule.cells.flatMap((other) => (other === cell ? [] : cellName(other, size))).join(" ");
      words[cell] += `; ${spoken({ ...rule, place, size, first, others })}`;
    }
  }
  return words;
}

/** Each sentence with a rule that it tells of. Those that have no picture come first. */
export function sentencesOf({ size, rules = [] }: Grid): Map<string, Rule> {
  const kinds = byKind(rules);
  const ordered = inLayers([...kinds.keys()])
    .flat()
    .flatMap((name) => kinds.get(name) ?? []);
  return new Map(
    ordered.map((rule) => {
      const { sentence } = kindOf(rule.kind);
      return [typeof sentence === "string" ? sentence : sentence(rule, size), rule];
    }),
  );
}

export function renderKey(sentences: Map<string, Rule>): TemplateResult[] {
  return [...sentences].map(
    ([sentence, rule]) =>
      html`<li><span class="board-sample" aria-hidden="true">${renderSample(rule)}</span>${sentence}</li>`,
  );
}

function renderSample({ kind, sum, value, bulb }: Rule): TemplateResult | typeof nothing {
  const { draw, sample } = kindOf(kind);
  if (!draw || !sample) return nothing;
  const sketch = new Sketch(2);
  // A whisper's value is judged by the size of its grid, which the sample lacks.
  const rule = {
    kind,
    cells: [0, 1],
    sum,
    value: kind === "whisper" ? undefined : value,
    bulb: bulb && Math.min(bulb, 2),
    ...sample,
  };
  return html`<svg class="board" viewBox="0 0 200 100">${draw([rule], sketch)}${sketch.drawLabels()}</svg>`;
}
