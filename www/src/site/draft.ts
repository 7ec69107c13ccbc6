/** Saved drafts. Every version that was released must keep opening: see docs/embedding.md. */

import type { ThreadPlan } from "../engine/index.ts";
import {
  type Entered,
  isEntered,
  isReadable,
  type SavedWork,
  storable,
  storeAt,
  versioned,
  type WorkStore,
  worksIn,
} from "../validator/index.ts";

export interface Draft extends SavedWork {
  threads: ThreadPlan;
  /** The URL's fragment when it was saved. A draft gives way to any other link. */
  link: string;
}

/** In the history entry: it survives a reload, needs no storage, and each frame has its own. */
function saveInHistory(draft: SavedWork | undefined): void {
  try {
    if (draft || history.state)
      history.replaceState(draft ? { draft: versioned(draft) } : null, "");
  } catch {
    // Browsers limit how often this may be called.
  }
}

export function stepOf({ text, grid, edits, box, row, givens }: Entered): Entered {
  return { text, grid, edits, box, row, givens };
}

const nameOf = (step: Entered): string => JSON.stringify(stepOf(step));
const tab = Math.random();

/**
 * A tab gets its own draft back. If `outlastsTab`, a new tab gets the last one saved, and Undo leads
 * on from it to what the other tabs had.
 */
function draftsAt<Saved extends SavedWork>(key: string, outlastsTab: boolean): WorkStore<Saved> {
  const ofTab = storeAt<Saved>("sessionStorage", key);
  const lasting = outlastsTab ? storeAt<Saved>("localStorage", key) : undefined;
  /** The draft that this tab opened with. Its own steps lead back to that. */
  let opened: string | undefined;
  return {
    load() {
      const latest = lasting?.load();
      const draft: Saved | undefined = [history.state?.draft, ofTab.load(), latest].find(
        isReadable,
      );
      if (!draft) return undefined;
      opened = nameOf(draft);
      const past = [draft.past].flat().filter(isEntered);
      const known = [opened, ...past.map(nameOf)];
      const others = worksIn(latest).filter((work) => !known.includes(nameOf(work)));
      return { ...draft, past: [...others.map(stepOf), ...past] };
    },
    save(draft) {
      const isOthers = (work: SavedWork) => work.tab !== tab && nameOf(work) !== opened;
      lasting?.save({ ...draft, tab, others: storable(worksIn(lasting.load()).filter(isOthers)) });
      const isStored = ofTab.save(draft);
      saveInHistory(isStored ? undefined : draft);
      // A frame's history entry is lost when the page around it reloads.
      return isStored || parent === window;
    },
  };
}

/** The user's own. Sites in other folders of the same origin keep drafts of their own. */
export const ownDrafts = draftsAt<Draft>(
  `sudoku27 draft ${location.pathname.replace(/[^/]*$/, "")}`,
  true,
);

/** One for each address in a tab. */
export function draftsOfLink(link: string): WorkStore<Draft> {
  return draftsAt(`sudoku27 draft ${location.pathname}${link}`, false);
}

export function workOnExercise(link: string): WorkStore {
  return draftsAt(`sudoku27 exercise ${location.pathname}${link}`, true);
}
