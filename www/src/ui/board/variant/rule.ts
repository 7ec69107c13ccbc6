import type { Grid, Rule } from "../../../engine/index.ts";

export function hasBoxes({ boxRows, rules = [] }: Grid): boolean {
  return boxRows > 1 && !rules.some(({ kind }) => kind === "region" || kind === "no-boxes");
}

/** The rules by kind, in the order in which the kinds first come. */
export function byKind(rules: readonly Rule[]): Map<string, Rule[]> {
  const kinds = new Map(rules.map(({ kind }) => [kind, [] as Rule[]]));
  for (const rule of rules) kinds.get(rule.kind)?.push(rule);
  return kinds;
}

/** The least difference along a whisper that names none. */
export function usualWhisper(size: number): number {
  return Math.ceil(size / 2);
}
