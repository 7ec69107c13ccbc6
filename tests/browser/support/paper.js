/**
 * Prints a page to a PDF. Gives its count of pages, and the text of each `selector` in the page's
 * element as it was while it was printed.
 */
export async function printOf(page, selector, options = { format: "A4" }) {
  await page.evaluate((selector) => {
    const { shadowRoot } = document.querySelector("main > *:not(sudoku-batch)");
    const read = () => {
      window.printed = [...shadowRoot.querySelectorAll(selector)].map(({ textContent }) =>
        textContent.replace(/\s+/g, " ").trim(),
      );
    };
    addEventListener("beforeprint", read, { once: true });
  }, selector);
  const pdf = await page.pdf(options);
  const pages = pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
  return { pages, texts: await page.evaluate(() => window.printed) };
}

/** An SVG file's digits in order, and its first digit's colour, as a page with no styles sees them. */
export function pictureOf(page, text) {
  return page.evaluate((text) => {
    const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    const digits = [...svg.querySelectorAll("text")];
    document.body.append(svg);
    const { fill } = getComputedStyle(digits[0]);
    svg.remove();
    return { digits: digits.map(({ textContent }) => Number(textContent)), fill };
  }, text);
}
