/** A board as a stand-alone SVG file, in the colours of paper whatever the page's are. */

import { css, html } from "lit";
import { inkStyles } from "../paper.ts";
import { svgFile } from "../svg-file.ts";
import { lightColours } from "../theme.ts";
import { download } from "../transfer.ts";
import { boardStyles } from "./board.styles.ts";
import type { Board } from "./board.ts";
import { renderBoard } from "./render.ts";

const CELL_PX = 50;

const pictureStyles = css`
  ${boardStyles}
  ${inkStyles}
  .board { ${lightColours} }
  svg { font-family: Helvetica, Arial, sans-serif; }
`;

/** `title` names the picture for those who cannot see it. */
export function downloadBoard(board: Board, title: string, fileName: string): void {
  const side = board.grid.size * CELL_PX;
  const holder = document.body.appendChild(document.createElement("div"));
  const root = holder.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [pictureStyles.styleSheet as CSSStyleSheet];
  const file = svgFile(
    root,
    html`<svg class="inked" width=${side} height=${side} viewBox="0 0 ${side} ${side}" role="img">
      <title>${title}</title>
      <rect width=${side} height=${side} fill="#fff"></rect>
      ${renderBoard(board)}
    </svg>`,
  );
  holder.remove();
  download(file, fileName);
}
