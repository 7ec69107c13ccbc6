import type { Validation } from "../../engine/index.ts";
import { tellHeight } from "../../site/frame-height.ts";
import type { ValidatorPort } from "../../validator/index.ts";

/** Tells the page around a frame its height and its verdicts. Any page may be that one, and neither is a secret. */
export function tellParent(element: HTMLElement): void {
  if (parent === window) return;
  tellHeight();
  element.addEventListener("sudoku-result", (event) => {
    const { verdict } = (event as CustomEvent<Validation>).detail;
    parent.postMessage({ type: "sudoku27-result", verdict }, "*");
  });
}

/**
 * Gives this page the colours of the one around it, which the element then follows. A page on
 * another site cannot be seen, and is taken to be light, as course platforms are even on a dark device.
 */
export function blendIn({ element, extend }: ValidatorPort): void {
  const around = frameElement ? getComputedStyle(frameElement) : undefined;
  const unthemed = parent === window ? "light dark" : (around?.colorScheme ?? "light");
  const { style } = document.documentElement;
  const follow = (): void => {
    style.colorScheme = element.theme ?? unthemed;
    style.color = element.theme ? "" : (around?.color ?? "");
  };
  follow();
  extend({ updated: follow });
}
