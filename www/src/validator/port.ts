/** All that the site's own pages may do with the element, beyond its public names. */

import type { CSSResult, LitElement } from "lit";
import type { SudokuError, ThreadPlan } from "../engine/index.ts";
import type { Board, CellMark } from "../ui/board/board.ts";
import type { Checker } from "./checker.ts";
import type { Finding } from "./mistakes.ts";
import type { Opening } from "./opening.ts";
import type { Work } from "./work.ts";

/** The element's attributes that a link can set too. */
export interface Setup {
  threads: ThreadPlan;
  readonly: boolean;
  exercise: boolean;
  feedback: "live" | "check" | undefined;
  panels: string | undefined;
  theme: "light" | "dark" | "auto" | undefined;
}

/** What a page adds to the verdict. */
export interface Addition {
  /** A line after the verdict's own, and a button beside it. */
  finding?: Finding;
  action?: unknown;
  marks?: ReadonlyMap<number, CellMark>;
  belowGrid?: unknown;
  /** One more button under "Save as". */
  saveAs?: unknown;
}

/** Each one's marks and markup are kept. Of anything else, the last one's is. */
export function joined(additions: Addition[]): Addition {
  return {
    ...Object.assign({}, ...additions),
    marks: new Map(additions.flatMap(({ marks }) => [...(marks ?? [])])),
    belowGrid: additions.map(({ belowGrid }) => belowGrid),
  };
}

/** A feature of a page. Each part is optional. */
export interface Extension {
  /** Is given what is too much for the element: several files, or a large one. */
  takeMany?: (puzzles: string | File[]) => void;
  /** Is asked each time the element draws. */
  addition?(): Addition;
  /** For the markup of its addition. */
  styles?: CSSResult;
  /** Is called after the element has drawn any change. */
  updated?(): void;
}

export interface ValidatorPort {
  readonly element: LitElement & Setup;
  readonly state: Readonly<
    Pick<
      Checker,
      | "outcome"
      | "outcomeRow"
      | "text"
      | "grid"
      | "box"
      | "file"
      | "entered"
      | "inputCount"
      | "givens"
      | "hidesGrid"
      | "isRefused"
    >
  >;
  readonly work: Readonly<Pick<Work, "steps" | "isTyped" | "start">>;
  /** The grid on show, with its marks. Absent while it is hidden, or is not the text's. */
  readonly board: Board | undefined;
  /** Starts afresh. A puzzle that is not the user's own gets no notes on the assignment's format. */
  open(opening: Opening, isUsersOwn?: boolean): void;
  /** Shows a puzzle from text, files, or what was pasted or dropped. */
  load(input: string | File[] | DataTransfer | null): void;
  openRow: Work["openRow"];
  /** Takes the keys for undo and redo from outside the element. */
  onKeyDown(event: KeyboardEvent): void;
  /** Withholds the verdict while it could be taken for that of a batch. Any input ends that. */
  setAside: Checker["setAside"];
  /** Shows an error in place of a verdict. */
  fail(error: SudokuError): void;
  /** Adds a line to the verdict, until the next change. */
  say(words: string): void;
  /** Returns a function that takes the extension away again. */
  extend(extension: Extension): () => void;
  /** Draws again, for an extension whose addition has changed. */
  requestUpdate(): void;
  scrollToVerdict(): void;
}

/** Not a property of the element, where any page's script could come to rely on it. */
export const ports = new WeakMap<Element, ValidatorPort>();
