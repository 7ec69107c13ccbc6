/** The timeline as an SVG file, with its words, and in the colours that it has on the page. */

import { html, svg } from "lit";
import type { LabRun } from "../../engine/index.ts";
import { svgFile } from "../../ui/svg-file.ts";
import { CYCLE, renderCycle } from "./cycle.ts";
import { Plot, renderTimeline } from "./timeline.ts";

const WIDTH = 960;
const PADDING = 20;
const LINE = 22;
/** SVG does not wrap text, so lines are broken at about this many characters. */
const A_LINE = /\S.{0,108}(?=\s|$)/g;

/** `root` has the picture's styles. */
export function pictureFile(
  root: ParentNode,
  run: LabRun,
  step: number,
  captions: string[],
): string {
  const plot = new Plot(run, WIDTH);
  const lines = captions.flatMap((caption) => caption.match(A_LINE) ?? []);
  const top = (lines.length + 0.5) * LINE;
  const height = top + plot.height + (run.cycle.length > 0 ? CYCLE.height + LINE : 0);
  const [fullWidth, fullHeight] = [WIDTH + 2 * PADDING, height + 2 * PADDING];

  return svgFile(
    root,
    html`<svg class="picture" width=${fullWidth} height=${fullHeight} viewBox="0 0 ${fullWidth} ${fullHeight}" font-family="system-ui, sans-serif" role="img">
      <title>${run.summary}</title>
      <rect class="ground" width=${fullWidth} height=${fullHeight}></rect>
      <g transform="translate(${PADDING} ${PADDING})">
        ${lines.map((line, at) => svg`<text class="caption" y=${(at + 0.7) * LINE}>${line}</text>`)}
        <g transform="translate(0 ${top})">${renderTimeline(plot, step)}</g>
        <g transform="translate(${(WIDTH - CYCLE.width) / 2} ${height - CYCLE.height})">${renderCycle(run)}</g>
      </g>
    </svg>`,
  );
}
