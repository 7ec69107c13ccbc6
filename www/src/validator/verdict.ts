import { css, html, nothing, type TemplateResult } from "lit";
import { isWorthRetrying } from "../engine/errors.ts";
import type { Mode, Validation } from "../engine/index.ts";
import { type IconName, icon } from "../ui/icons.ts";
import { counted, duration } from "../ui/text.ts";
import type { Finding } from "./mistakes.ts";
import type { Outcome } from "./outcome.ts";
import { type OpenRow, renderRowName } from "./row.ts";

/** The rest are only counted. All are ringed in the grid. */
const MOST_NAMED_CELLS = 3;

export interface Wording {
  look: IconName;
  headline: string;
  explanation: unknown;
}

const modeWording: Record<Mode, string> = {
  "shared-memory": "Shared memory",
  "message-passing": "Message passing",
  "single-thread": "Single thread",
};

interface Surroundings {
  row?: OpenRow;
  /** Points at an error in the text. */
  showPlace?: (line: number, column?: number) => void;
  retry(): void;
  /** Checks a variant without the rules that are not known. */
  skipUnknown(): void;
  /** Stands in for the classic words. */
  ofVariant?: Wording;
  /** Leaves a refused file for the puzzle that was there before. */
  goBack?: () => void;
  /** Whether the page takes several puzzles. */
  runsBatches: boolean;
  finding?: Finding;
  action?: unknown;
}

/** The verdict in words. */
export function renderVerdict(
  outcome: Outcome,
  {
    row,
    showPlace,
    retry,
    skipUnknown,
    ofVariant,
    goBack,
    runsBatches,
    finding,
    action,
  }: Surroundings,
): TemplateResult {
  const error = outcome.state === "failed" ? outcome.error : undefined;
  const many = error?.code === "many-puzzles";
  const { look, headline, explanation } = many
    ? wordingOfMany(runsBatches)
    : (ofVariant ?? wordingOf(outcome));
  const { line, column } = error && !many ? error : {};
  return html`<div class="verdict ${look}" part="verdict">
    <span class="badge">${icon(look)}</span>
    <div role="status">${renderRowName(row)}<p class="headline">${headline}</p> <p class="explanation">${explanation}</p>${finding && html` <p class="finding ${finding.look}">${finding.words}</p>`}</div>
    ${action}
    ${isWorthRetrying(error) ? html`<button class="small" part="button" @click=${retry}>Try again</button>` : nothing}
    ${error?.code === "unknown-rule" ? html`<button class="small" part="button" @click=${skipUnknown}>Check the rest</button>` : nothing}
    ${goBack ? html`<button class="small" part="button" @click=${goBack}>Back to my puzzle</button>` : nothing}
    ${line && showPlace ? html`<button class="small" part="button" @click=${() => showPlace(line, column)}>Show me</button>` : nothing}
  </div>`;
}

/** How the answer was reached. It stays out of the live region, since the time differs on every check. */
export function renderMode(outcome: Outcome): TemplateResult {
  const run = outcome.state === "checked" && describeRun(outcome.validation, outcome.reason);
  return html`<p class="mode note" part="mode">${run || nothing}</p>`;
}

function describeRun({ mode, threadsUsed, milliseconds }: Validation, reason?: string): string {
  const name = modeWording[mode] + (reason ? ` (${reason})` : "");
  return `${name} · ${counted(threadsUsed, "thread")} · ${duration(milliseconds)}`;
}

/** Nothing is wrong with such a text, so it does not look like an error. */
function wordingOfMany(runsBatches: boolean): Wording {
  return {
    look: "many",
    headline: "Several puzzles",
    explanation: runsBatches
      ? "They are checked as a batch. Pick a row to see its puzzle here."
      : "This validator takes one puzzle at a time. Give it just the one that you want checked.",
  };
}

