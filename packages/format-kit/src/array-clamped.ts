import type { ReportView } from "@pj/base";

/** Warns that an array had more elements than `arrayLimit`. The text leaves out the length, so that repeats add up. */
export function warnArrayClamped(report: Pick<ReportView, "warn">, path: string, arrayLimit: number, count = 1): void {
  const message = `only the first ${arrayLimit} elements of "${path}" were kept; raise --array-limit to keep more`;
  report.warn("array-clamped", message, count);
}
