import type { Grid } from "../engine/index.ts";

/** Our JSON, with a line for each row and each rule, for a puzzle's text that the engine has yet to see. */
export function jsonOf({ cells, rules, ...rest }: Grid): string {
  const list = (lines: string[]) => `[\n    ${lines.join(",\n    ")}\n  ]`;
  const size = Math.ceil(Math.sqrt(cells.length));
  const rows = Array.from({ length: size }, (_, row) =>
    JSON.stringify(cells.slice(row * size, (row + 1) * size)).slice(1, -1),
  );
  const fields = [
    ...Object.entries({ version: 2, ...rest }).map(
      ([name, value]) => `${JSON.stringify(name)}: ${JSON.stringify(value)}`,
    ),
    `"cells": ${list(rows)}`,
    ...(rules ? [`"rules": ${list(rules.map((rule) => JSON.stringify(rule)))}`] : []),
  ];
  return `{\n  ${fields.join(",\n  ")}\n}\n`;
}
