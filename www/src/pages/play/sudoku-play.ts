import { html, LitElement, nothing, type TemplateResult } from "lit";
import { copierStyles } from "../../site/link-copier.ts";
import { boardStyles } from "../../ui/board/board.styles.ts";
import { padStyles } from "../../ui/board/pad.ts";
import { onePress } from "../../ui/double-press.ts";
import { SMALLEST_PUZZLE_CELLS } from "../../ui/grids.ts";
import { icon } from "../../ui/icons.ts";
import { renderProblem } from "../../ui/problem.ts";
import { sharedEngine } from "../../ui/shared-engine.ts";
import { toolStyles } from "../../ui/tool.styles.ts";
import { carriesFiles, contentOf } from "../../ui/transfer.ts";
import { deskStyles } from "./desk/desk.styles.ts";
import { Desk } from "./desk/desk.ts";
import { renderPicture } from "./desk/picture.ts";
import { takeKey } from "./desk/shortcuts.ts";
import { renderColours, renderTools, tipOf } from "./desk/tools.ts";
import { dialogStyles } from "./dialogs/dialogs.styles.ts";
import { Dialogs } from "./dialogs/dialogs.ts";
import { Finish } from "./finish.ts";
import type { Game } from "./game/game.ts";
import { renderRules } from "./rules.ts";
import { Session } from "./session.ts";
import { layoutStyles } from "./sudoku-play.styles.ts";
import "./timer.ts";

const PAUSE = "M5.5 3.5v9m5-9v9";
const RESUME = "M5 3.5v9L12 8z";

/** The play page: a bar, the board, a strip for what there is to say, and the pad. */
export class SudokuPlay extends LitElement {
  static override styles = [
    toolStyles,
    boardStyles,
    padStyles,
    copierStyles,
    layoutStyles,
    deskStyles,
    dialogStyles,
  ];

  /** Settles once the first game is open, or has failed to. */
  readonly started: Promise<void>;

  readonly #session = new Session(this);
  readonly #desk = new Desk(this, this.#session);
  readonly #finish = new Finish(this, this.#session);
  readonly #dialogs = new Dialogs(this, this.#session, () => this.#focusGame());
  #wasPaused = false;
  #lastWords?: string | null;

