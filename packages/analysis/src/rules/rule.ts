// What a rule is, and what it gives for a recording.
import type { PrimitiveType, Range, Timestamp, Warning } from "@pj/base";

/** A number as it was written, with its value. That of a gap is in seconds. */
export interface Bound {
  readonly value: number | bigint;
  readonly text: string;
}

/** Where one statistic must lie. Both bounds are excluded. */
export interface Limit {
  /** `count`, `min`, `max`, `mean`, `stddev`, `rms`, `gap`, or a percentile such as `p95`. */
  readonly statistic: string;
  readonly below?: Bound | undefined;
  readonly above?: Bound | undefined;
}

/** An expression or a path, with its place in the file for an error. */
export interface Source {
  readonly text: string;
  readonly where: string;
}

/** One entry of a rules file. It has either `never`, or `series` and some `limits`. */
export interface Rule {
  readonly name: string;
  /** What it asks, in words. */
  readonly requirement: string;
  readonly isOptional: boolean;
  readonly while: Source | undefined;
  readonly never: Source | undefined;
  readonly forNs: bigint;
  readonly series: Source | undefined;
  readonly limits: readonly Limit[];
}

/** `missing`: no such series, or no sample to judge. `skipped` is that for an optional rule. */
export type RuleStatus = "pass" | "fail" | "missing" | "unreadable" | "skipped";

/** The first and the last sample of a stretch in which a rule is broken. */
export interface RuleMatch {
  readonly from: Timestamp;
  readonly to: Timestamp;
}

/** As few samples of a series as draw the same. Text has those at which it changes. */
export interface ExcerptSeries {
  readonly name: string;
  readonly type: PrimitiveType;
  readonly unit: string | undefined;
  readonly times: BigInt64Array;
  readonly values: Float64Array | readonly string[];
}

/** What a rule's series did around a failure. */
export interface Excerpt {
  readonly range: Range<Timestamp>;
  readonly series: readonly ExcerptSeries[];
  /** The bounds that were broken, where they are values of the first series. */
  readonly bounds: readonly number[];
}

/** How one recording fared under one rule. Its times are display times. */
export interface RuleResult {
  readonly recording: string;
  readonly rule: string;
  /** What the rule asks, in words. */
  readonly requirement: string;
  readonly status: RuleStatus;
  /** The statistic (of several, the first that fails), or for `never` the number of matches. A gap is in seconds. */
  readonly value?: number | bigint | undefined;
  /** Where a `never`, `min`, `max` or `gap` is broken. */
  readonly matches: readonly RuleMatch[];
  /** Why it did not pass. */
  readonly message?: string | undefined;
  /** There if they were asked for, and the rule failed. */
  readonly excerpts?: readonly Excerpt[] | undefined;
}

/** The answer to a check. */
export interface CheckResult {
  /** Whether each result is `pass` or `skipped`. */
  readonly passed: boolean;
  /** By recording, and then by rule. */
  readonly results: readonly RuleResult[];
  readonly warnings: readonly Warning[];
}

/** A result without the names of its recording and its rule. */
export type Verdict = Pick<RuleResult, "status" | "value" | "message" | "excerpts"> &
  Partial<Pick<RuleResult, "matches">>;

/** Whether a result keeps a check from passing. Nothing passes by being absent or unreadable. */
export function isProblem({ status }: RuleResult): boolean {
  return status !== "pass" && status !== "skipped";
}
