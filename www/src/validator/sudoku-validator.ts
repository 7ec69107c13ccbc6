import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { messageOf } from "../engine/errors.ts";
import { type Grid, SudokuError, type ThreadPlan } from "../engine/index.ts";
import { boardStyles } from "../ui/board/board.styles.ts";
import { padStyles } from "../ui/board/pad.ts";
import { controlStyles } from "../ui/controls.styles.ts";
import { reveal } from "../ui/reveal.ts";
import { sharedEngine } from "../ui/shared-engine.ts";
import { theme } from "../ui/theme.ts";
import { threadPlans } from "../ui/thread-plans.ts";
import { Checker } from "./checker.ts";
import { Colours, colourStyles } from "./colours.ts";
import { Intake } from "./intake.ts";
import type { Opening } from "./opening.ts";
import type { Outcome } from "./outcome.ts";
import { OwnPuzzle } from "./own-puzzle.ts";
import { panelsOf } from "./panels.ts";
import { type Extension, joined, ports, type ValidatorPort } from "./port.ts";
import { ReadingPanel, readingStyles } from "./reading-panel.ts";
import { RegionList, regionStyles } from "./region-list.ts";
import { ReportPanel, reportStyles } from "./report-panel.ts";
import { sizePickerStyles } from "./size-picker.ts";
import { layoutStyles } from "./sudoku-validator.styles.ts";
import { TextPanel, textStyles } from "./text-panel.ts";
import { renderToolbar, toolbarStyles } from "./toolbar.ts";
import type { Variants } from "./variants/variants.ts";
import { renderMode, renderVerdict, verdictStyles } from "./verdict.ts";
import { Work } from "./work.ts";
import { Workspace } from "./workspace.ts";

/** Like HTML's own keywords, it may be written in any case. */
const keyword = { reflect: true, converter: (value: string | null) => value?.toLowerCase() };

/**
 * `<sudoku-validator>`: the input, the grid, the regions and the thread report.
 * The puzzle is `value`, else the file at `src`, else the element's text.
 * Fires `sudoku-result` with each validation that it shows, and `sudoku-error` with each SudokuError.
 */
export class SudokuValidator extends LitElement {
  static override styles = [
    theme,
    controlStyles,
    toolbarStyles,
    verdictStyles,
    boardStyles,
    padStyles,
    sizePickerStyles,
    readingStyles,
    regionStyles,
    textStyles,
    reportStyles,
    layoutStyles,
    colourStyles,
  ];
  static override properties = {
    value: { attribute: false, noAccessor: true },
    src: {},
    threads: { type: Number },
    readonly: { type: Boolean, reflect: true },
    givens: {},
    exercise: { type: Boolean, reflect: true },
    feedback: keyword,
    panels: { reflect: true },
    theme: keyword,
    storageKey: { attribute: "storage-key" },
  };

  declare src: string | undefined;
  declare threads: ThreadPlan;
  declare readonly: boolean;
  declare givens: string | undefined;
  declare exercise: boolean;
  declare feedback: "live" | "check" | undefined;
  declare panels: string | undefined;
  declare theme: "light" | "dark" | "auto" | undefined;
  declare storageKey: string | undefined;

