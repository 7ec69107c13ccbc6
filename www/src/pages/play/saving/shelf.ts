import { Game, newId } from "../game/game.ts";
import { decodeGame, encodeGame, type Flaw } from "./format.ts";
import { storageKey } from "./kept.ts";

const PREFIX = storageKey("game ");

const TROUBLES = {
  full: "This browser's storage is full, so the game is not saved. Delete some under Games.",
  blocked: "This browser blocks storage, so games last only until this page is closed or reloaded.",
};

/** What is stored under a game's key, and is left as it is. */
export interface Unreadable {
  id: string;
  flaw: Flaw;
  text: string;
}

const workOf = (game: Game | Flaw): string =>
  game instanceof Game ? JSON.stringify(game.position) : game;

/** The saved games. Each has a key of its own, so a tab never writes to one that it is not playing. */
export class Shelf {
  /** Each game as this tab last read or wrote it. */
  readonly #known = new WeakMap<Game, { text: string; work: string }>();
  /** Games that the storage refused. They can be played for as long as the page is open. */
  readonly #unsaved = new Set<Game>();
  #trouble = "";

  /** Why some game is not saved. */
  get trouble(): string {
    return this.#unsaved.size > 0 ? this.#trouble : "";
  }

  /** Whether closing the page would lose moves. */
  get holdsUnsavedMoves(): boolean {
    return [...this.#unsaved].some(({ history }) => history.past.length > 0);
  }

  isUnsaved(game: Game): boolean {
    return this.#unsaved.has(game);
  }

  /** The games, from the last played, and what cannot be read. */
  list(): { games: Game[]; unreadable: Unreadable[] } {
    const games = [...this.#unsaved];
    const unreadable: Unreadable[] = [];
    for (const [id, text] of storedTexts()) {
      const game = this.#read(id, text);
      if (!(game instanceof Game)) unreadable.push({ id, flaw: game, text });
      else if (!games.some((other) => other.id === id)) games.push(game);
    }
    return { games: games.sort((a, b) => b.played - a.played), unreadable };
  }

  /** The game as another tab has left it, unless this tab has moves of its own to lose. */
  newer(game: Game): Game | undefined {
    const text = storedText(game.id);
    if (!text || text === this.#known.get(game)?.text || this.isUnsaved(game)) return undefined;
    const read = this.#read(game.id, text);
    return read instanceof Game ? read : undefined;
  }

  /** It never writes over moves that this tab has not seen: the game then gets a new id. */
  save(game: Game): void {
    const [known, work] = [this.#known.get(game), workOf(game)];
    const stored = storedText(game.id);
    if (known && stored !== known.text) {
      if (work === known.work) return;
      if (stored && workOf(decodeGame(game.id, stored)) !== known.work) {
        game.id = newId();
        this.#known.delete(game);
      }
    }
    const text = encodeGame(game);
    try {
      localStorage.setItem(PREFIX + game.id, text);
      this.#known.set(game, { text, work });
      this.#unsaved.delete(game);
    } catch (error) {
      this.#trouble = TROUBLES[(error as Error).name === "QuotaExceededError" ? "full" : "blocked"];
      this.#unsaved.add(game);
    }
  }

  /** Deletes an entry, and gives a way to put it back, which says whether there was room. */
  remove(entry: Game | Unreadable): () => boolean {
    if (storedText(entry.id) !== undefined) localStorage.removeItem(PREFIX + entry.id);
    if (entry instanceof Game) {
      this.#unsaved.delete(entry);
      this.#known.delete(entry);
    }
    for (const game of [...this.#unsaved]) this.save(game);
    return () => {
      try {
        if (entry instanceof Game) this.save(entry);
        else localStorage.setItem(PREFIX + entry.id, entry.text);
        return true;
      } catch {
        return false;
      }
    };
  }

  #read(id: string, text: string): Game | Flaw {
    const game = decodeGame(id, text);
    if (game instanceof Game) this.#known.set(game, { text, work: workOf(game) });
    return game;
  }
}

/** Blocked storage reads as empty. The first save then says that it is blocked. */
function storedTexts(): [id: string, text: string][] {
  try {
    return Object.entries<string>(localStorage)
      .filter(([key]) => key.startsWith(PREFIX))
      .map(([key, text]) => [key.slice(PREFIX.length), text]);
  } catch {
    return [];
  }
}

function storedText(id: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + id) ?? undefined;
  } catch {
    return undefined;
  }
}
