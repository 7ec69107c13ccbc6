/** A class as lists: who is who, the marks, and the flags. */

import { html, nothing, type TemplateResult } from "lit";
import type { Flag, Mark, Marks, Student } from "../../engine/index.ts";
import { renderSelect } from "../../ui/form.ts";
import { icon } from "../../ui/icons.ts";
import { counted } from "../../ui/text.ts";
import { errorCodesOf } from "./findings.ts";
import type { StudentRule } from "./kept.ts";

const RULES = new Map<StudentRule, string>([
  ["auto", "Work it out"],
  ["canvas", "Canvas's names"],
  ["moodle", "Moodle's names"],
  ["folder", "Each top folder"],
  ["folder-2", "Each folder one level down"],
  ["folder-3", "Each folder two levels down"],
  ["file", "Each file's name"],
  ["one", "It is all one student's"],
]);

const FLAGS: Record<Flag, string> = {
  "no-threads": "no threads",
  copied: "copied",
  unreadable: "unreadable",
  unmatched: "unmatched",
};

export function renderRoster(
  marks: Marks | undefined,
  most: number,
  rule: StudentRule,
  choose: (rule: StudentRule) => void,
): TemplateResult {
  const { students = [], unassigned = [] } = marks ?? {};
  const renderStudent = ({ name, files, remarks }: Student) =>
    html`<li><b><bdi>${name}</bdi></b> <span class="note">${counted(files.length, "file")}${files[0] && `${files.length > 1 ? ", such as" : ":"} ${files[0]}`}</span>
      ${remarks.filter(({ flag }) => !flag).map((remark) => html`<p class="remark">${renderRemark(remark)}</p>`)}</li>`;
  return html`<div class="roster">
    ${renderSelect("Who is a student?", [...RULES.keys()], rule, (each) => RULES.get(each) ?? each, choose)}
    ${students.length > 0 ? html`<ul aria-label="Students" tabindex="0">${students.slice(0, most).map(renderStudent)}</ul>` : nothing}
    ${
      unassigned.length > 0
        ? html`<h3 id="unassigned">${counted(unassigned.length, "file")} of no student, and not marked</h3>
          <ul aria-labelledby="unassigned" tabindex="0">${unassigned.slice(0, most).map((path) => html`<li class="note">${path}</li>`)}</ul>`
        : nothing
    }
  </div>`;
}

export function renderTable(
  students: Student[],
  open: (student: Student, exercise?: string) => void,
): TemplateResult {
  const renderMark = (student: Student, { name, result, findings, runs }: Mark, place: number) => {
    if (runs > 0) {
      return html`<td><button class="mark ${result}" @click=${() => open(student, name)}>
        <span>${icon(result === "pass" ? "valid" : "invalid")}<span class="word">${result}</span></span>
        ${errorCodesOf(findings).map((code) => html`<small>${code}</small> `)}
      </button></td>`;
    }
    // Exercises side by side that have no run share one cell.
    if (student.exercises[place - 1]?.runs === 0) return nothing;
    const rest = student.exercises.slice(place);
    const next = rest.findIndex(({ runs }) => runs > 0);
    return html`<td class="absent" colspan=${next < 0 ? rest.length : next}>${result === "missing" ? "not handed in" : result}</td>`;
  };
  return html`<div class="marks" role="group" aria-label="Marks" tabindex="0"><table>
    <thead><tr>
      <th scope="col">Student</th><th scope="col">Total</th><th scope="col">Likeliest cause</th>
      ${students[0]?.exercises.map(({ name }) => html`<th scope="col">${name}</th>`)}
    </tr></thead>
    <tbody>${students.map(
      (student) => html`<tr>
        <th scope="row"><button class="path" @click=${() => open(student)}><bdi>${student.name}</bdi></button></th>
        <td class="total">${student.passed}/${student.total} ${student.flags.map((flag) => html`<small class="flag">${FLAGS[flag]}</small> `)}</td>
        <td class="cause">${student.causes[0]?.code}</td>
        ${student.exercises.map((mark, place) => renderMark(student, mark, place))}
      </tr>`,
    )}</tbody>
  </table></div>`;
}

export function renderRemark({
  flag,
  path,
  message,
  count,
}: Student["remarks"][number]): TemplateResult {
  return html`${flag && html`<span class="flag">${FLAGS[flag]}</span>`}
    <span>${message}</span> <span class="note">${path}${count > 1 ? ` and ${count - 1} more` : ""}</span>`;
}

export function renderFlagged(students: Student[]): TemplateResult | typeof nothing {
  if (students.length === 0) return nothing;
  const renderStudent = ({ name, remarks }: Student) =>
    remarks
      .filter(({ flag }) => flag)
      .map((remark) => html`<li><b><bdi>${name}</bdi></b> ${renderRemark(remark)}</li>`);
  return html`<div class="flags"><h3 id="flagged">Flagged</h3>
    <p class="note">A flag changes no mark. Look at these before you use theirs.</p>
    <ul aria-labelledby="flagged">${students.map(renderStudent)}</ul></div>`;
}
