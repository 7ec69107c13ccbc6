/** The number pad, the tools under it, and the colours. */

import { html, type TemplateResult } from "lit";
import { renderPad, type Tool } from "../../../ui/board/pad.ts";
import { capitalized } from "../../../ui/text.ts";
import type { Game } from "../game/game.ts";
import { COLOURS } from "../game/position.ts";
import type { Desk } from "./desk.ts";

const PALETTE =
  "M8 2a6 6 0 0 0 0 12c1.6 0 .8-1.6 1-2.4.4-1.6 5 .8 5-3.6a6 6 0 0 0-6-6zM5 8h.1M7 5h.1m3.4.8h.1";
const CORNERS = "M2.5 5.5v-3h3m5 0h3v3m0 5v3h-3m-5 0h-3v-3M8 6v4M6 8h4";
const DOTS = "M2 2h12v12H2zM5 5h.1M8 5h.1M11 5h.1M5 8h.1M11 8h.1M5 11h.1M8 11h.1";
const BULB = "M6 11.5C6 9.5 4 9 4 6a4 4 0 0 1 8 0c0 3-2 3.5-2 5.5zM6.5 14h3";

export function renderTools(desk: Desk, game: Game | undefined): TemplateResult {
  const isOff = !desk.game;
  const steps = game?.isPaused ? undefined : game?.history;
  const { action } = desk.hints;
  const tools: Tool[] = [
    { icon: "undo", label: "Undo", isOff: !steps?.past.length, act: () => desk.step("undo") },
    { icon: "redo", label: "Redo", isOff: !steps?.canRedo, act: () => desk.step("redo") },
    { icon: "erase", label: "Erase", act: () => desk.erase() },
    {
      icon: DOTS,
      label: "Fill",
      meaning: "Fill in the pencil marks (F)",
      act: () => desk.fill(),
    },
    {
      icon: CORNERS,
      label: "Select",
      meaning: "Select many cells, one by one (S)",
      isPressed: desk.selection.gathers,
      act: () => desk.toggleGathering(),
    },
    {
      icon: PALETTE,
      label: "Colour",
      meaning: "Colour cells or marks (C)",
      isPressed: desk.mode === "colours",
      act: () => desk.toggleMode("colours"),
    },
    {
      icon: "empty",
      label: "Marks",
      meaning: "Write pencil marks (M)",
      isPressed: desk.mode === "marks",
      act: () => desk.toggleMode("marks"),
    },
    {
      icon: action === "Apply" || action === "Reveal" ? "valid" : BULB,
      label: action,
      meaning: "The next stage of a hint (H)",
      isPrimary: true,
      act: () => desk.hint(),
    },
  ];
  return renderPad({
    size: game?.givens.size ?? 9,
    isOff,
    onDigit: (value) => desk.digit(value),
    faceOf: (value) => renderFace(value, desk),
    tools: tools.map((tool) => ({ isOff, ...tool })),
  });
}

function renderFace(value: number, { game, lit, mode }: Desk): TemplateResult {
  const left = game?.survey.left(value);
  return html`<span class="face" data-mode=${mode} ?data-lit=${game && value === lit} ?data-done=${left === 0}>
    <span>${value}</span>${left === undefined ? "" : html`<small><span class="unseen">, </span>${left}<span class="unseen"> left</span></small>`}
  </span>`;
}

export function renderColours(desk: Desk): TemplateResult {
  const target = desk.markToColour ? `Mark ${desk.markToColour}` : "Cells";
  // As on the pad, a press leaves the focus in the grid.
  return html`<div class="colours" role="group" aria-label="Colours" @mousedown=${(event: Event) => event.preventDefault()}>
    <b>${target}</b>
    ${COLOURS.map(
      (
        colour,
      ) => html`<button data-paint=${colour} aria-label=${capitalized(colour)} title=${capitalized(colour)}
        @click=${() => desk.colour(colour)}>${colour.charAt(0).toUpperCase()}</button>`,
    )}
  </div>`;
}

/** What the strip under the board says when it has no news. */
export function tipOf(desk: Desk, { givens, survey }: Game): string {
  const marks = survey.marks(desk.editor.cursor.cell, desk.cleans);
  if (desk.mode === "colours") return "To colour a pencil mark, press its digit first.";
  // A large grid's cell has room for only a count of its marks.
  if (givens.size > 9 && marks.length > 0) return `This cell's marks: ${marks.join(", ")}.`;
  if (desk.selection.gathers) return "Each press adds a cell, or takes it away.";
  if (desk.mode === "marks" || desk.selection.cells.size > 1) {
    return "A digit writes its pencil mark, or takes it away.";
  }
  // On a phone, a variant's rules need the room.
  if (givens.rules) return "";
  return `${survey.emptyCells.length} to go. The small numbers show how many of each digit are missing.`;
}
