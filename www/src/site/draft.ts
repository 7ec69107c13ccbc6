/** Saved drafts. Every version that was released must keep opening: see docs/embedding.md. */

import type { Entered } from "../elements/checker.ts";
import type { ThreadPlan } from "../engine/index.ts";

export interface Draft extends Entered {
  version: 1;
  threads: ThreadPlan;
  /** The URL's fragment when it was saved. A draft gives way to any other link. */
  link: string;
}

export interface DraftStore {
  load(): Draft | undefined;
  save(draft: Draft): void;
}

/** Sites in other folders of the same origin keep drafts of their own. */
const KEY = `sudoku27 draft ${location.pathname.replace(/[^/]*$/, "")}`;

/** Storage can be blocked, full or rate-limited, and each of those throws. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function ifDraft(saved: Partial<Draft> | null | undefined): Draft | undefined {
  const whole =
    saved?.version === 1 &&
    typeof saved.text === "string" &&
    Array.isArray(saved.edits) &&
    saved.edits.every(Array.isArray) &&
    (!saved.grid || saved.grid.cells?.length === saved.grid.size ** 2);
  return whole ? (saved as Draft) : undefined;
}

/** In the history entry: it survives a reload, needs no storage, and each frame has its own. */
export const entryDrafts: DraftStore = {
  load: () => ifDraft(history.state?.draft),
  save: (draft) => attempt(() => history.replaceState({ draft }, "")),
};

/** A tab gets its own draft back; a new tab gets the last one saved. */
export const storedDrafts: DraftStore = {
  load() {
    const from = (storage: () => Storage) =>
      attempt(() => ifDraft(JSON.parse(storage().getItem(KEY) ?? "null")));
    return entryDrafts.load() ?? from(() => sessionStorage) ?? from(() => localStorage);
  },
  save(draft) {
    const text = JSON.stringify(draft);
    attempt(() => localStorage.setItem(KEY, text));
    try {
      sessionStorage.setItem(KEY, text);
      if (history.state) history.replaceState(null, "");
    } catch {
      entryDrafts.save(draft);
    }
  },
};
