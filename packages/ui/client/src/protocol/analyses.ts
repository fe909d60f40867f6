// What the analyses are asked with, and answer. The shapes are those of `@pj/analysis`, which a client does not import.
import type { Timestamp, Value, Warning } from "@pj/base";
import type { RangeStatistics } from "./answers.js";
import type { SeriesPath } from "./names.js";

/** How fine a spectrum is. */
export interface SpectrumOptions {
  /** The samples in a segment, from 4 to 65,536. Default: a power of two that fits the runs between gaps. */
  readonly segment?: number | undefined;
}

/** How fine a spectrogram is. */
export interface SpectrogramOptions extends SpectrumOptions {
  /** If there are more segments than this, neighbours are averaged. Default: 1,000. */
  readonly columns?: number | undefined;
}

/** What a spectrum and a spectrogram have in common. */
export interface Segmented {
  /** That of the series, if it has one. */
  readonly unit?: string | undefined;
  /** That of the usual step. */
  readonly rateHz: number;
  readonly segment: number;
  /** The samples that were left out: those that are not finite, repeat a stamp, or lie in a run shorter than a segment. */
  readonly skipped: number;
  /** In Hz, evenly from 0 to half the rate. */
  readonly frequencies: Float64Array;
}

/** Welch's estimate: the mean spectrum of `segments` segments. */
export interface SpectrumCurve extends Segmented {
  readonly segments: number;
  /** One-sided, in the series' unit squared per Hz. */
  readonly density: Float64Array;
  /** In the series' unit. A sine of amplitude 1 gives 1 on a bin, and 0.85 midway between two. */
  readonly amplitudes: Float64Array;
  /** Up to ten, strongest first, at their true frequency and height between the bins. */
  readonly peaks: readonly { readonly frequency: number; readonly amplitude: number }[];
}

/** Spectra side by side, in time order. No column covers a gap, unless the gap is narrower than a column. */
export interface Spectrogram extends Segmented {
  /** The display time that `starts` and `ends` count from. */
  readonly origin: Timestamp;
  /** The seconds at which each column begins and ends. */
  readonly starts: Float64Array;
  readonly ends: Float64Array;
  /** Column by column: that of a frequency is at `column * frequencies.length + bin`. In unit squared per Hz. */
  readonly density: Float64Array;
}

/** Bin `i` holds the values from `edges[i]` up to `edges[i + 1]`, and the last one also its upper edge. */
export interface Histogram {
  readonly edges: readonly number[];
  readonly counts: readonly number[];
}

/** What to work out beside the plain statistics. */
export interface SummaryOptions {
  /** Each from 0 to 100. */
  readonly percentiles?: readonly number[] | undefined;
  /** The number of bins, up to 10,000. */
  readonly histogram?: number | undefined;
  /** A series of any type, such as a flight mode. Each of its values gets an entry. */
  readonly by?: SeriesPath | undefined;
}

/** The statistics of a series' finite samples, or of a group of them. With no sample there is only the count and the type. */
export interface Summary extends Partial<RangeStatistics> {
  readonly type: RangeStatistics["type"];
  readonly unit?: string | undefined;
  readonly count: number;
  readonly by?: Value;
  /** Each under its number, as in `percentiles["99.9"]`. */
  readonly percentiles?: Readonly<Record<string, number>>;
  readonly histogram?: Histogram;
}

/** How one dataset fared under one rule. */
export interface RuleResult {
  /** The dataset's name. */
  readonly recording: string;
  readonly rule: string;
  /** What the rule asks, in words. */
  readonly requirement: string;
  /** `missing`: no such series, or no sample to judge. `skipped` is that for an optional rule. */
  readonly status: "pass" | "fail" | "missing" | "unreadable" | "skipped";
  /** The statistic, or for `never` the number of matches. A gap is in seconds. */
  readonly value?: number | bigint | undefined;
  /** The first 5,000 stretches in which it is broken, each by its first and last sample, and how many there are. */
  readonly matches: readonly { readonly from: Timestamp; readonly to: Timestamp }[];
  readonly matchCount: number;
  /** Why it did not pass. */
  readonly message?: string | undefined;
}

/** The answer to a check. */
export interface CheckResult {
  /** Whether each result is `pass` or `skipped`. */
  readonly passed: boolean;
  /** By dataset, and then by rule. */
  readonly results: readonly RuleResult[];
  readonly warnings: readonly Warning[];
}
