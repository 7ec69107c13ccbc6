/** What there is to pass on, and the link that the dialog's choices make of it. */

import type { Grid } from "../../../engine/index.ts";
import type { Link } from "../../../site/link.ts";
import { encodeCells } from "../../../ui/grids.ts";
import { sharedEngine } from "../../../ui/shared-engine.ts";
import { uncheckedIn } from "../../../ui/variants.ts";
import { PANELS, type Panel, type ValidatorPort } from "../../../validator/index.ts";

export interface Choices {
  use: "exercise" | "edit" | "readonly";
  feedback: "live" | "check";
  theme: "auto" | "light" | "dark";
  panels: Set<Panel>;
  /** For the tag only. */
  storageKey: string;
  title: string;
}

/** The page as it is. Undefined while its verdict is about a refused file or a batch. */
export function linkOf({ state, element }: ValidatorPort): Link | undefined {
  if (state.hidesGrid || state.isRefused) return undefined;
  const { grid, text, box } = state.entered;
  const { threads, readonly, exercise, feedback, panels, theme } = element;
  const givens = grid && state.givens && encodeCells(state.givens);
  return {
    puzzle: grid ?? text,
    box,
    givens,
    threads,
    readonly,
    exercise,
    feedback,
    panels,
    theme,
  };
}

export function gridOf({ puzzle }: Link): Grid | undefined {
  return typeof puzzle === "string" ? undefined : puzzle;
}

/** An exercise starts from the givens alone, so the teacher's own try at it is not handed out. */
export function embedded(link: Link, givens: number[] | undefined, choices: Choices): Link {
  const { use, feedback, theme, panels } = choices;
  const grid = gridOf(link);
  const shown = PANELS.filter((panel) => panels.has(panel));
  return {
    ...link,
    ...(use === "exercise" &&
      grid && { puzzle: { ...grid, cells: givens ?? grid.cells }, givens: undefined }),
    exercise: use === "exercise",
    readonly: use === "readonly",
    feedback,
    theme,
    panels: shown.length < PANELS.length ? shown.join() : undefined,
  };
}

export interface Fault {
  words: string;
  /** Whether everybody would get the same mark. */
  spoilsMarks?: boolean;
}

/** Why this grid makes a poor exercise, if it does. */
export async function faultOfExercise(
  grid: Grid | undefined,
  signal: AbortSignal,
): Promise<Fault | undefined> {
  const spoilt = (words: string): Fault => ({ words, spoilsMarks: true });
  if (!grid) return spoilt("There is no puzzle here to solve. Close this, and enter one.");
  if (!grid.cells.includes(0)) {
    return spoilt(
      "Every cell is a given, so there is nothing to do. Close this, and empty some cells.",
    );
  }
  if (grid.unchecked) {
    return spoilt(
      `Nobody can pass this exercise, since it is never called valid. ${uncheckedIn(grid)}`,
    );
  }
  const { status } = await (await sharedEngine.get()).solve(grid, { signal });
  if (status === "none") {
    return spoilt("These givens have no solution, so nobody can pass this exercise.");
  }
  return status === "many"
    ? { words: "These givens have many solutions. Any of them passes." }
    : undefined;
}
