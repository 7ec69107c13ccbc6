/** The rule editor. Only `import()` may load it, so that a classic grid pays nothing for it. */

import type { Grid } from "../../engine/index.ts";
import { loadVariants } from "../board/late.ts";
import { RuleDialog } from "./dialog.ts";

/** Shows a modal dialog in the colours of `host`. Gives the grid with its new rules, or nothing if cancelled. */
export async function editRules(grid: Grid, host: HTMLElement): Promise<Grid | undefined> {
  await loadVariants();
  return new Promise((resolve) => new RuleDialog(grid, resolve).show(host));
}
