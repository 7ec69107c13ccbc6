/** Where each page is. In the one file, `?page=NAME` stands for NAME.html, and the fragment stays the page's. */

const HOME = "index.html";

/** Whether this is sudoku27-offline.html, wherever it was opened from. */
export const isOneFile: boolean = document.documentElement.hasAttribute("data-one-file");

/** The absolute URL of a page, such as "index.html". */
export function addressOf(page: string, fragment = ""): string {
  const url = new URL(isOneFile ? "" : page, location.href);
  if (isOneFile) {
    // The rest of the query may be how a course platform finds the file.
    if (page === HOME) url.searchParams.delete("page");
    else url.searchParams.set("page", page.replace(/\.html$/, ""));
  }
  url.hash = fragment;
  return url.href;
}
