import { historyKeyOf } from "../../../ui/history.ts";
import { COLOURS } from "../game/position.ts";
import type { Session } from "../session.ts";
import type { Desk } from "./desk.ts";

/** Acts on a key that is pressed anywhere but in a dialog, and says whether it was taken. */
export function takeKey(event: KeyboardEvent, desk: Desk, session: Session): boolean {
  const way = historyKeyOf(event);
  const plain = event.ctrlKey || event.metaKey || event.altKey ? undefined : event;
  const act = way ? () => desk.step(way) : plain && actionOf(plain, desk, session);
  act?.();
  return act !== undefined;
}

function actionOf(event: KeyboardEvent, desk: Desk, session: Session): (() => void) | undefined {
  const { key, code, shiftKey } = event;
  const isInGrid = (event.composedPath()[0] as Element).matches("[data-cell]");
  const isDigit = /^\d$/.test(key);
  // Where digits need Shift, as in France, they stay digits.
  const shifted = shiftKey && !isDigit && /^Digit(\d)$/.exec(code)?.[1];
  const { game } = desk;
  if (game && (shifted || (isDigit && desk.shifted.continues(game, Number(key))))) {
    return () => desk.shifted.type(game, Number(shifted || key));
  }
  if (key !== "Shift") desk.shifted.end();
  if (key === "Escape") return () => desk.escape();
  if (!isInGrid && (isDigit || /^(Arrow|Backspace|Delete)/.test(key))) {
    // The key goes on to the cell that now has the focus.
    if (desk.game) desk.focusBoard();
    return /^(Backspace|Delete)/.test(key) ? () => desk.erase() : undefined;
  }
  // The key's code is the same on a keyboard with no Latin letters.
  const letter = event.keyCode <= 90 && String.fromCharCode(event.keyCode);
  const colour = COLOURS.find((name) => name.charAt(0).toUpperCase() === letter);
  if (colour) return () => desk.colour(colour);
  if (letter === "P") return () => session.togglePause();
  const stops = (desk.game?.givens.size ?? 0) + 1;
  const actions: Record<string, () => void> = {
    C: () => desk.toggleMode("colours"),
    F: () => desk.fill(),
    H: () => (shiftKey && desk.hints.isAboutMarks ? desk.hintWithoutMarks() : desk.hint()),
    L: () => desk.light((desk.lit + stops + (shiftKey ? -1 : 1)) % stops),
    M: () => desk.toggleMode("marks"),
    S: () => desk.toggleGathering(),
  };
  return desk.game && letter ? actions[letter] : undefined;
}