function wordingOf(outcome: Outcome): Wording {
  switch (outcome.state) {
    case "starting":
      return {
        look: "starting",
        headline: outcome.readsFile ? "Reading the file" : "Starting up",
        explanation: outcome.readsFile
          ? "Its verdict will show here."
          : "You can type or paste already.",
      };
    case "empty":
      return {
        look: "empty",
        headline: "No puzzle yet",
        explanation: "Paste one, drop a file, or type in the grid.",
      };
    case "withheld":
      return {
        look: "empty",
        headline: "Not checked yet",
        explanation: "Fill in the grid, then press Check.",
      };
    case "aside":
      return {
        look: "many",
        headline: "No row is open",
        explanation: "Pick a row of the batch to see its puzzle here.",
      };
    case "failed":
      return {
        look: "failed",
        headline: "Could not check this",
        explanation: outcome.error.message,
      };
    case "checked":
      return wordingOfValidation(outcome.validation);
  }
}

function wordingOfValidation({ verdict, grid, regions, changedGivens }: Validation): Wording {
  switch (verdict) {
    case "valid": {
      const explanation = `Every column, row and subgrid holds 1 to ${grid.size} once.${changedGivens ? " Every given is kept." : ""}`;
      return { look: verdict, headline: "Valid Sudoku", explanation };
    }
    case "invalid": {
      const faults = regions.filter((region) => region.verdict === "invalid").length;
      const explanation = [
        changedGivens?.length && describeChanges(changedGivens, grid.size),
        faults &&
          `${faults} of ${regions.length} regions ${faults === 1 ? "breaks" : "break"} the rules.`,
      ]
        .filter(Boolean)
        .join(" ");
      return { look: verdict, headline: "Invalid Sudoku", explanation };
    }
    case "incomplete": {
      const gaps = grid.cells.filter((value) => value === 0).length;
      const explanation = `${counted(gaps, "empty cell")}, and it breaks no rule.`;
      return { look: verdict, headline: "Unfinished Sudoku", explanation };
    }
  }
}

export function describeChanges(cells: number[], size: number): string {
  const names = cells
    .slice(0, MOST_NAMED_CELLS)
    .map((cell) => `row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`);
  if (cells.length > names.length) names.push(`and ${cells.length - names.length} more`);
  return `${counted(cells.length, "given")} changed: ${names.join("; ")}.`;
}

export const verdictStyles = css`
  .verdict {
    --_tone: var(--_muted);
    display: flex;
    align-items: center;
    gap: 1em;
    min-height: 6em;
    padding: 0.4em 1.1em;
    border: 1px solid color-mix(in srgb, var(--_tone) 28%, var(--_surface));
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_tone) 9%, var(--_surface));
  }
  .verdict.valid { --_tone: var(--_valid); }
  .verdict.invalid, .verdict.failed { --_tone: var(--_invalid); }
  .verdict [role="status"] { flex: 1; min-width: 0; overflow-wrap: anywhere; }
  .badge { display: flex; padding: 0.4em; border-radius: 50%; background: var(--_tone); color: var(--_surface); font-size: 1.6em; }
  .headline { font-size: 1.6em; font-weight: 700; line-height: 1.2; letter-spacing: -0.015em; }
  .valid .headline, .invalid .headline { color: var(--_tone); }
  .failed .headline { font-size: 1.15em; }
  .finding { min-height: 1.45em; font-weight: 600; }
  .finding.good { color: var(--_valid); }
  .finding.bad { color: var(--_invalid); }
  .mode { min-height: 1.45em; text-align: center; font-variant-numeric: tabular-nums; }

  /* It has room for three lines, so that the grid stays under the finger as they come and go. */
  @container (max-width: 30em) {
    .verdict { gap: 0.6em; min-height: 4.7em; padding: 0.25em 0.5em 0.25em 0.7em; }
    .verdict [role="status"] { font-size: min(0.93em, 3.7cqi); line-height: 1.35; }
    .finding { min-height: 1.35em; }
    .verdict:not(.failed):is(.incomplete, .invalid) .badge:not(:nth-last-child(2)) { display: none; }
    .verdict.failed { flex-wrap: wrap; }
    .failed [role="status"] { flex-basis: 70%; }
    .verdict button { margin-left: auto; }
    .badge { font-size: 1.2em; }
    .headline { font-size: 1.35em; }
  }
  @media (prefers-reduced-motion: no-preference) {
    .starting .icon { animation: spin 1s linear infinite; }
  }
  @keyframes spin { to { rotate: 1turn; } }
`;
