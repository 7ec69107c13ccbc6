/** Stored work. Every version that was released must keep opening: see docs/embedding.md. */

import { isPlain } from "../ui/grids.ts";
import { type Entered, isEntered } from "./entered.ts";

/** What Undo and Redo go through. In each, the nearest step is last. */
export interface Steps {
  past?: Entered[];
  future?: Entered[];
}

export interface SavedWork extends Entered, Steps {
  /** A store makes it 2 if any grid in it is a variant, which a reader of version 1 would take for a classic one. */
  version: 1 | 2;
  /** The puzzle that it was started from. Work on another is not brought back. */
  start?: string;
  /** The tab that saved it, where tabs share a store. */
  tab?: number;
  /** Work that this would have written over, from other puzzles or tabs. The latest is last. */
  others?: SavedWork[];
}

export function isReadable<Saved extends SavedWork>(stored: Saved | undefined): stored is Saved {
  return isEntered(stored) && [1, 2].includes(stored.version);
}

export function versioned<Saved extends SavedWork>(work: Saved): Saved {
  const steps = [work, work.past, work.future, work.others].flat();
  return steps.some((step) => step?.grid && !isPlain(step.grid)) ? { ...work, version: 2 } : work;
}

/** Undo reaches this far back after a reload, since each key stores it all again. */
const MOST_STEPS = 200;
const MOST_CELLS = 40_000;

/** The last of these steps, as many as are worth storing. */
export function storable<Step extends Entered>(steps: Step[]): Step[] {
  let cells = 0;
  const fit = ({ text, grid }: Entered) => {
    cells += Math.max(text.length, grid?.cells.length ?? 0);
    return cells <= MOST_CELLS;
  };
  return steps.slice(-MOST_STEPS).reverse().filter(fit).reverse();
}

export interface WorkStore<Saved = SavedWork> {
  /** `start` picks among the works of a store that holds several. */
  load(start?: string): Saved | undefined;
  /** False if it could not be kept. */
  save(work: Saved): boolean;
}

/** Storage can be blocked, full or rate-limited, and each of those throws. */
export function storeAt<Saved extends SavedWork = SavedWork>(
  storage: "localStorage" | "sessionStorage",
  key: string,
): WorkStore<Saved> {
  return {
    load() {
      try {
        return JSON.parse(window[storage].getItem(key) ?? "null") ?? undefined;
      } catch {
        return undefined;
      }
    },
    save(work) {
      try {
        window[storage].setItem(key, JSON.stringify(versioned(work)));
        return true;
      } catch {
        return false;
      }
    },
  };
}

/** All the works that a stored one holds, without their steps. */
export function worksIn(saved: SavedWork | undefined): SavedWork[] {
  return [saved?.others, saved]
    .flat()
    .filter((work): work is SavedWork => isEntered(work))
    .map(({ past, future, others, ...work }) => work);
}

/** A tag that is copied for the next puzzle often keeps its key. Neither's work writes over the other's. */
export function sharedAmongPuzzles(store: WorkStore): WorkStore {
  return {
    load(start) {
      const latest = store.load();
      return [latest, ...worksIn(latest)].find((work) => work?.start === start);
    },
    save(work) {
      const others = worksIn(store.load()).filter(({ start }) => start !== work.start);
      return store.save({ ...work, others: storable(others) });
    },
  };
}
