// Welch's estimate of how a series' power is spread over frequencies.
import { Periodogram } from "@pj/derived/internal/parts";
import type { Runtime, SeriesInfo } from "@pj/runtime";
import { findPeaks, type Peak } from "./peaks.js";
import { planSegments, segmentsIn, type SpectrumOptions } from "./segments.js";

/** The mean spectrum of a series' segments. */
export interface PowerSpectrum {
  readonly series: string;
  /** That of the series, if it has one. */
  readonly unit: string | undefined;
  /** That of the usual step. */
  readonly rateHz: number;
  /** The samples in a segment, and how many segments were averaged. */
  readonly segment: number;
  readonly segments: number;
  /** The samples that were left out: those that are not finite, repeat a stamp, or lie in a run shorter than a segment. */
  readonly skipped: number;
  /** In Hz, from 0 to half the rate. */
  readonly frequencies: Float64Array;
  /** One-sided, in the series' unit squared per Hz. */
  readonly density: Float64Array;
  /** In the series' unit. A sine of amplitude 1 gives 1 on a bin, and 0.85 midway between two. */
  readonly amplitudes: Float64Array;
  /** Up to ten, strongest first. */
  readonly peaks: readonly Peak[];
}

/** Seven segments or more steady the noise, but a short series needs its resolution more. */
const wantedSegment = (sampleCount: number): number => Math.min(4096, Math.max(256, sampleCount / 4));

/** The spectrum of all samples in a range, as `scipy.signal.welch` gives it. No segment spans a gap. */
export function spectrumOf(
  runtime: Runtime,
  series: string | SeriesInfo,
  options: SpectrumOptions = {},
): PowerSpectrum {
  const plan = planSegments(runtime, series, options, wantedSegment);
  const { rateHz, segment, hop, skipped, frequencies } = plan;
  const periodogram = new Periodogram(segment);
  const sums = new Float64Array(periodogram.binCount);
  let segments = 0;
  for (const run of plan.runs) {
    const count = segmentsIn(run, plan);
    if (count % 2 === 1) periodogram.add(sums, run.read(0, segment));
    for (let i = count % 2; i < count; i += 2) periodogram.addTwo(sums, run.read(i * hop, (i + 1) * hop + segment));
    segments += count;
  }
  const density = sums.map((sum) => sum / segments / rateHz);
  const amplitudes = sums.map((sum, bin) => periodogram.amplitudeOf(sum / segments, bin, segment));
  const peaks = findPeaks(amplitudes, rateHz / segment);
  return {
    series: plan.series,
    unit: plan.unit,
    rateHz,
    segment,
    segments,
    skipped,
    frequencies,
    density,
    amplitudes,
    peaks,
  };
}
