import { html, type TemplateResult } from "lit";
import { renderProblem } from "../../ui/problem.ts";
import type { Assignment } from "./assignment.ts";
import { saveScript } from "./hand-outs.ts";

/** "Test on every grid": how a student gets a transcript. */
export function renderTestScript(assignment: Assignment): TemplateResult {
  const save = async (): Promise<void> => {
    const set = await assignment.current();
    if (set) saveScript(set);
  };
  return html`<section class="panel" aria-labelledby="script">
    <div class="panel-head"><h2 id="script">Test on every grid</h2></div>
    <div class="fields">
      ${assignment.renderSeed()}
      <button class="primary" @click=${save}>Download run-tests.sh</button>
      <p class="note aside">For work that you hand in, use the seed that your teacher gave.</p>
    </div>
    ${renderProblem(assignment.problem)}
    <ol class="steps">
      <li>Put the script beside your program, on Linux, macOS or WSL.</li>
      <li>Run <code>sh run-tests.sh ./a.out</code>, or <code>sh run-tests.sh python3 validator.py</code>, or <code>sh run-tests.sh java Validator</code>. It tries 14 grids, three times each.</li>
      <li>Open the <code>transcript.txt</code> that it writes, above. That one file is what you hand in.</li>
    </ol>
  </section>`;
}
