// Spectra and distributions.
import { spectrogramOf, spectrumOf, statisticsOf, type StatisticsOptions } from "@pj/analysis";
import { PjError } from "@pj/base";
import type { RequestOf, Spectrogram, SpectrumCurve, Summary } from "@pj/client";
import type { Runtime, SeriesInfo } from "@pj/runtime";
import type { Found } from "./locate.js";

/** A series' spectrogram. */
export function spectrogram(runtime: Runtime, info: SeriesInfo, options: RequestOf<"spectrogram">): Spectrogram {
  return spectrogramOf(runtime, info, options);
}

/** The spectrum of each series; `null` for one with too few samples in the range. */
export function spectra(runtime: Runtime, found: Found, options: RequestOf<"spectra">): (SpectrumCurve | null)[] {
  return found.map((info) => {
    try {
      return info && runtime.numbersOf(info) ? spectrumOf(runtime, info, options) : null;
    } catch (thrown) {
      if (thrown instanceof PjError && thrown.code === "too-few-samples") return null;
      throw thrown;
    }
  });
}

/** The entries of each series; `null` for one that has no numbers. */
export function summaries(runtime: Runtime, found: Found, options: StatisticsOptions): (Summary[] | null)[] {
  return found.map((info) => {
    const type = info && runtime.numbersOf(info)?.field.type;
    return type ? statisticsOf(runtime, info, options).map((summary) => ({ ...summary, type, unit: info.unit })) : null;
  });
}
