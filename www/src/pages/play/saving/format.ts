/** A saved game. Every version that was released must keep opening: see docs/play.md. */

import type { Grid } from "../../../engine/index.ts";
import { parseGrid } from "../../../site/recipe.ts";
import { encodeCells } from "../../../ui/grids.ts";
import { Game, LEVELS, type Level } from "../game/game.ts";
import { type Cell, COLOURS, changedCells, type Position, tidy } from "../game/position.ts";
import { Stopwatch } from "../game/stopwatch.ts";

const VERSION = 1;

/** The cells that differ from another position, by index. */
type Changes = Record<number, Cell | undefined>;

interface Stored {
  version: number;
  box: string;
  givens: string;
  level?: Level;
  cells: Changes;
  undo: Changes[];
  redo: Changes[];
  milliseconds: number;
  hints: number;
  paused: boolean;
  solved: boolean;
  played: number;
}

export type Flaw = "damaged" | "later";

export function encodeGame(game: Game): string {
  const { givens, position, history, isSolved } = game;
  const worked = [...position.entries()].filter(([, cell]) => Object.keys(cell).length > 0);
  // Solved games pile up, and their steps would be most of the storage.
  const stepsOf = (positions: Position[]): Changes[] =>
    (isSolved ? [] : positions)
      .toReversed()
      .map((to, step, all) => changesFrom(all[step - 1] ?? position, to));
  const stored: Stored = {
    version: VERSION,
    box: `${givens.boxRows}x${givens.boxColumns}`,
    givens: encodeCells(givens.cells),
    level: game.level,
    cells: Object.fromEntries(worked),
    undo: stepsOf(history.past),
    redo: stepsOf(history.future),
    milliseconds: game.stopwatch.milliseconds,
    hints: game.hints,
    paused: game.isPaused,
    solved: isSolved,
    played: game.played,
  };
  return JSON.stringify(stored);
}

function changesFrom(from: Position, to: Position): Changes {
  return Object.fromEntries(changedCells(from, to).map((cell) => [cell, to[cell]]));
}

/** A game is read whole or not at all, since saving a part of it would write over the rest. */
export function decodeGame(id: string, text: string): Game | Flaw {
  try {
    const stored: Stored = JSON.parse(text);
    if (stored.version > VERSION) return "later";
    return Object.assign(gameOf(stored), { id });
  } catch {
    return "damaged";
  }
}

function insist(condition: unknown): asserts condition {
  if (!condition) throw new Error("The game is damaged.");
}

const isCount = (count: number): boolean => Number.isInteger(count) && count >= 0;

function gameOf(stored: Stored): Game {
  const { version, level, milliseconds, hints, paused, solved, played } = stored;
  insist(version === VERSION && [milliseconds, hints, played].every(isCount));
  insist(level === undefined || Object.hasOwn(LEVELS, level));
  insist(typeof paused === "boolean" && typeof solved === "boolean");
  const givens = parseGrid(stored.box, stored.givens);
  insist(givens);
  insist(givens.cells.every((value) => value <= givens.size));
  const game = new Game(givens, level);
  const position = withChanges(game.position, stored.cells, givens);
  const positionsOf = (steps: Changes[]): Position[] => {
    const positions: Position[] = [];
    for (const step of steps)
      positions.push(withChanges(positions.at(-1) ?? position, step, givens));
    return positions.reverse();
  };
  game.history.begin(positionsOf(stored.undo), positionsOf(stored.redo));
  const stopwatch = new Stopwatch(milliseconds);
  return Object.assign(game, {
    position,
    stopwatch,
    hints,
    played,
    isPaused: paused,
    isSolved: solved,
  });
}

function withChanges(position: Position, changes: Changes, givens: Grid): Position {
  const isValue = (value: number) => isCount(value) && value > 0 && value <= givens.size;
  const next = [...position];
  insist(typeof changes === "object");
  for (const [index, cell] of Object.entries(changes)) {
    insist(typeof cell === "object" && Number(index) in position);
    const { value, marks = [], colour, markColours = {} } = cell;
    insist(marks.every(isValue));
    insist(value === undefined || (isValue(value) && !givens.cells[Number(index)]));
    const colours = [colour, ...Object.values(markColours)];
    insist(colours.every((each) => each === undefined || COLOURS.includes(each)));
    next[Number(index)] = tidy(cell);
  }
  return next;
}
