/** All that the element adds for a variant. It loads when the first one arrives. */

import { html, type LitElement } from "lit";
import type { Engine, Grid, RuleResult, Validation } from "../../engine/index.ts";
import { loadVariants } from "../../ui/board/late.ts";
import type { Checker, Former } from "../checker.ts";
import type { Entered } from "../entered.ts";
import type { Finding } from "../mistakes.ts";
import type { Wording } from "../verdict.ts";
import type { Work } from "../work.ts";
import { renderAbout } from "./about.ts";
import { killerExample } from "./example.ts";
import { Inheritance } from "./inheritance.ts";
import { RuleList } from "./rule-list.ts";
import { variantStyles } from "./variants.styles.ts";
import { wordingOfVariant } from "./wording.ts";

/** Each part is absent for a classic grid. */
interface View {
  wording?: Wording;
  finding?: Finding;
  /** The rule that is pointed at. */
  lit?: RuleResult;
  belowGrid?: unknown;
  /** For the regions panel. */
  results?: unknown;
}

export class Variants {
  readonly example = killerExample;
  readonly #host: LitElement;
  readonly #checker: Checker;
  readonly #work: Work;
  readonly #ruleList: RuleList;
  readonly #inheritance: Inheritance;
  #isEditing = false;

  constructor(host: LitElement, checker: Checker, work: Work) {
    [this.#host, this.#checker, this.#work] = [host, checker, work];
    this.#ruleList = new RuleList(host);
    this.#inheritance = new Inheritance(checker, work);
    host.shadowRoot?.adoptedStyleSheets.push(variantStyles.styleSheet as CSSStyleSheet);
  }

  /** Waits for the board's code too, so that the first verdict comes with its rules drawn. */
  async ready(): Promise<this> {
    await loadVariants();
    return this;
  }

  inherit(engine: Engine, source: string | Blob, former: Former): Promise<Entered | undefined> {
    return this.#inheritance.inherit(engine, source, former);
  }

  /** `validation` is absent while the verdict is withheld, but the rules show all the same. */
  view(validation: Validation | undefined): View {
    const { grid, ownsGrid } = this.#checker;
    const rules = validation?.rules ?? [];
    const results = this.#ruleList.render(rules);
    return {
      wording: validation && wordingOfVariant(validation),
      finding: validation && this.#inheritance.finding,
      lit: this.#ruleList.lit(rules),
      belowGrid: ownsGrid ? html`${this.#inheritance.render()}${renderAbout(grid)}` : undefined,
      results,
    };
  }

  /** Opens the rule editor. What it gives back is one step to undo. */
  async edit(): Promise<void> {
    if (this.#isEditing) return;
    this.#isEditing = true;
    try {
      const { editRules } = await import("../../ui/rule-editor/index.ts").catch(() => {
        throw new Error("The rule editor did not load. Check the network, and reload the page.");
      });
      const { entered, grid } = this.#checker;
      // The grid on show is not yet that of its text, which the result would write over.
      if (!entered.grid && entered.text.trim()) {
        throw new Error("The puzzle is still being read. Try again in a moment.");
      }
      this.#take(await editRules(grid, this.#host), grid);
    } finally {
      this.#isEditing = false;
    }
  }

  #take(edited: Grid | undefined, opened: Grid): void {
    if (!edited || edited === opened) return;
    this.#work.setGrid(edited, edited.size === opened.size ? this.#checker.givens : undefined);
  }
}
