import { html, type LitElement, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Exercises } from "../../engine/index.ts";
import { Address } from "../../site/address.ts";
import { fragmentOf, holdsLink, LinkFields, oneOf } from "../../site/link-fields.ts";
import { LARGEST_SEED, parseSeed } from "../../site/recipe.ts";
import { onCommit } from "../../ui/commit.ts";
import { renderChoice, renderField } from "../../ui/form.ts";
import { LongJob } from "../../ui/long-job.ts";
import { type Problem, problemOf } from "../../ui/problem.ts";

const SIDES = { student: "Student", teacher: "Teacher" };
const PLANS = { "27": "27 threads", "11": "11 threads" };

type Side = keyof typeof SIDES;

/** The seed and the plan that both sides work from, and the side on show. The address names all three. */
export class Assignment {
  set?: Exercises;
  threads: 11 | 27 = 27;
  side: Side = "student";
  problem?: Problem;
  /** Whether the page was opened with a seed, which then goes before that of a kept class. */
  readonly isLinked = holdsLink(location.hash);
  readonly #host: LitElement;
  readonly #job: LongJob;
  readonly #onChange: () => void;
  readonly #address = new Address(() => this.#openLink());
  /** The seed's field, as typed. */
  #typed = "";
  #making?: Promise<void>;

  /** `onChange` hears of another seed or plan. */
  constructor(host: LitElement, onChange: () => void) {
    this.#host = host;
    this.#job = new LongJob(host);
    this.#onChange = onChange;
    this.#openLink();
  }

  /** The link that opens this assignment on the student's side. */
  get studentsLink(): string {
    return new URL(this.#fragment("student"), this.#address.link).href;
  }

  /**
   * The exercises of the seed in the field, which may have been typed a moment ago: whatever saves a
   * file asks here. Undefined if that seed is wrong, which is then reported.
   */
  async current(): Promise<Exercises | undefined> {
    await this.#making;
    const field = this.#host.renderRoot.querySelector<HTMLInputElement>("#seed");
    if (!field?.reportValidity()) return undefined;
    const seed = field.valueAsNumber;
    if (seed !== this.set?.seed) await this.useSeed(seed);
    return seed === this.set?.seed ? this.set : undefined;
  }

  /** With no seed, a random one. */
  useSeed(seed: number | undefined): Promise<void> {
    return this.#make(() => seed);
  }

  renderSides(): TemplateResult {
    return renderChoice("I am a", SIDES, this.side, (side) => {
      this.side = side;
      this.#writeAddress();
    });
  }

  renderSeed(): TemplateResult {
    const type = (event: Event): void => {
      this.#typed = (event.target as HTMLInputElement).value;
    };
    const enter = (field: HTMLInputElement): void => {
      if (field.reportValidity()) void this.useSeed(field.valueAsNumber);
    };
    return renderField(
      "Seed",
      html`<input id="seed" type="number" required min="0" max=${LARGEST_SEED} .value=${live(this.#typed)} @input=${type} @change=${onCommit(enter)}>`,
    );
  }

  renderPlan(): TemplateResult {
    return renderChoice("The assignment asks for", PLANS, `${this.threads}`, (plan) => {
      this.threads = plan === "11" ? 11 : 27;
      this.#writeAddress();
      this.#onChange();
    });
  }

  /** A link with only a seed opens its grids, which are on the teacher's side. */
  #fragment(side: Side): string {
    return fragmentOf({
      seed: this.set?.seed,
      threads: this.threads === 11 ? 11 : undefined,
      side: side === "student" ? side : undefined,
    });
  }

  #writeAddress(): void {
    if (this.set) this.#address.write(this.#fragment(this.side));
    this.#host.requestUpdate();
  }

  #openLink(): void {
    void this.#make(() => {
      if (!holdsLink(location.hash)) return undefined;
      const fields = new LinkFields(location.hash);
      this.side = fields.optional("side", oneOf(["student", "teacher"] as const)) ?? "teacher";
      this.threads = fields.optional("threads", oneOf([11, 27] as const)) ?? 27;
      return fields.read("seed", parseSeed);
    });
  }

  #make(chooseSeed: () => number | undefined): Promise<void> {
    this.#making = this.#fetchSet(chooseSeed);
    return this.#making;
  }

  async #fetchSet(chooseSeed: () => number | undefined): Promise<void> {
    this.problem = undefined;
    try {
      const seed = chooseSeed();
      const typed = this.#typed;
      const set = await this.#job.run((engine) => engine.exercises({ seed }));
      if (!set) return;
      this.set = set;
      // What was typed in the meantime stays.
      if (this.#typed === typed) this.#typed = `${set.seed}`;
    } catch (error) {
      this.#job.cancel();
      this.set = undefined;
      this.problem = problemOf(error, () => this.#make(chooseSeed));
    }
    this.#writeAddress();
    // A damaged link fails while the page is still being built.
    queueMicrotask(this.#onChange);
  }
}
