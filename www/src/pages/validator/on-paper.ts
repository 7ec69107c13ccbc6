/** The grid away from the screen: printed with its verdict, or saved as a picture. */

import { css, html, nothing, render } from "lit";
import { renderBoard } from "../../ui/board/render.ts";
import { inkStyles, watchPrinting } from "../../ui/paper.ts";
import type { ValidatorPort } from "../../validator/index.ts";

/** The editor scrolls a large grid and shows a cursor, so the picture is printed in its place. */
const styles = css`
  ${inkStyles}
  .printed { display: none; }
  @media print {
    .frame { container-type: normal; background: none; }
    .layout, .panes { display: block; }
    .layout .hero { gap: 4mm; width: min(100%, 64vh, 170mm); max-width: none; }
    .toolbar, [data-beside] > .panel, .hero > :not(.verdict, .printed, .about, .solving, .grade), .hero :is(button, select, .progress, .segments, .prompt) { display: none; }
    .hero .verdict { min-height: 0; padding: 0; border: 0; background: none; }
    /* Under a batch with no open row, this is about the file as one puzzle. */
    :host(:not(:first-child)) .verdict.many { display: none; }
    :host(:not(:first-child)) .hero:has(.refused) .verdict { display: none; }
    .hero .badge { border: 2px solid; background: none; color: var(--_tone); }
    .hero :is(.about, .solving, .grade) { padding: 0; border: 0; }
    .printed { display: block; }
  }
`;

export function putOnPaper(validator: ValidatorPort): void {
  const printed = document.createElement("div");
  printed.className = "printed inked";
  watchPrinting((isPrinting) => {
    const { board, state } = validator;
    printed.classList.toggle("refused", state.outcome.state === "failed" && !state.outcomeRow);
    render(isPrinting && board ? renderBoard(board) : nothing, printed);
  });

  const save = async (): Promise<void> => {
    const { board } = validator;
    const loaded = await import("../../ui/board/picture.ts").catch(() => undefined);
    if (!loaded) {
      validator.say("The picture could not be made. Check the network, and reload the page.");
    } else if (board) {
      const { size } = board.grid;
      loaded.downloadBoard(board, `A ${size}×${size} Sudoku`, "SudokuPuzzle.svg");
    }
  };
  const saveAs = html`<button class="small" @click=${save}>SVG</button>`;
  validator.extend({ styles, addition: () => ({ belowGrid: printed, saveAs }) });
}
