import { html, type LitElement, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { renderBoard } from "../../../ui/board/render.ts";
import { onePress } from "../../../ui/double-press.ts";
import { icon } from "../../../ui/icons.ts";
import { download } from "../../../ui/transfer.ts";
import type { Game } from "../game/game.ts";
import { timeInDigits } from "../game/stopwatch.ts";
import type { Unreadable } from "../saving/shelf.ts";
import type { Session } from "../session.ts";

const FLAWS = {
  damaged: "This game is damaged.",
  later: "This game was saved by a later version of the site.",
};

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** The list of saved games, to open or delete. */
export class SavedGames {
  readonly #host: LitElement;
  readonly #session: Session;
  readonly #onPick: (game: Game) => void;
  /** A way back for each deletion, the last one last. */
  readonly #restorers: (() => boolean)[] = [];
  #news = "";

  constructor(host: LitElement, session: Session, onPick: (game: Game) => void) {
    [this.#host, this.#session, this.#onPick] = [host, session, onPick];
  }

  render(): TemplateResult {
    const { shelf } = this.#session;
    const { games, unreadable } = shelf.list();
    // Solved games would soon bury the rest.
    games.sort((a, b) => Number(a.isSolved) - Number(b.isSolved));
    const kept = games.length > 0 ? "Games are kept in this browser." : "There is no saved game.";
    return html`${shelf.trouble ? html`<p class="problem">${shelf.trouble}</p>` : nothing}
      <ul class="games" aria-label="Saved games">
        ${unreadable.map((entry) => this.#renderUnreadable(entry))}
        ${repeat(
          games,
          ({ id }) => id,
          (game) => this.#renderGame(game),
        )}
      </ul>
      <div class="buttons foot">
        <p class="note" role="status" tabindex="-1">${this.#news || kept}</p>
        <button class="restore" ?hidden=${this.#restorers.length === 0} @click=${() => this.#restore()}>Undo delete</button>
      </div>`;
  }

  #renderGame(game: Game): TemplateResult {
    const { shelf, settings, game: open } = this.#session;
    const { title, survey, givens, stopwatch, played, isSolved } = game;
    const facts = [
      isSolved ? "Solved" : `${survey.emptyCells.length} to go`,
      settings.has("timer") && timeInDigits(stopwatch.milliseconds),
      shelf.isUnsaved(game) && "not saved",
    ];
    const words = facts.filter(Boolean).join(" · ");
    return html`<li>
      <button class="game" aria-current=${game.id === open?.id} @click=${() => this.#onPick(game)}>
        ${renderBoard({ grid: givens })}
        <span><b>${title}</b> <span>${words}</span> <span class="note">${WHEN.format(played)}</span></span>
      </button>
      ${this.#renderDelete(game, `${title}, ${words}`)}
    </li>`;
  }

  #renderUnreadable(entry: Unreadable): TemplateResult {
    return html`<li>
      <p class="problem">${FLAWS[entry.flaw]} It is left as it is.</p>
      <button class="small" @click=${() => download(entry.text, `SudokuGame-${entry.id}.json`)}>Download</button>
      ${this.#renderDelete(entry, "the game that cannot be read")}
    </li>`;
  }

  #renderDelete(entry: Game | Unreadable, name: string): TemplateResult {
    return html`<button class="bare" aria-label="Delete ${name}" title="Delete" @click=${onePress(() => this.#delete(entry))}>${icon("clear")}</button>`;
  }

  #delete(entry: Game | Unreadable): void {
    const session = this.#session;
    const open = entry.id === session.game?.id ? session.game : undefined;
    if (open) {
      session.close();
      session.address.write("");
    }
    this.#restorers.push(session.shelf.remove(open ?? entry));
    void this.#tell("Deleted.");
  }

  #restore(): void {
    const isBack = this.#restorers.at(-1)?.();
    if (isBack) this.#restorers.pop();
    void this.#tell(isBack ? "It is back." : "The storage has no room for it.");
  }

  /** The button that was pressed may be gone, and its focus with it. */
  async #tell(news: string): Promise<void> {
    this.#news = news;
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    const next = this.#restorers.length > 0 ? ".restore" : ".foot p";
    this.#host.renderRoot.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
  }
}
