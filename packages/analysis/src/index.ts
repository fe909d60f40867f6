export { checkRules } from "./rules/check-rules.js";
export type { CheckOptions } from "./rules/checker.js";
export type { CheckResult, Excerpt, ExcerptSeries, RuleMatch, RuleResult, RuleStatus } from "./rules/rule.js";
export type { Peak } from "./spectra/peaks.js";
export type { SpectrumOptions } from "./spectra/segments.js";
export { type Spectrogram, spectrogramOf, type SpectrogramOptions } from "./spectra/spectrogram.js";
export { type PowerSpectrum, spectrumOf } from "./spectra/welch.js";
export type { Histogram } from "./statistics/histogram.js";
export { checkStatisticsOptions, statisticsOf, type StatisticsOptions, type Summary } from "./statistics/statistics.js";
