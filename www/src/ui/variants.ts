import type { GenerateOptions, Grid } from "../engine/index.ts";

export type Generable = NonNullable<GenerateOptions["variant"]>;

/** The variants that can be generated, each with its name for users. */
export const VARIANTS: Record<Generable, string> = {
  diagonal: "Diagonal",
  windoku: "Windoku",
  jigsaw: "Jigsaw",
  killer: "Killer",
};

const NAMES = new Map([
  ["diagonal", VARIANTS.diagonal],
  ["region", VARIANTS.jigsaw],
  ["cage", VARIANTS.killer],
]);

/** Whether it asks more than rows, columns and boxes, be that checked or not. */
export function isVariant({ rules, unchecked }: Grid): boolean {
  return Boolean(rules ?? unchecked);
}

/** The setter's title, or else the name that its rules go by. */
export function titleOfVariant({ size, rules = [], about }: Grid): string {
  const [kind = "", ...others] = new Set(rules.map((rule) => rule.kind));
  const isWindoku =
    kind === "extra-region" &&
    size === 9 &&
    `${rules.map(({ cells }) => cells[0])}` === "10,14,46,50";
  const name = isWindoku ? VARIANTS.windoku : NAMES.get(kind);
  return about?.title || (others.length === 0 && name) || "Variant";
}

/** The sentence that owns up to what is not checked, if anything. */
export function uncheckedIn({ unchecked }: Grid): string | undefined {
  return unchecked && `Not checked: ${unchecked.join("; ")}.`;
}
