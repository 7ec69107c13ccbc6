import type { Dress } from "../board/editor.ts";
import type { Message } from "./editing.ts";

/** What a finger does on the board. */
export interface Brush {
  /** Whether a press or a drag takes this cell. */
  isFree(cell: number): boolean;
  /** Takes a free cell, and says whether the stroke may go on. `stroke` names its step to undo. */
  take(cell: number, stroke: string, isFirst: boolean): boolean;
  /** A tap on a cell that is not free. */
  tap(cell: number): void;
}

/** One tab of the editor. */
export interface Panel {
  brush?: Brush;
  /** What to do next, or what is wrong. */
  prompt(): Message;
  /** How far the work has come. */
  tally(): Message;
  /** For those with a keyboard. */
  keys?: string;
  /** Acts on a key, and says whether it was taken. */
  takeKey?(key: string, isInGrid: boolean): boolean;
  dress?(cell: number): Dress;
  render(): unknown;
}
