// The warning for an array whose later elements are lost.
import type { ReportView } from "@pj/base";

/**
 * Warns that the elements of an array past `arrayLimit` are lost, for a reader that cannot keep it in `ArrayTopics`.
 * The text leaves out the length, so that repeats add up.
 */
export function warnArrayClamped(report: Pick<ReportView, "warn">, path: string, arrayLimit: number, count = 1): void {
  const message = `only the first ${arrayLimit} elements of "${path}" were kept; raise \`arrayLimit\` to keep more`;
  report.warn("array-clamped", message, count);
}
