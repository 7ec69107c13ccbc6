import { html, nothing, type TemplateResult } from "lit";
import type { Cause, CheckedReport, CheckedRun, Finding, FindingCode } from "../../engine/index.ts";
import { icon } from "../../ui/icons.ts";
import { counted } from "../../ui/text.ts";

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour code starts with one.
const COLOUR_CODE = /\x1b\[[\d;]*[a-z]/gi;
const LONGEST_SHOWN = 300;
const MOST_RUNS_SHOWN = 200;

const isError = ({ severity }: Finding): boolean => severity === "error";

export function errorCodesOf(findings: Finding[]): FindingCode[] {
  return [...new Set(findings.filter(isError).map(({ code }) => code))];
}

export function renderOutcome({ ok, findings, runs, causes }: CheckedReport): TemplateResult {
  const errors = findings.filter(isError).length;
  const warnings = findings.length - errors;
  const passed = runs.filter((run) => run.ok).length;
  // Only the want of threads is a cause where nothing fails.
  const isDoubtful = ok && causes.length > 0;
  const words = isDoubtful
    ? "Right results, but little sign of threads"
    : ok
      ? "Pass: no errors"
      : `Fail: ${counted(errors, "error")}`;
  return html`<p class="outcome ${ok && !isDoubtful ? "pass" : "fail"}">${icon(ok && !isDoubtful ? "valid" : "invalid")}
    ${words}${warnings && !isDoubtful ? `, ${counted(warnings, "warning")}` : ""}${runs.length > 1 ? `. ${passed} of ${runs.length} runs pass.` : ""}</p>`;
}

export function renderCauses(causes: Cause[]): TemplateResult | typeof nothing {
  if (causes.length === 0) return nothing;
  return html`<div class="causes">${causes.map(
    ({ message }, place) =>
      html`<p><b>${place === 0 ? "Likeliest cause:" : "Also:"}</b> ${message}</p>`,
  )}</div>`;
}

/** A result for each test grid of a transcript, or for each of several runs. */
export function renderRuns(runs: CheckedRun[]): TemplateResult | typeof nothing {
  if (runs.length < 2) return nothing;
  const groups = new Map<string, CheckedRun[]>();
  for (const run of runs) {
    const name = run.exercise ?? `Lines ${run.line} to ${run.lastLine}`;
    groups.set(name, [...(groups.get(name) ?? []), run]);
  }
  const renderGroup = ([name, runs]: [string, CheckedRun[]]): TemplateResult => {
    const failed = runs.filter(({ ok }) => !ok);
    const codes = errorCodesOf(failed.flatMap(({ findings }) => findings)).join(", ");
    const share = failed.length < runs.length ? ` in ${failed.length} of ${runs.length}` : "";
    return html`<li class=${codes ? "fail" : "pass"}>${icon(codes ? "invalid" : "valid")}
      <span><b>${name}</b> <small>${codes ? codes + share : "pass"}</small></span></li>`;
  };
  return html`<ul class="runs" aria-label="Runs">${[...groups].slice(0, MOST_RUNS_SHOWN).map(renderGroup)}</ul>`;
}

/** Each finding, with the line of `output` that it is about beside the right one. */
export function renderFindings(
  findings: Finding[],
  output: string,
  whose: "Your" | "Their",
): TemplateResult | typeof nothing {
  if (findings.length === 0) return nothing;
  const lines = output.split(/\r\n|\r|\n/);
  const shown = (line: number): string => {
    const text = (lines[line - 1] ?? "").replace(COLOUR_CODE, "");
    return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
  };
  return html`<ol class="findings" aria-label="Findings" tabindex="0">
    ${findings.map(
      ({ severity, code, line, message, expected }) => html`<li class=${severity}>
        <p><code class="code">${severity === "warning" ? "warning: " : ""}${code}</code> ${message}</p>
        ${
          line || expected
            ? html`<dl>
              <div class="theirs"><dt>${line ? `${whose} line ${line}` : `${whose}s`}</dt>
                <dd>${line ? html`<samp>${shown(line)}</samp>` : html`<em>missing</em>`}</dd></div>
              ${expected ? html`<div class="ours"><dt>Ours, without its id</dt><dd><samp>${expected}</samp></dd></div>` : nothing}
            </dl>`
            : nothing
        }
      </li>`,
    )}
  </ol>`;
}
