import type { RegionResult, Validation } from "../../../engine/index.ts";
import { capitalized, counted } from "../../../ui/text.ts";

export function nameOf({ kind, number }: RegionResult): string {
  return `${capitalized(kind)} ${number}`;
}

/** What one thread checked, in a few words. */
export function shareOf({ regions, rules = [] }: Validation, threadId: string): string {
  const { length } = rules.filter((rule) => rule.threadId === threadId);
  const parts = [regionsOf(regions, threadId), length > 0 && counted(length, "rule")];
  return parts.filter(Boolean).join(" + ") || "Nothing";
}

function regionsOf(regions: RegionResult[], threadId: string): string | undefined {
  const share = regions.filter((region) => region.threadId === threadId);
  const [first] = share;
  if (!first) return undefined;
  if (share.length === 1) return nameOf(first);
  if (share.length === regions.length) return "All regions";
  const oneKind = share.every(({ kind }) => kind === first.kind);
  return `${share.length} ${oneKind ? first.kind : "region"}s`;
}
