// `@pj/analysis`: spectra, distributions, grouped statistics and rules, over the series of a runtime.
export { checkRules } from "./rules/check-rules.js";
export type { CheckOptions } from "./rules/checker.js";
export { isProblem } from "./rules/rule.js";
export type { CheckResult, Excerpt, ExcerptSeries, RuleMatch, RuleResult, RuleStatus } from "./rules/rule.js";
export type { Peak } from "./spectra/peaks.js";
export { checkSpectrumOptions, type SpectrumOptions } from "./spectra/segments.js";
export { type Spectrogram, spectrogramOf, type SpectrogramOptions } from "./spectra/spectrogram.js";
export { type PowerSpectrum, spectrumOf } from "./spectra/welch.js";
export type { Histogram } from "./statistics/histogram.js";
export { checkStatisticsOptions, statisticsOf, type StatisticsOptions, type Summary } from "./statistics/statistics.js";
export { type SelectionOptions, spectraOf, spectrogramsOf, statisticsOfSelection } from "./selection.js";
