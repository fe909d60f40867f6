// The rule by which every format names its fields.
import type { ReportView } from "@pj/base";

/**
 * Gives every name a path of its own. An empty name becomes `column_N`, counted from 1. A repeated one gets the first
 * suffix `_2`, `_3`, … that no other name has, and a `duplicate-name` warning.
 */
export function uniqueNames(names: readonly string[], report: Pick<ReportView, "warn">): string[] {
  const taken = new Set(names);
  const nextSuffix = new Map<string, number>();
  return names.map((given, index) => {
    const name = given || `column_${index + 1}`;
    let suffix = nextSuffix.get(name);
    if (suffix === undefined && (given !== "" || !taken.has(name))) {
      nextSuffix.set(name, 2);
      taken.add(name);
      return name;
    }
    suffix ??= 2;
    while (taken.has(`${name}_${suffix}`)) suffix++;
    const unique = `${name}_${suffix}`;
    if (nextSuffix.has(name)) nextSuffix.set(name, suffix + 1);
    taken.add(unique);
    report.warn("duplicate-name", `two fields are named "${name}"; one of them is now "${unique}"`);
    return unique;
  });
}
