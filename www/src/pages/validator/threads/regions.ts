import type { RegionResult, Validation } from "../../../engine/index.ts";
import { capitalized, counted } from "../../../ui/text.ts";

export function nameOf({ kind, number }: RegionResult): string {
  return `${capitalized(kind)} ${number}`;
}

/** What one thread checked, in a few words. */
export function shareOf({ regions, rules = [] }: Validation, threadId: string): string {
  const itsRegions = regionsOf(regions, threadId);
  const [first, ...others] = rules.filter((rule) => rule.threadId === threadId);
  if (!first) return itsRegions ?? "Nothing";
  const count = counted(others.length + 1, "rule");
  if (itsRegions) return `${itsRegions} + ${count}`;
  return others.length > 0 ? count : first.name;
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
