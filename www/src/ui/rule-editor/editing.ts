import type { Grid } from "../../engine/index.ts";
import { History } from "../history.ts";
import { type Draft, draftOf, isSame } from "./draft.ts";

export const TABS = { switches: "Switches", regions: "Regions", cages: "Cages", extra: "Extra" };

export type Tab = keyof typeof TABS;

/** The draft and the user's place in it. Undo brings back both, so that it shows what it undid. */
export interface State {
  draft: Draft;
  tab: Tab;
  /** The region that is painted, from 0. */
  brush: number;
  /** The cage or extra region in hand, by its place in the draft's rules. */
  held?: number;
  /** The digits of its sum, if typing them was the last thing done. */
  typed: string;
}

export interface Message {
  text: string;
  isFault?: boolean;
}

/** One visit to the editor: what it began with, where it stands, and the steps between. */
export class Editing {
  readonly original: Grid;
  readonly first: Draft;
  readonly history = new History<State>();
  state: State;
  /** Answers the last press, in place of the usual prompt. */
  message?: Message;
  readonly #onChange: () => void;

  constructor(original: Grid, onChange: () => void) {
    this.original = original;
    this.first = draftOf(original);
    this.state = { draft: this.first, tab: "switches", brush: 0, typed: "" };
    this.#onChange = onChange;
  }

  get draft(): Draft {
    return this.state.draft;
  }

  get isChanged(): boolean {
    return !isSame(this.draft, this.first);
  }

  /** Changes of one `step` that follow each other are undone together. */
  change(draft: Partial<Draft>, place: Partial<State> = {}, step?: string): void {
    this.history.record(this.state, step);
    this.go({ ...place, draft: { ...this.draft, ...draft } });
  }

  /** Moves without a step to undo. */
  go(place: Partial<State>): void {
    this.state = { ...this.state, ...place };
    this.message = undefined;
    this.#onChange();
  }

  open(tab: Tab): void {
    this.go({ tab, held: undefined, typed: "" });
  }

  step(way: "undo" | "redo"): void {
    const state = this.history[way](this.state);
    if (state) this.go({ held: undefined, ...state });
  }

  say(text: string, isFault = false): void {
    this.message = { text, isFault };
    this.#onChange();
  }
}
