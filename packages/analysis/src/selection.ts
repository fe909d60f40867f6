// The analyses of every numeric series of a selection, over its range.
import { PjError, type ReportView, warnOfAll } from "@pj/base";
import type { SelectedData, SeriesInfo } from "@pj/runtime";
import { type Spectrogram, spectrogramOf, type SpectrogramOptions } from "./spectra/spectrogram.js";
import type { SpectrumOptions } from "./spectra/segments.js";
import { type PowerSpectrum, spectrumOf } from "./spectra/welch.js";
import { statisticsOf, type StatisticsOptions, type Summary } from "./statistics/statistics.js";

/** Options without the range, which is the selection's, and with a listener for what is left out. */
export type SelectionOptions<T> = Omit<T, "range"> & { readonly report?: Pick<ReportView, "warn"> | undefined };

/** One short series, such as that of a run which a restart cut off, is a warning. It throws if all are. */
function ofEach<T extends PowerSpectrum | Spectrogram>(
  data: SelectedData,
  report: Pick<ReportView, "warn"> | undefined,
  analyse: (info: SeriesInfo) => T,
): T[] {
  const problems: PjError[] = [];
  const results = data.numericSeries("has no spectrum").flatMap((info) => {
    try {
      return [analyse(info)];
    } catch (thrown) {
      if (!(thrown instanceof PjError) || thrown.code !== "too-few-samples") throw thrown;
      problems.push(thrown);
      return [];
    }
  });
  if (results.length === 0)
    throw problems[0] ?? new PjError("no-samples", "there is no series of numbers; name one with `series`");
  warnOfAll(report, problems);
  for (const { series, skipped } of results.filter((result) => result.skipped > 0)) {
    const why =
      "samples that are not finite, repeat a stamp, or lie between gaps less than a segment apart were left out";
    report?.warn("samples-skipped", `in "${series}": ${why}`, skipped);
  }
  return results;
}

/** The spectrum of each series that has enough samples. */
export function spectraOf(data: SelectedData, options: SelectionOptions<SpectrumOptions> = {}): PowerSpectrum[] {
  return ofEach(data, options.report, (info) => spectrumOf(data.runtime, info, { ...options, range: data.range }));
}

/** The spectrogram of each series that has enough samples. */
export function spectrogramsOf(data: SelectedData, options: SelectionOptions<SpectrogramOptions> = {}): Spectrogram[] {
  return ofEach(data, options.report, (info) => spectrogramOf(data.runtime, info, { ...options, range: data.range }));
}

/** The entries of each series, in order. A series to go `by` must be loaded too, as `alsoReads` has it. */
export function statisticsOfSelection(data: SelectedData, options: Omit<StatisticsOptions, "range"> = {}): Summary[] {
  return data
    .numericSeries("has no statistics")
    .flatMap((info) => statisticsOf(data.runtime, info, { ...options, range: data.range }));
}
