// Spectra, thinned to what a plot can draw.
import type { Range, Timestamp } from "@pj/base";
import type { SpectrumCurve } from "@pj/client";
import { spectrum } from "@pj/derived";
import { type Runtime, storedRange } from "@pj/runtime";
import { type Found, locateNumeric } from "./locate.js";

/** Leaving out samples between others would fold high frequencies onto low ones, so a long range gives its middle. */
const MOST_SAMPLES = 2 ** 17;
const MOST_BINS = 4096;

/** The strongest bin of each run of bins, so that no peak is lost. */
function peaksOf(amplitudes: Float64Array): number[] {
  const stride = Math.ceil(amplitudes.length / MOST_BINS);
  const peaks: number[] = [];
  for (let bin = 0; bin < amplitudes.length; bin++) {
    if (bin % stride === 0) peaks.push(bin);
    else if (amplitudes[bin]! > amplitudes[peaks.at(-1)!]!) peaks[peaks.length - 1] = bin;
  }
  return peaks;
}

/** The spectrum of each series over a range; `null` for one with too few samples there. */
export function spectra(
  runtime: Runtime,
  series: Found,
  range: Range<Timestamp> | undefined,
): (SpectrumCurve | null)[] {
  return series.map((info) => {
    const found = locateNumeric(runtime, info);
    if (!found) return null;
    const all = found.series.spanOf(storedRange(found, range));
    const sampleCount = all.end - all.start;
    const usedCount = Math.min(sampleCount, MOST_SAMPLES);
    const start = all.start + Math.floor((sampleCount - usedCount) / 2);
    const span = { start, end: start + usedCount };
    const result = spectrum(found.series.readTimes(span), found.series.readDoubles(span));
    if (!result.ok) return null;
    const { frequenciesHz, amplitudes } = result.value;
    const peaks = peaksOf(amplitudes);
    return {
      frequenciesHz: Float64Array.from(peaks, (bin) => frequenciesHz[bin]!),
      amplitudes: Float64Array.from(peaks, (bin) => amplitudes[bin]!),
      sampleCount,
      usedCount,
    };
  });
}
