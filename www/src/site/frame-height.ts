/** Tells the page around this frame its height, whenever that changes. */
export function tellHeight(): void {
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    // A hidden frame has no height, and a page that took it would never show the frame again.
    if (height === 0) return;
    parent.postMessage({ type: "sudoku27-height", height }, "*");
    // Canvas resizes the frame that sends this.
    parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }).observe(document.body);
}
