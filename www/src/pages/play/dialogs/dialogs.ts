import { html, type LitElement, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { LinkCopier } from "../../../site/link-copier.ts";
import { addressOf } from "../../../site/page-address.ts";
import { DIFFICULTIES } from "../../../ui/difficulties.ts";
import { onePress } from "../../../ui/double-press.ts";
import { VARIANTS } from "../../../ui/variants.ts";
import { Game } from "../game/game.ts";
import { erase } from "../game/moves.ts";
import { type Position, positionOf } from "../game/position.ts";
import { SETTINGS, type Setting } from "../saving/settings.ts";
import type { Session, Wish } from "../session.ts";
import { OwnPuzzle } from "./own-puzzle.ts";
import { SavedGames } from "./saved-games.ts";

const TITLES = { new: "New game", games: "Games", options: "Options" };

type View = keyof typeof TITLES;

/** The page's one dialog, and what it shows. */
export class Dialogs {
  readonly #host: LitElement;
  readonly #session: Session;
  readonly #own: OwnPuzzle;
  readonly #saved: SavedGames;
  readonly #copier: LinkCopier;
  readonly #focusGame: () => void;
  #view?: View;

  constructor(host: LitElement, session: Session, focusGame: () => void) {
    [this.#host, this.#session, this.#focusGame] = [host, session, focusGame];
    this.#copier = new LinkCopier(host, session.address);
    this.#saved = new SavedGames(host, session, (game) => this.#play(game));
    this.#own = new OwnPuzzle(host, (game, notes) => {
      this.#play(game);
      session.say(notes);
    });
  }

  get isOpen(): boolean {
    return this.#dialog?.open ?? false;
  }

  async open(view: View): Promise<void> {
    this.#view = view;
    // The list then has the open game's time.
    this.#session.save();
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    if (!this.isOpen) this.#dialog?.showModal();
  }

  /** Takes a puzzle that was pasted or dropped on the page. */
  async take(source: string | File): Promise<void> {
    await this.open("new");
    await this.#own.take(source);
  }

  render(): TemplateResult {
    const view = this.#view;
    return html`<dialog aria-labelledby="title" @close=${this.#onClose}
      @keydown=${(event: KeyboardEvent) => view === "new" && this.#own.catchDigit(event)}>
      <form class="panel-head" method="dialog">
        <h2 id="title">${view && TITLES[view]}</h2>
        <button class="small">Close</button>
      </form>
      <div class="sheet">
        ${view === "new" ? html`${this.#renderWishes("Difficulty", "difficulty", DIFFICULTIES)}${this.#renderWishes("Variant", "variant", VARIANTS)}${this.#own.render()}` : nothing}
        ${view === "games" ? this.#saved.render() : nothing}
        ${view === "options" ? this.#renderOptions() : nothing}
      </div>
    </dialog>`;
  }

  get #dialog(): HTMLDialogElement | null | undefined {
    return this.#host.shadowRoot?.querySelector("dialog");
  }

  #renderWishes(label: string, field: keyof Wish, names: Record<string, string>): TemplateResult {
    const deal = (value: string): void => {
      void this.#closeForGame(this.#session.deal({ [field]: value }));
    };
    return html`<div class="wishes" role="group" aria-label=${label}>
      ${Object.entries(names).map(([value, name]) => html`<button @click=${onePress(() => deal(value))}>${name}</button>`)}
    </div>`;
  }

  #renderOptions(): TemplateResult {
    const { settings, game } = this.#session;
    const toggle = (setting: Setting): void => {
      settings.toggle(setting);
      this.#host.requestUpdate();
    };
    const change = (label: string, next: (game: Game) => Position) => {
      const act = (): void => {
        const open = this.#session.game;
        open?.move(next(open));
        this.#session.save();
        void this.#closeForGame();
      };
      return html`<button ?disabled=${!game} @click=${onePress(act)}>${label}</button>`;
    };
    return html`<div class="settings">
        ${(Object.keys(SETTINGS) as Setting[]).map(
          (
            setting,
          ) => html`<label class="check"><input type="checkbox" .checked=${live(settings.has(setting))}
            @change=${() => toggle(setting)}>${SETTINGS[setting]}</label>`,
        )}
      </div>
      <div class="buttons">
        ${change("Clear marks", ({ position }) => erase(position, position.keys(), "marks"))}
        ${change("Clear colours", ({ position }) => erase(position, position.keys(), "colours"))}
        ${game?.isSolved ? html`<button @click=${onePress(() => this.#play(new Game(game.givens, game.level)))}>Play again</button>` : change("Start again", ({ position }) => positionOf(position.map(() => 0)))}
      </div>
      <p class="note">Undo brings back whatever is cleared.</p>
      <div class="buttons">
        <a href=${addressOf("help.html", "#play")}>Help, and the keys</a>
        ${game ? this.#copier.render() : nothing}
      </div>`;
  }

  #play(game: Game): void {
    if (game.id !== this.#session.game?.id) this.#session.open(game);
    void this.#closeForGame();
  }

  /** A dialog gives the focus back to its button, but the next key is meant for the game. */
  async #closeForGame(opening?: Promise<void>): Promise<void> {
    this.#dialog?.close();
    await opening;
    await this.#host.updateComplete;
    if (!this.isOpen && !this.#session.problem) this.#focusGame();
  }

  readonly #onClose = (): void => {
    // The event comes late, and the dialog may be open again by then.
    if (this.isOpen) return;
    this.#view = undefined;
    this.#own.cancel();
  };
}
