import type { Grid } from "../../../engine/index.ts";
import { DIFFICULTIES } from "../../../ui/difficulties.ts";
import { History } from "../../../ui/history.ts";
import { isVariant, titleOfVariant } from "../../../ui/variants.ts";
import { changedCells, type Position, positionOf } from "./position.ts";
import { Stopwatch } from "./stopwatch.ts";
import { Survey } from "./survey.ts";

/** A difficulty, or for a puzzle that has none, its count of solutions, if that can be known. */
export const LEVELS = {
  ...DIFFICULTIES,
  one: "",
  many: "Many solutions",
  none: "No solution",
  unchecked: "Not fully checked",
};

export type Level = keyof typeof LEVELS;

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

/** One puzzle, and all that a player has done to it. */
export class Game {
  readonly givens: Grid;
  readonly history = new History<Position>();
  id = newId();
  position: Position;
  /** Absent until the engine has said. */
  level?: Level;
  stopwatch = new Stopwatch();
  hints = 0;
  isPaused = false;
  /** Whether the threads have confirmed this position. */
  isSolved = false;
  /** When it was last played, in milliseconds since 1970. */
  played = Date.now();
  #survey?: Survey;

  constructor(givens: Grid, level?: Level) {
    this.givens = givens;
    this.level = level;
    this.position = positionOf(givens.cells.map(() => 0));
  }

  get survey(): Survey {
    if (this.#survey?.position !== this.position) {
      this.#survey = new Survey(this.givens, this.position);
    }
    return this.#survey;
  }

  get title(): string {
    const { size } = this.givens;
    const level = this.level && LEVELS[this.level];
    const name = isVariant(this.givens) ? titleOfVariant(this.givens) : this.givens.about?.title;
    return [name, (size !== 9 || !(level || name)) && `${size}×${size}`, level]
      .filter(Boolean)
      .join(" · ");
  }

  /** Goes to a position as one step of the history. Gives the cells that changed. */
  move(next: Position): number[] {
    if (changedCells(this.position, next).length === 0) return [];
    this.history.record(this.position);
    return this.#goTo(next);
  }

  step(way: "undo" | "redo"): number[] {
    const next = this.history[way](this.position);
    return next ? this.#goTo(next) : [];
  }

  #goTo(next: Position): number[] {
    const changed = changedCells(this.position, next);
    this.position = next;
    this.isSolved = false;
    this.played = Date.now();
    return changed;
  }
}
