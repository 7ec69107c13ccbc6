/** The frame and the tag. */

import type { Link } from "../../../site/link.ts";
import { encodeLink, settingsOf } from "../../../site/link-writer.ts";
import { addressOf } from "../../../site/page-address.ts";
import { sharedEngine } from "../../../ui/shared-engine.ts";
import { panelsOf } from "../../../validator/index.ts";
import { losslessLayout } from "../lossless-layout.ts";
import { type Choices, gridOf } from "./shared-puzzle.ts";

/** A frame's width, and how far a host may squeeze it before it scrolls. With panels it has two columns. */
const WIDTHS = { alone: [440, 300], withPanels: [900, 800] };
/** Room for the host's fonts, and for a longer verdict after an edit. */
const SPARE_HEIGHT = 70;

/** `preview` shows this link, and is measured for the frame's height. */
export function frameOf(link: Link, title: string, preview: HTMLElement): string {
  const panels = panelsOf(link.panels);
  const widths = panels.size === 1 && panels.has("grid") ? WIDTHS.alone : WIDTHS.withPanels;
  const source = addressOf("embed.html", encodeLink(link));
  return (
    `<iframe src="${escapeHtml(source)}" title="${escapeHtml(title)}" width="${widths[0]}" ` +
    `height="${fittingHeight(preview, widths)}" style="max-width: 100%; border: 0" ` +
    `allow="cross-origin-isolated; clipboard-write" loading="lazy"></iframe>`
  );
}

export async function tagOf(link: Link, { storageKey }: Choices): Promise<string> {
  const grid = gridOf(link);
  const rows = grid
    ? await (await sharedEngine.get()).format(grid, losslessLayout(grid))
    : `${link.puzzle}\n`;
  const settings = settingsOf(link);
  if (storageKey) settings.push(["storage-key", storageKey]);
  const attributes = settings.map(([name, value]) =>
    value === true ? ` ${name}` : ` ${name}="${escapeHtml(value)}"`,
  );
  // Between tags a quote is harmless, and JSON is full of them.
  const content = escapeHtml(rows).replaceAll("&quot;", '"');
  return (
    `<script type="module" src="${escapeHtml(addressOf("sudoku27.js"))}"></script>\n` +
    `<sudoku-validator${attributes.join("")}>\n${content}</sudoku-validator>`
  );
}

/** Lays the element out at each width, between two paints, and measures it. */
function fittingHeight(validator: HTMLElement, widths: number[]): number {
  const heights = widths.map((width) => {
    validator.style.width = `${width}px`;
    return validator.offsetHeight;
  });
  validator.style.width = "";
  return Math.ceil((Math.max(...heights) + SPARE_HEIGHT) / 10) * 10;
}

/** For XML too. */
export function escapeHtml(text: string): string {
  const entities: Record<string, string> = {
    "&": "&amp;",
    "<": "&lt;",
    ">": "&gt;",
    '"': "&quot;",
  };
  return text.replace(/[&<>"]/g, (character) => entities[character] ?? character);
}
