/** The code for variants loads when the first one is to be drawn, so a classic grid pays nothing for it. */

import { html, type TemplateResult } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import type { Grid } from "../../engine/index.ts";
import type { Variant } from "./variant/variant.ts";

let describe: ((grid: Grid) => Variant) | undefined;

/** What stands in the place of a variant that cannot be drawn. */
export let excuse = "Loading the rules…";

/** It never rejects: after a failure, `variantOf` still gives nothing. */
export async function loadVariants(): Promise<void> {
  try {
    describe = (await import("./variant/variant.ts")).describe;
  } catch {
    excuse = "Reload to see the rules.";
  }
}

/** Undefined for a classic grid, and until the code is there. */
export function variantOf(grid: Grid): Variant | undefined {
  return grid.rules && describe?.(grid);
}

const redrawn = directive(
  class extends AsyncDirective {
    draw?: () => unknown;

    render(grid: Grid, draw: (variant?: Variant) => unknown): unknown {
      this.draw = () => draw(variantOf(grid));
      if (grid.rules && !describe) void loadVariants().then(() => this.setValue(this.draw?.()));
      return this.draw();
    }
  },
);

/** Draws now, and again if the code for the grid's rules comes later. `draw` gives the same template each time. */
export function withVariant(
  grid: Grid,
  draw: (variant?: Variant) => TemplateResult,
): TemplateResult {
  return html`${redrawn(grid, draw)}`;
}