  constructor() {
    super();
    sharedEngine.retain({});
    sharedEngine.allowStart();
    this.started = this.#session.openAddress();
    document.addEventListener("keydown", this.#onKeyDown, true);
    document.addEventListener("paste", this.#onPaste);
    document.addEventListener("dragover", (event) => carriesFiles(event) && event.preventDefault());
    document.addEventListener("drop", this.#onDrop);
  }

  override willUpdate(): void {
    this.#desk.follow();
    this.#finish.follow(this.#session.game);
  }

  override render(): TemplateResult {
    const [desk, { game }] = [this.#desk, this.#session];
    return html`<div class="play" data-size=${game?.givens.size ?? 9}>
        ${this.#renderBar(game)}
        <div class="stage"><div class="square">${this.#renderStage(game)}</div></div>
        <div class="strip" ?data-hint=${desk.hints.isOpen}>
          <div class="words" tabindex="0" role="group" aria-label="Messages">
            ${desk.hints.isOpen ? html`<button class="bare" aria-label="Close the hint" title="Close the hint (Esc)" @click=${this.#closeHint}>${icon("invalid")}</button>` : nothing}
            <div role="status">${this.#renderNews(game)}</div>
            ${this.#renderStanding(game)}
            ${desk.game && desk.hints.isAboutMarks ? html`<p class="skip"><button class="small" title="Count these cells as unmarked (Shift+H)" @click=${onePress(this.#skipMarks)}>Hint without these marks</button></p>` : nothing}
            ${game && !desk.hints.isOpen ? renderRules(game.givens) : nothing}
          </div>
          ${desk.game && desk.mode === "colours" ? renderColours(desk) : nothing}
        </div>
        ${renderTools(desk, game)}
        <p class="unseen" aria-live="polite">${desk.spoken}</p>
      </div>
      ${this.#dialogs.render()}`;
  }

  override updated(): void {
    this.#rewindNewWords();
    this.#keepFocusThroughPause();
  }

  #rewindNewWords(): void {
    const words = this.renderRoot.querySelector(".words");
    if (!words || words.textContent === this.#lastWords) return;
    this.#lastWords = words.textContent;
    words.scrollTop = 0;
  }

  /** A pause takes the board away, and with it the focus. */
  #keepFocusThroughPause(): void {
    const isPaused = this.#session.game?.isPaused ?? false;
    const isLost = document.activeElement === document.body && document.hasFocus();
    if (isPaused !== this.#wasPaused && isLost) this.#focusGame();
    this.#wasPaused = isPaused;
  }

  #focusGame(): void {
    if (this.#desk.game) this.#desk.focusBoard();
    else this.renderRoot.querySelector<HTMLElement>(".cover button")?.focus();
  }

  #renderBar(game: Game | undefined): TemplateResult {
    const [session, dialogs] = [this.#session, this.#dialogs];
    const label = game?.isPaused ? "Resume" : "Pause";
    return html`<div class="bar">
      <div class="heading">
        <h2 title=${game?.givens.about?.title ?? nothing}>${game?.title ?? "No game"}${game && session.shelf.isUnsaved(game) ? html` <small class="problem">not saved</small>` : nothing}</h2>
        ${game && session.settings.has("timer") ? html`<play-timer role="timer" .stopwatch=${game.stopwatch}></play-timer>` : nothing}
      </div>
      <button class="bare" aria-label=${label} title="${label} (P)" ?hidden=${!game || game.isSolved}
        @click=${() => session.togglePause()}>${icon(game?.isPaused ? RESUME : PAUSE)}</button>
      <button class="small ${!game || game.isSolved ? "primary" : ""}" aria-haspopup="dialog" @click=${onePress(() => dialogs.open("new"))}>New</button>
      <button class="small" aria-haspopup="dialog" @click=${onePress(() => dialogs.open("games"))}>Games</button>
      <button class="bare" aria-haspopup="dialog" aria-label="Options" title="Options" @click=${onePress(() => dialogs.open("options"))}>${icon("many")}</button>
    </div>`;
  }

  #renderStage(game: Game | undefined): TemplateResult {
    const session = this.#session;
    if (game && !game.isPaused) return renderPicture(game, this.#desk, session.settings);
    if (!game) {
      return html`<div class="cover"><p class="note">${session.isOpening ? "Getting the puzzle ready…" : "Press New to start a game."}</p></div>`;
    }
    return html`<div class="cover"><p>Paused</p>
      <button class="primary" @click=${onePress(() => session.togglePause())}>Go on playing</button></div>`;
  }

  /** What is announced as it comes. */
  #renderNews(game: Game | undefined): TemplateResult {
    const { notice, isOpening } = this.#session;
    const isShown = game && !game.isPaused;
    return html`${notice ? html`<p>${notice}</p>` : nothing}
      ${game && isOpening ? html`<p class="note">Making a puzzle…</p>` : nothing}
      ${isShown && this.#desk.hints.isOpen ? this.#desk.hints.render() : isShown && this.#finish.isFull ? this.#finish.render(game) : isShown ? this.#desk.breaches.render() : nothing}`;
  }

  #renderStanding(game: Game | undefined): TemplateResult {
    const [desk, { problem, notice, shelf }] = [this.#desk, this.#session];
    const isBusy = problem || notice || shelf.trouble || desk.hints.isOpen || this.#finish.isFull;
    const tip = game && desk.game && !isBusy && tipOf(desk, game);
    return html`${renderProblem(problem)}
      ${renderProblem(shelf.trouble ? { message: shelf.trouble } : undefined)}
      ${tip ? html`<p class="note">${tip}</p>` : nothing}`;
  }

  readonly #closeHint = (): void => {
    this.#desk.hints.close();
    this.#desk.focusBoard();
  };

  readonly #skipMarks = (): void => {
    this.#desk.hintWithoutMarks();
    this.#desk.focusBoard();
  };

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    // The arrows scroll a long message.
    const scrolls = event.key.startsWith("Arrow") && this.renderRoot.querySelector(".words:focus");
    if (this.#dialogs.isOpen || scrolls || !takeKey(event, this.#desk, this.#session)) return;
    event.preventDefault();
    event.stopPropagation();
  };

  /** A text field takes its own, and so does a cell if that is only a digit. */
  readonly #onPaste = (event: ClipboardEvent): void => {
    const content = event.clipboardData && contentOf(event.clipboardData);
    const isText = typeof content === "string";
    const isInField = this.renderRoot.querySelector("textarea:focus");
    if (isText && (isInField || content.length < SMALLEST_PUZZLE_CELLS)) return;
    this.#take(event, content);
  };

  readonly #onDrop = (event: DragEvent): void => {
    if (event.dataTransfer && carriesFiles(event)) this.#take(event, contentOf(event.dataTransfer));
  };

  #take(event: Event, content: string | File[] | null): void {
    const [source, ...others] = [content ?? []].flat();
    if (!source) return;
    event.preventDefault();
    if (others.length > 0) this.#session.say("Open one file at a time.");
    else void this.#dialogs.take(source);
  }
}

customElements.define("sudoku-play", SudokuPlay);
