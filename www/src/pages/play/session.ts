import type { ReactiveControllerHost } from "lit";
import type { Difficulty } from "../../engine/index.ts";
import { Address } from "../../site/address.ts";
import { holdsLink } from "../../site/link-fields.ts";
import { LongJob } from "../../ui/long-job.ts";
import { type Problem, problemOf } from "../../ui/problem.ts";
import { counted } from "../../ui/text.ts";
import type { Generable } from "../../ui/variants.ts";
import { Game } from "./game/game.ts";
import { fragmentOf, gameOfLink, identityOf, MANY_SOLUTIONS, verdictOn } from "./game/puzzle.ts";
import { Kept } from "./saving/kept.ts";
import { Settings } from "./saving/settings.ts";
import { Shelf } from "./saving/shelf.ts";

/** A new game is a classic one of some difficulty, or a variant. */
export interface Wish {
  difficulty?: Difficulty;
  variant?: Generable;
}

/** Which game is open: it keeps that game, the address, the shelf and the stopwatch in step. */
export class Session {
  readonly shelf = new Shelf();
  readonly settings = new Settings();
  readonly address = new Address(() => void this.openAddress());
  game?: Game;
  problem?: Problem;
  /** Words for the player, until the next move. */
  notice = "";
  readonly #host: ReactiveControllerHost;
  readonly #opening: LongJob;
  readonly #judging: LongJob;
  /** The id of this tab's game, since two may share the puzzle that the address names. */
  readonly #ofTab = new Kept("sessionStorage", "open");

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    this.#opening = new LongJob(host);
    this.#judging = new LongJob(host);
    addEventListener("storage", () => this.#catchUp());
    addEventListener("pagehide", () => this.save());
    addEventListener("beforeunload", (event) => {
      if (this.shelf.holdsUnsavedMoves) event.preventDefault();
    });
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.save() : this.#catchUp(),
    );
  }

  get isOpening(): boolean {
    return this.#opening.running;
  }

  /** The address's puzzle; else this tab's game, the last unsolved one, or a new one. */
  async openAddress(): Promise<void> {
    const { hash } = location;
    this.close();
    const { games, unreadable } = this.shelf.list();
    const pick = (games: Game[]) =>
      games.find(({ id }) => id === this.#ofTab.text) ?? games.find(({ isSolved }) => !isSolved);
    if (holdsLink(hash)) {
      await this.#openWhenMade(async () => {
        const linked = await this.#opening.run((engine) => gameOfLink(engine, hash));
        const same = games.filter((game) => linked && continues(game, linked));
        return pick(same) ?? same[0] ?? linked;
      });
    } else {
      const last = pick(games);
      if (last) this.open(last);
      else await this.deal({ difficulty: "easy" });
    }
    if (unreadable.length > 0) {
      this.say(`${counted(unreadable.length, "saved game")} cannot be read. See Games.`);
    }
  }

  deal(wish: Wish): Promise<void> {
    return this.#openWhenMade(async () => {
      const made = await this.#opening.run((engine, job) => engine.generate({ ...wish, ...job }));
      return made?.puzzles[0] && new Game(made.puzzles[0], wish.difficulty ?? "one");
    });
  }

  open(game: Game): void {
    this.close();
    this.game = game;
    game.played = Date.now();
    const fragment = fragmentOf(game.givens);
    this.address.write(fragment);
    this.notice = game.level === "many" ? MANY_SOLUTIONS : "";
    if (!fragment)
      this.say("This puzzle is too large for a link, so the address does not hold it.");
    this.save();
    // The clues at fault are not saved, so they are found again.
    if (!game.level || game.level === "none") void this.#judge(game);
  }

  close(): void {
    this.#opening.cancel();
    this.#judging.cancel();
    this.save();
    this.game?.stopwatch.run(false);
    this.game = this.problem = undefined;
    this.notice = "";
  }

  /** Is called after each change to the open game. */
  save(): void {
    const { game } = this;
    if (!game) return;
    const { id } = game;
    this.#runStopwatch();
    this.shelf.save(game);
    this.#ofTab.text = game.id;
    if (game.id !== id) this.say("Another tab has changed this game. Both are now under Games.");
    this.#host.requestUpdate();
  }

  say(words: string): void {
    this.notice = `${this.notice} ${words}`.trim();
    this.#host.requestUpdate();
  }

  hush(): void {
    this.notice = "";
    this.problem = undefined;
  }

  togglePause(): void {
    if (!this.game || this.game.isSolved) return;
    this.game.isPaused = !this.game.isPaused;
    this.save();
  }

  #runStopwatch(): void {
    this.game?.stopwatch.run(!(this.game.isPaused || this.game.isSolved || document.hidden));
  }

  /** A game that is open in two tabs shows the moves of both. */
  #catchUp(): void {
    this.game &&= this.shelf.newer(this.game) ?? this.game;
    this.#runStopwatch();
    this.#host.requestUpdate();
  }

  async #openWhenMade(make: () => Promise<Game | undefined>): Promise<void> {
    this.hush();
    try {
      const game = await make();
      if (game) this.open(game);
    } catch (error) {
      this.problem = problemOf(error, () => this.#openWhenMade(make));
    }
    this.#host.requestUpdate();
  }

  /** Play does not wait for this, which can take long in a large grid. */
  async #judge({ givens }: Game): Promise<void> {
    try {
      const verdict = await this.#judging.run((engine, job) => verdictOn(engine, givens, job));
      if (!verdict || !this.game) return;
      this.game.level = verdict.level;
      this.say(verdict.warning ?? "");
      this.save();
    } catch (error) {
      const retry = () => {
        this.hush();
        if (this.game) void this.#judge(this.game);
      };
      this.problem = problemOf(error, retry, "The puzzle's solutions could not be counted.");
      this.#host.requestUpdate();
    }
  }
}

/** Whether a saved game is the linked puzzle, with every entry that the link brings. */
function continues(saved: Game, linked: Game): boolean {
  return (
    identityOf(saved.givens) === identityOf(linked.givens) &&
    linked.position.every(({ value }, cell) => !value || value === saved.position[cell]?.value)
  );
}
