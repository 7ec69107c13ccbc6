import { type SVGTemplateResult, svg } from "lit";
import type { LabRun } from "../../engine/index.ts";

export const CYCLE = { width: 330, height: 112 };

const BOX = { width: 104, height: 28 };

/** The wait-for graph of a deadlock, clockwise: a thread, the lock that it waits for, that lock's holder. */
export function renderCycle({ cycle, threads }: LabRun): SVGTemplateResult[] {
  const [left, right] = [1, CYCLE.width - BOX.width - 1];
  const [top, bottom] = [8, CYCLE.height - BOX.height - 1];
  const box = (x: number, y: number, words: string | undefined, radius: number) =>
    svg`<rect class="node" x=${x} y=${y} width=${BOX.width} height=${BOX.height} rx=${radius}></rect>
      <text class="focus" x=${x + BOX.width / 2} y=${y + 18.5} text-anchor="middle">${words}</text>`;

  // The second half is the first, turned round.
  return cycle.map(({ thread, waitsFor }, half) => {
    const [from, to, y, way] = half === 0 ? [left, right, top, 1] : [right, left, bottom, -1];
    const [middle, centre] = [y + BOX.height / 2, to + BOX.width / 2];
    const [across, down] = [right - left - BOX.width, bottom - top - BOX.height];
    return svg`${box(from, y, threads[thread]?.name, BOX.height / 2)}${box(to, y, waitsFor, 0)}
      <path class="arrow" d="M${CYCLE.width / 2 - (way * across) / 2} ${middle}h${way * (across - 2)}m${-8 * way} -5l${8 * way} 5l${-8 * way} 5"></path>
      <text x=${CYCLE.width / 2} y=${middle - 7} text-anchor="middle">waits for</text>
      <path class="arrow" d="M${centre} ${middle + (way * BOX.height) / 2}v${way * (down - 2)}m-5 ${-8 * way}l5 ${8 * way}l5 ${-8 * way}"></path>
      <text x=${centre - 10 * way} y=${CYCLE.height / 2 + 8} text-anchor=${way > 0 ? "end" : "start"}>held by</text>`;
  });
}
