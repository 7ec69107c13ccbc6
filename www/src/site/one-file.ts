/** The start of sudoku27-offline.html, which holds every page and becomes one of them on each load. */

import { addressOf } from "./page-address.ts";

interface Page {
  html: string;
  /** Runs the page's scripts. Those of the other pages never run. */
  start(): void;
}

/** `pages` is by file name. An address that names none of them gets the validator. */
export function showPage(pages: Record<string, Page>): void {
  const asked = new URLSearchParams(location.search).get("page");
  const page = pages[`${asked}.html`] ?? pages["index.html"];
  if (!page) throw new Error("The file has no validator page.");

  // Even on a host there is no sw.js beside the file. Pages then do without, as on plain HTTP.
  Reflect.deleteProperty(Navigator.prototype, "serviceWorker");

  // Nor does the file hold the builds with shared memory.
  Object.defineProperty(globalThis, "crossOriginIsolated", { value: false });

  document.documentElement.innerHTML = page.html;
  for (const link of document.links) {
    const [name = ""] = link.getAttribute("href")?.split("#") ?? [];
    if (Object.hasOwn(pages, name)) link.href = addressOf(name, link.hash);
  }
  page.start();
}
