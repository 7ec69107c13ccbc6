/** A board as a stand-alone SVG file, in the colours of paper whatever the page's are. */

import { css, html, svg } from "lit";
import { inkStyles } from "../paper.ts";
import { svgFile } from "../svg-file.ts";
import { lightColours } from "../theme.ts";
import { download } from "../transfer.ts";
import { boardStyles } from "./board.styles.ts";
import type { Board } from "./board.ts";
import { variantOf } from "./late.ts";
import { renderBoard } from "./render.ts";

const CELL_PX = 50;
const FONT_PX = 12;
const LINE_PX = 16;

const pictureStyles = css`
  ${boardStyles}
  ${inkStyles}
  .board { ${lightColours} }
  svg { font-family: Helvetica, Arial, sans-serif; }
`;

/** `title` names the picture for those who cannot see it. A variant's rules are written under it. */
export function downloadBoard(board: Board, title: string, fileName: string): void {
  const { size, rules, unchecked = [] } = board.grid;
  const variant = variantOf(board.grid);
  // The board on the page says why it is not drawn.
  if (rules && !variant) return;
  const side = size * CELL_PX;
  const sentences = [
    ...(variant?.sentences ?? []),
    ...unchecked.map((name) => `Not drawn: ${name}.`),
  ];
  const lines = sentences.flatMap((sentence) => wrapped(sentence, side / (0.55 * FONT_PX)));
  const height = side + (lines.length && lines.length + 0.5) * LINE_PX;
  const holder = document.body.appendChild(document.createElement("div"));
  const root = holder.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [pictureStyles.styleSheet as CSSStyleSheet];
  variant?.style(root);
  const drawn = renderBoard(board);
  const file = svgFile(
    root,
    html`<svg class="inked" width=${side} height=${height} viewBox="0 0 ${side} ${height}" role="img">
      <title>${title}</title>
      <rect width=${side} height=${height} fill="#fff"></rect>
      ${lines.length > 0 ? svg`<svg width=${side} height=${side}>${drawn}</svg>` : drawn}
      ${lines.map((line, at) => svg`<text x="2" y=${side + (at + 1) * LINE_PX} font-size=${FONT_PX}>${line}</text>`)}
    </svg>`,
  );
  holder.remove();
  download(file, fileName);
}

/** SVG breaks no lines by itself. */
function wrapped(sentence: string, letters: number): string[] {
  return sentence.match(new RegExp(`\\S.{0,${Math.floor(letters)}}(?=\\s|$)|\\S+`, "g")) ?? [];
}
