// Words and counts that every form of a check's result shares.
import type { CheckResult, RuleMatch, RuleResult, RuleStatus } from "@pj/analysis";
import { formatTime } from "@pj/base";
import { showCount } from "@pj/charts/format";

const WORDS: readonly (readonly [RuleStatus, string])[] = [
  ["pass", "passed"],
  ["fail", "failed"],
  ["missing", "missing"],
  ["unreadable", "unreadable"],
  ["skipped", "skipped"],
];

/** A list of matches names only the first so many. */
export const MOST_LISTED = 20;

/** How many results have one of some statuses. */
export function countOf(results: readonly RuleResult[], ...statuses: RuleStatus[]): number {
  return results.filter(({ status }) => statuses.includes(status)).length;
}

/** Results by their recording or their rule, in order. */
export function groupedBy(results: readonly RuleResult[], key: "recording" | "rule"): Map<string, RuleResult[]> {
  const groups = new Map<string, RuleResult[]>();
  for (const result of results) if (!groups.get(result[key])?.push(result)) groups.set(result[key], [result]);
  return groups;
}

/** Such as `12.5s to 13s`. */
export function describeMatch({ from, to }: RuleMatch): string {
  return from === to ? formatTime(from) : `${formatTime(from)} to ${formatTime(to)}`;
}

/** A check in one line, such as `3 rules over 2 recordings: 5 passed, 1 failed`. */
export function describeCheck({ results }: CheckResult): string {
  const [rules, recordings] = (["rule", "recording"] as const).map((key) => {
    const { size } = groupedBy(results, key);
    return showCount(size, key);
  });
  const counts = WORDS.flatMap(([status, word]) =>
    countOf(results, status) > 0 ? `${countOf(results, status)} ${word}` : [],
  );
  return `${rules} over ${recordings}: ${counts.join(", ")}`;
}
