/** A drawing as a file that needs no style sheet, and that programs other than browsers can read. */

import { render, type TemplateResult } from "lit";

const OF_SHAPES =
  "fill fill-opacity stroke stroke-opacity stroke-width stroke-dasharray stroke-linecap stroke-linejoin";
const OF_TEXT = "font-family font-size font-style font-weight text-anchor";
const INHERITED = `${OF_SHAPES} ${OF_TEXT}`.split(" ");
/** The looks that a shape does not take from its parent, with their defaults. */
const OWN = { opacity: "1", "vector-effect": "none" };

/** `root` has the styles for `picture`, an `<svg>`. They become attributes of its shapes. */
export function svgFile(root: ParentNode, picture: TemplateResult): string {
  const holder = root.appendChild(document.createElement("div"));
  render(picture, holder);
  const top = holder.firstElementChild as Element;
  // All are read before any is written, or each write would have the styles worked out again.
  const shapes = [top, ...top.querySelectorAll(":not(title)")].map(
    (shape) => [shape, looksOf(shape, shape === top)] as const,
  );
  holder.remove();
  for (const [shape, looks] of shapes) {
    for (const [name, value] of looks) shape.setAttribute(name, plainColour(value));
  }
  return new XMLSerializer().serializeToString(top).replace(/<!--.*?-->/g, "");
}

function looksOf(shape: Element, isTop: boolean): Map<string, string> {
  const style = getComputedStyle(shape);
  const around = isTop ? undefined : getComputedStyle(shape.parentElement as Element);
  const looks = new Map<string, string>();
  const keep = (name: string, usual: string | undefined): void => {
    const value = style.getPropertyValue(name);
    if (value !== usual || shape.hasAttribute(name)) looks.set(name, value);
  };
  for (const name of INHERITED) keep(name, around?.getPropertyValue(name));
  for (const [name, usual] of Object.entries(OWN)) keep(name, usual);
  if (style.textDecorationLine !== "none") looks.set("text-decoration", style.textDecorationLine);
  // Word processors know no baseline but the usual one.
  const isCentred =
    style.dominantBaseline === "central" && !shape.hasAttribute("dominant-baseline");
  if (isCentred && shape.localName === "text") {
    looks.set("dy", `${Math.round(0.36 * Number.parseFloat(style.fontSize))}`);
  }
  return looks;
}

/** A mixed colour comes as `color(srgb …)`, which only browsers read. */
function plainColour(value: string): string {
  if (!value.startsWith("color(srgb ")) return value;
  const [red = 0, green = 0, blue = 0, opacity] = value.match(/[\d.]+(e-\d+)?/g)?.map(Number) ?? [];
  const parts = [red, green, blue].map((part) => Math.round(part * 255)).join(", ");
  return opacity === undefined ? `rgb(${parts})` : `rgba(${parts}, ${opacity})`;
}
