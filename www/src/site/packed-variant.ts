/** The `variant` field of a version 2 link: JSON, in zlib, in base64url. docs/embedding.md has the format. */

import { strToU8, zlibSync } from "fflate";
import { fromBase64 } from "../engine/assets/base64.ts";
import { type Grid, SudokuError } from "../engine/index.ts";

const MOST_CHARACTERS = 64 * 1024;
const MOST_BYTES = 512 * 1024;
const LIMIT = `a link's variant may have ${MOST_CHARACTERS.toLocaleString("en")} characters, which unpack to ${MOST_BYTES / 1024} KB`;
const DAMAGED = "part of it is missing or changed. Ask for the whole link";

interface Packed extends Grid {
  givens?: string;
}

export function pack(grid: Grid, givens: string | undefined): string {
  // The steps from cell to cell repeat far more often than the cells do.
  const rules = grid.rules?.map(({ cells = [], ...rule }) => ({
    ...rule,
    cells: cells.map((cell, at) => cell - (cells[at - 1] ?? 0)),
  }));
  const json = strToU8(JSON.stringify({ ...grid, rules, givens }));
  const binary = Array.from(zlibSync(json, { level: 9 }), (byte) => String.fromCharCode(byte));
  const field = btoa(binary.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (field.length > MOST_CHARACTERS || json.length > MOST_BYTES) {
    throw new SudokuError("too-large", `This puzzle is too large: ${LIMIT}. Save it as JSON.`);
  }
  return field;
}

/** The puzzle comes as text, so that nothing is drawn before the engine has admitted it. An error's message is the reason. */
export async function unpack(field: string): Promise<{ puzzle: string; givens?: string }> {
  try {
    const { givens, ...grid }: Packed = JSON.parse(await inflate(field));
    const rules = grid.rules?.map((rule) => {
      let cell = 0;
      const cells = rule.cells.map((step) => {
        cell += step;
        return cell;
      });
      return { ...rule, cells };
    });
    return { puzzle: JSON.stringify({ version: 2, ...grid, rules }), givens: givens?.trim() };
  } catch (error) {
    throw error instanceof SudokuError ? error : new Error(DAMAGED);
  }
}

/** The browser's own inflater tests the checksum, and can be stopped at the limit. */
async function inflate(field: string): Promise<string> {
  const tooLarge = new SudokuError("too-large", `it is too large: ${LIMIT}`);
  if (field.length > MOST_CHARACTERS) throw tooLarge;
  const bytes = fromBase64(field.replaceAll("-", "+").replaceAll("_", "/"));
  const reader = new Response(bytes).body
    ?.pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const decoder = new TextDecoder();
  let [text, length] = ["", 0];
  for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
    length += piece.value.length;
    if (length > MOST_BYTES) throw tooLarge;
    text += decoder.decode(piece.value, { stream: true });
  }
  return text;
}
