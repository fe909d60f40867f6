// Spectra, distributions and rules. It is loaded on first use, as most pages ask for none.
import { checkRules, spectrogramOf, spectrumOf, statisticsOf, type StatisticsOptions } from "@pj/analysis";
import { PjError } from "@pj/base";
import type { CheckResult, RequestOf, Spectrogram, SpectrumCurve, Summary } from "@pj/client";
import type { Runtime, SeriesInfo } from "@pj/runtime";
import type { Caller } from "../requests/caller.js";
import type { Found } from "./locate.js";

const MOST_MATCHES = 5000;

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

/** Holds each dataset to some rules. */
export async function check(
  { runtime, signal, onProgress }: Caller,
  { rules, range }: RequestOf<"check">,
): Promise<CheckResult> {
  const checked = await checkRules(runtime, rules, { from: range?.min, to: range?.max, signal, onProgress });
  const results = checked.results.map((result) => ({
    ...result,
    matches: result.matches.slice(0, MOST_MATCHES),
    matchCount: result.matches.length,
  }));
  return { ...checked, results };
}