  readonly #checker: Checker = new Checker({
    variants: () => this.#loadVariants(),
    onChange: () => this.requestUpdate(),
    onOutcome: (outcome) => this.#announce(outcome),
    onLargeFile: (file) => this.#takeMany?.([file]),
  });
  readonly #work = new Work(this.#checker);
  readonly #workspace: Workspace = new Workspace(this, this.#checker, this.#work);
  readonly #ownPuzzle: OwnPuzzle = new OwnPuzzle(this, this.#checker, (opening) =>
    this.#open(opening),
  );
  readonly #intake: Intake = new Intake({
    element: this,
    checker: this.#checker,
    work: this.#work,
    workspace: this.#workspace,
    takeMany: () => this.#takeMany,
    onRefusal: (error) => this.#fire("sudoku-error", error),
  });
  readonly #colours: Colours = new Colours(this);
  readonly #extensions = new Set<Extension>();
  readonly #engineUser = { onClimb: () => this.#checker.checkAgain() };
  readonly #readingPanel = new ReadingPanel(this);
  readonly #regionList = new RegionList(this);
  readonly #textPanel = new TextPanel();
  readonly #reportPanel = new ReportPanel(this);
  #variants?: Variants;
  #nearScreen?: IntersectionObserver;
  /** Set on an exercise. The next update tells whether it came with new givens. */
  #offeredValue?: string;
  /** Whether a page of the site sets the puzzle, in place of the tag. */
  #isOpenedByPage = false;
  #isUsersOwn = false;
  /** On a phone the toolbar is a screen below the verdict that answers it. */
  #isAskedFromToolbar = false;

  constructor() {
    super();
    this.threads = 27;
    this.readonly = this.exercise = false;
    ports.set(this, this.#port());
  }

  /** The puzzle's text. It follows edits in the grid, and is up to date when `sudoku-result` fires. */
  get value(): string {
    return this.#checker.text;
  }

  set value(puzzle: string | Grid) {
    const text = puzzle && typeof puzzle === "object" ? JSON.stringify(puzzle) : puzzle;
    if (this.hasUpdated && text === this.value && !this.#checker.hidesGrid) {
      // A framework hands back each value that it hears of, which must not cost the history.
      this.#checker.resume();
    } else if (
      this.hasUpdated &&
      this.exercise &&
      (this.#isOpenedByPage || this.#ownPuzzle.isSet)
    ) {
      this.#offeredValue = text ?? "";
      this.requestUpdate();
    } else {
      this.#ownPuzzle.set(text ?? "");
    }
  }

  override connectedCallback(): void {
    super.connectedCallback();
    sharedEngine.retain(this.#engineUser);
    this.#nearScreen = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && sharedEngine.allowStart(),
      { rootMargin: "600px" },
    );
    this.#nearScreen.observe(this);
    this.#checker.resume();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#nearScreen?.disconnect();
    this.#checker.pause();
    sharedEngine.release(this.#engineUser);
  }

  override willUpdate(changed: PropertyValues): void {
    if (!threadPlans.some((plan) => plan.threads === this.threads)) this.threads = 27;
    this.#checker.setThreads(this.threads);
    // An exercise whose puzzle is late, or never comes, must not take another meanwhile.
    if (!this.#work.start) this.#work.isExercise = this.exercise;
    const [own, offered] = [this.#ownPuzzle, this.#offeredValue];
    this.#offeredValue = undefined;
    const valueCameFirst = !this.hasUpdated && this.#checker.inputCount > 0;
    if (changed.has("src") && this.src && !valueCameFirst) void own.fetch(this.src);
    else if (own.isOutdated && !this.#isOpenedByPage) own.set(offered);
    else if (offered !== undefined) this.#intake.load(offered);
    else if (!this.hasUpdated) own.readText();
  }

  override render(): TemplateResult {
    const [checker, work, workspace, intake] = [
      this.#checker,
      this.#work,
      this.#workspace,
      this.#intake,
    ];
    const outcome = this.#outcome;
    const validation = outcome.state === "checked" ? outcome.validation : undefined;
    const error = outcome.state === "failed" && !checker.isRefused ? outcome.error : undefined;
    const regions = validation?.regions ?? [];
    const variant = this.#variants?.view(validation);
    const lit = variant?.lit ?? this.#regionList.lit(regions);
    const panels = panelsOf(this.panels);
    const [hasGrid, hasText] = [panels.has("grid"), panels.has("text")];
    const isFixed = this.readonly || this.exercise;
    const showPlace = (line: number, column?: number) => this.#textPanel.select(line, column);
    const addition = joined([...this.#extensions].flatMap((each) => each.addition?.() ?? []));
    const open = (puzzle: string | File[]): void => {
      this.#isAskedFromToolbar = true;
      intake.load(puzzle);
    };
    const toolbar = renderToolbar({
      hasSources: hasText && !isFixed,
      threads: panels.has("threads") ? this.threads : undefined,
      manyFiles: Boolean(this.#takeMany),
      onPuzzle: open,
      onKiller: () => this.#useVariants((variants) => open(variants.example)),
      onThreads: (threads) => {
        this.threads = threads;
      },
    });
    const verdict = renderVerdict(outcome, {
      row: checker.outcomeRow,
      showPlace: hasText && error ? showPlace : undefined,
      retry: () => checker.retry(),
      skipUnknown: () => checker.skipUnknown(),
      ofVariant: variant?.wording,
      goBack: checker.isRefused && checker.hasPuzzle ? () => workspace.step("undo") : undefined,
      runsBatches: Boolean(this.#takeMany),
      finding: workspace.finding ?? variant?.finding ?? addition.finding,
      action: addition.action ?? (hasGrid ? workspace.renderSizePicker() : nothing),
    });
    const reading = this.#readingPanel.render({
      grid: validation && (checker.entered.grid ?? validation.grid),
      understood: outcome.state === "checked" ? outcome.understood : undefined,
      isPagesOwn: !this.#isUsersOwn && checker.text === work.start?.text,
      hasGivens: checker.givens !== undefined,
      readonly: isFixed,
      saveAs: addition.saveAs,
      onRules: work.canType ? () => this.#useVariants((variants) => variants.edit()) : undefined,
      onBox: (box) => work.setBox(box),
      showPlace,
    });
    const text = this.#textPanel.render({
      text: checker.text,
      readonly: isFixed,
      problem: error?.line && error.code !== "many-puzzles" ? error : undefined,
      onInput(text, isWhole, isTyping) {
        if (isWhole) workspace.editor.begin();
        work.editText(text, isWhole, isTyping);
      },
    });
    const beside = (["regions", "text", "report"] as const).filter((panel) => panels.has(panel));
    return html`<div class="sizer">${this.#colours.renderSensor()}</div>
      <div class="frame" part="frame" lang="en" @paste=${intake.onPaste} @keydown=${intake.onKeyDown}
        @dragover=${intake.onDragOver} @dragleave=${intake.onDragLeave} @drop=${intake.onDrop}>
      <i class="probe"></i>
      <div class="layout">${toolbar}<div class="panes" data-beside=${hasGrid ? beside.length : nothing}>
        <div class="hero">
          ${verdict}
          ${hasGrid ? workspace.renderGrid(validation, lit, addition.marks) : nothing}
          ${workspace.renderPad(hasGrid)}
          ${work.isUnsaved ? html`<p class="unsaved note">This page does not let your work be saved. A reload may lose it.</p>` : nothing}
          ${variant?.belowGrid}
          ${addition.belowGrid}
          ${hasText ? reading : nothing}
          ${panels.has("threads") ? renderMode(outcome) : nothing}
        </div>
        ${panels.has("regions") ? this.#regionList.render(regions, variant?.results) : nothing}
        ${hasText ? text : nothing}
        ${panels.has("report") ? this.#reportPanel.render(validation, lit) : nothing}
      </div></div>
      ${intake.fileIsOver ? html`<div class="drop-hint">${this.#takeMany ? "Drop the files to check them" : "Drop the file to check it"}</div>` : nothing}
    </div>`;
  }

  override updated(): void {
    const { isUnsaved } = this.#work;
    this.#work.save();
    if (isUnsaved !== this.#work.isUnsaved) this.requestUpdate();
    for (const extension of [...this.#extensions]) extension.updated?.();
  }

  get #outcome(): Outcome {
    const { outcome } = this.#checker;
    return outcome.state === "checked" && this.#workspace.withholds
      ? { state: "withheld" }
      : outcome;
  }

  get #takeMany(): Extension["takeMany"] {
    return [...this.#extensions].find(({ takeMany }) => takeMany)?.takeMany;
  }

  async #loadVariants(): Promise<Variants> {
    const { Variants } = await import("./variants/variants.ts").catch(() => {
      const message = "The rules could not be loaded. Check the network, and reload the page.";
      throw new SudokuError("fetch-failed", message);
    });
    this.#variants ??= new Variants(this, this.#checker, this.#work);
    return this.#variants.ready();
  }

  #useVariants(use: (variants: Variants) => unknown): void {
    this.#loadVariants()
      .then(use)
      .catch((error) => this.#workspace.say(messageOf(error)));
  }

  #open(opening: Opening, isUsersOwn = false): void {
    this.#isUsersOwn = isUsersOwn;
    this.#workspace.editor.begin();
    this.#work.open(opening);
  }

  #port(): ValidatorPort {
    const workspace = this.#workspace;
    return {
      element: this,
      state: this.#checker,
      work: this.#work,
      get board() {
        return workspace.board;
      },
      open: (opening, isUsersOwn) => {
        this.#isOpenedByPage = true;
        this.#open(opening, isUsersOwn);
      },
      load: (input) => this.#intake.load(input),
      openRow: (entered) => this.#work.openRow(entered),
      onKeyDown: this.#intake.onKeyDown,
      setAside: (isAside) => this.#checker.setAside(isAside),
      fail: (error) => this.#checker.fail(error),
      say: (words) => workspace.say(words),
      extend: (extension) => {
        const sheet = extension.styles?.styleSheet;
        if (sheet) this.shadowRoot?.adoptedStyleSheets.push(sheet);
        this.#extensions.add(extension);
        this.requestUpdate();
        return () => this.#extensions.delete(extension);
      },
      requestUpdate: () => this.requestUpdate(),
      scrollToVerdict: () => void reveal(this, ".verdict"),
    };
  }

  #announce(outcome: Outcome): void {
    this.#workspace.onOutcome();
    if (this.#isAskedFromToolbar && outcome.state !== "aside") void reveal(this, ".verdict");
    this.#isAskedFromToolbar = false;
    if (outcome.state === "failed") this.#fire("sudoku-error", outcome.error);
    if (outcome.state === "checked" && !this.#workspace.withholds) {
      this.#fire("sudoku-result", outcome.validation);
    }
  }

  #fire(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
