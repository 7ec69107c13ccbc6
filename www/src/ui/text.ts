/** Strips what indenting a puzzle in HTML adds: blank lines around it, and the indent its lines share. */
export function dedent(text: string): string {
  const lines = text
    .replace(/^\s*\n/, "")
    .replace(/\n\s*$/, "")
    .split("\n");
  const indents = lines
    .filter((line) => line.trim())
    .map((line) => line.length - line.trimStart().length);
  const common = Math.min(...indents);
  return lines.map((line) => line.slice(common)).join("\n");
}

/** The offsets of the word at a line and column (from 1, in characters), or of the line if no word starts there. */
export function rangeAt(text: string, line: number, column?: number): [start: number, end: number] {
  const lines = text.split("\n");
  const lineStart = lines
    .slice(0, line - 1)
    .reduce((offset, earlier) => offset + earlier.length + 1, 0);
  const content = lines[line - 1] ?? "";
  if (column) {
    // Columns count characters, but a selection counts UTF-16 units.
    const offset = [...content].slice(0, column - 1).join("").length;
    // Inside a word, cells have no separators, and the place is one character.
    const inWord = /[\w.]$/.test(content.slice(0, offset));
    const word = (inWord ? /^\S/u : /^[^\s,;|]+/).exec(content.slice(offset))?.[0];
    if (word) return [lineStart + offset, lineStart + offset + word.length];
  }
  return [lineStart, lineStart + content.length];
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function cellName(cell: number, size: number): string {
  return `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
}

export function duration(milliseconds: number): string {
  if (milliseconds >= 10_000) return `${(milliseconds / 1000).toFixed(1)} s`;
  // Browsers coarsen their clocks, so quick work can measure as zero.
  return milliseconds < 0.1 ? "under 0.1 ms" : `${milliseconds.toFixed(1)} ms`;
}

export function capitalized(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
