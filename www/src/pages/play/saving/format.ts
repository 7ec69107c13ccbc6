/** A saved game. Every version that was released must keep opening: see docs/play.md. */

import type { Grid } from "../../../engine/index.ts";
import { parseGrid } from "../../../site/recipe.ts";
import { decodeCells, encodeCells, isPlain } from "../../../ui/grids.ts";
import { Game, LEVELS, type Level } from "../game/game.ts";
import { type Cell, COLOURS, changedCells, type Position, tidy } from "../game/position.ts";
import { Stopwatch } from "../game/stopwatch.ts";

/** A classic game is still written as version 1, which older copies of the site can open. */
const VERSION = 2;

/** The cells that differ from another position, by index. */
type Changes = Record<number, Cell | undefined>;

interface Stored extends Pick<Grid, "rules" | "about" | "unchecked"> {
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
    version: isPlain(givens) ? 1 : VERSION,
    box: `${givens.boxRows}x${givens.boxColumns}`,
    givens: encodeCells(givens.cells),
    rules: givens.rules,
    about: givens.about,
    unchecked: givens.unchecked,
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
  insist([1, VERSION].includes(version) && [milliseconds, hints, played].every(isCount));
  insist(level === undefined || Object.hasOwn(LEVELS, level));
  insist(typeof paused === "boolean" && typeof solved === "boolean");
  const givens = version === 1 ? parseGrid(stored.box, stored.givens) : variantIn(stored);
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

/** It is checked only so far that it can be drawn. The engine judges the rules whenever it is asked. */
function variantIn({ box, givens, rules, about, unchecked }: Stored): Grid {
  const [boxRows = 0, boxColumns = 0] = box.split("x").map(Number);
  const [size, cells] = [boxRows * boxColumns, decodeCells(givens)];
  insist([boxRows, boxColumns].every(isCount) && cells?.length === size * size);
  for (const { kind, cells: members, values = [], sum = 0, value = 0, bulb = 0 } of rules ?? []) {
    insist(typeof kind === "string" && [...members, ...values, sum, value, bulb].every(isCount));
    insist(members.every((cell) => cell < cells.length));
  }
  insist(Array.isArray(rules ?? []) && Array.isArray(unchecked ?? []));
  const texts = [...Object.values(about ?? {}), ...(unchecked ?? [])];
  insist(texts.every((text) => typeof text === "string"));
  const extras = {
    ...(rules && { rules }),
    ...(about && { about }),
    ...(unchecked && { unchecked }),
  };
  return { size, boxRows, boxColumns, cells, ...extras };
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
