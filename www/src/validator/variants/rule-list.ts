import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import type { RuleResult } from "../../engine/index.ts";
import { icon } from "../../ui/icons.ts";
import { capitalized } from "../../ui/text.ts";
import { verdictWords } from "../region-list.ts";

/** A closed group shows this many of its faults. */
const MOST_FAULTS = 4;

/** The kinds whose name does not just take an s. */
const GROUP_NAMES: Record<string, string> = {
  region: "Jigsaw regions",
  xv: "Xs and Vs",
  odd: "Odd cells",
  even: "Even cells",
  candidates: "Given candidates",
  between: "Between lines",
  sandwich: "Sandwiches",
  "x-sum": "X-sums",
  "all-white-dots": "Missing white dots",
  "all-black-dots": "Missing black dots",
};

/** Each rule's result. Those of one kind fold into a line, under which only their faults show. */
export class RuleList {
  readonly #host: ReactiveControllerHost;
  readonly #openKinds = new Set<string>();
  /** Each is an index into the rules. */
  #pointed?: number;
  #focused?: number;
  #shown: number[] = [];

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** The rule that is pointed at, or else has the focus, as of the last `render`. */
  lit(rules: RuleResult[]): RuleResult | undefined {
    return rules[this.#pointed ?? this.#focused ?? -1];
  }

  render(rules: RuleResult[]): TemplateResult | typeof nothing {
    const groups = [...new Set(rules.map(({ kind }) => kind))].map((kind) => {
      const all = [...rules.keys()].filter((index) => rules[index]?.kind === kind);
      const faults = all.filter((index) => rules[index]?.verdict === "invalid");
      const isOpen = all.length === 1 || this.#openKinds.has(kind);
      return { kind, all, shown: isOpen ? all : faults.slice(0, MOST_FAULTS) };
    });
    this.#shown = groups.flatMap(({ shown }) => shown);
    // A removed option may never report that the pointer or the focus left it.
    if (!this.#shown.includes(this.#pointed ?? -1)) this.#pointed = undefined;
    if (!this.#shown.includes(this.#focused ?? -1)) this.#focused = undefined;
    if (rules.length === 0) return nothing;
    return html`<div class="panel-head"><h2>Rules</h2><p class="note">${tally(rules)}</p></div>
      <div class="rules">
        ${groups.map(({ kind, all, shown }) => {
          const name = GROUP_NAMES[kind] ?? `${capitalized(kind).replaceAll("-", " ")}s`;
          const members = all.flatMap((index) => rules[index] ?? []);
          const isAlone = all.length === 1;
          return html`${isAlone ? nothing : this.#renderFold(kind, name, members)}
            ${shown.length > 0 ? this.#renderListbox(isAlone ? members[0]?.name : name, shown, rules, !isAlone) : nothing}`;
        })}
      </div>`;
  }

  #renderFold(kind: string, name: string, members: RuleResult[]): TemplateResult {
    const toggle = (): void => {
      if (!this.#openKinds.delete(kind)) this.#openKinds.add(kind);
      this.#host.requestUpdate();
    };
    const has = (verdict: string) => members.some((rule) => rule.verdict === verdict);
    const worst = (["invalid", "incomplete"] as const).find(has) ?? "valid";
    return html`<button class="fold ${worst}" aria-expanded=${this.#openKinds.has(kind)} @click=${toggle}>
      <span class="sign">${icon(worst)}</span>${name} <span class="note">${tally(members)}</span>${icon("expand")}
    </button>`;
  }

  #renderListbox(
    name: string | undefined,
    shown: number[],
    rules: RuleResult[],
    isFolded: boolean,
  ): TemplateResult {
    const tabStop = shown.find((index) => index === this.#focused) ?? shown[0];
    return html`<div role="listbox" class=${isFolded ? "folded" : ""} aria-label=${name ?? nothing}
      @keydown=${moveFocus} @pointerleave=${() => this.#point(undefined)}>
      ${shown.map((index) => this.#renderOption(rules, index, index === tabStop))}
    </div>`;
  }

  #renderOption(rules: RuleResult[], index: number, isTabStop: boolean): TemplateResult {
    const rule = rules[index] as RuleResult;
    const { name, detail, verdict, threadId } = rule;
    const words = detail || name;
    return html`<div role="option" class=${verdict} part="region" aria-selected=${rule === this.lit(rules)}
      aria-label="${words} (${verdictWords[verdict]}, thread ${threadId})" tabindex=${isTabStop ? 0 : -1}
      @pointermove=${() => this.#point(index)} @focus=${() => this.#focus(index)} @blur=${() => this.#focus(undefined)}>
      ${icon(verdict)}<span class="words">${words}</span><span class="note thread">thread ${threadId}</span>
    </div>`;
  }

  #point(index: number | undefined): void {
    if (index === this.#pointed) return;
    this.#pointed = index;
    this.#host.requestUpdate();
  }

  #focus(index: number | undefined): void {
    this.#focused = index;
    // The keyboard wins over a pointer that merely rests on the list.
    if (index !== undefined) this.#pointed = undefined;
    this.#host.requestUpdate();
  }
}

function tally(rules: RuleResult[]): string {
  const count = (wanted: string) => rules.filter(({ verdict }) => verdict === wanted).length;
  const broken = count("invalid");
  return `${count("valid")} of ${rules.length} valid${broken > 0 ? `, ${broken} broken` : ""}`;
}

function moveFocus(event: KeyboardEvent): void {
  const [option, listbox] = [event.target as Element, event.currentTarget as Element];
  const destinations: Record<string, Element | null> = {
    ArrowUp: option.previousElementSibling,
    ArrowDown: option.nextElementSibling,
    Home: listbox.firstElementChild,
    End: listbox.lastElementChild,
  };
  const destination = destinations[event.key];
  if (destination === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  (destination as HTMLElement | null)?.focus();
}
