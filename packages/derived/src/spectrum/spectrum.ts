/** The amplitude spectrum of a series whose samples may come unevenly, and with gaps. */
import { fail, ok, type Result } from "@pj/base";
import { evenRuns } from "./even-runs.js";
import { Periodogram } from "./periodogram.js";
import { sourceOf } from "./sample-source.js";

/** How strong each frequency is, from 0 Hz to half the sample rate. */
export interface Spectrum {
  readonly frequenciesHz: Float64Array;
  /** A sine of amplitude 1 peaks near 1. The mean is taken out first, so that it hides no slow wave. */
  readonly amplitudes: Float64Array;
  readonly mean: number;
  /** The rate of the samples' usual step. */
  readonly sampleRateHz: number;
  /** How many samples were left out: those that are NaN or infinite, and those of very short runs between gaps. */
  readonly skipped: number;
}

const FEWEST_SAMPLES = 4;
/** A run that is this much shorter than the longest would only blur it, and would cost as much. */
const MOST_LENGTH_RATIO = 32;

/**
 * The amplitude spectrum of samples in time order, at the finest resolution: each run between gaps is one segment, and
 * weighs as much as it is long. `@pj/analysis` averages shorter segments, which is steadier in noise.
 */
export function spectrum(times: BigInt64Array, values: ArrayLike<number>): Result<Spectrum> {
  if (times.length !== values.length || times.some((time, i) => i > 0 && time < times[i - 1]!)) {
    return fail("bad-argument", "a spectrum takes one value for each time, in time order");
  }
  const seconds = Float64Array.from(times, (time) => Number(time - times[0]!) / 1e9);
  const { rateHz, runs, skipped } = evenRuns(sourceOf(seconds, Float64Array.from(values)));
  const longest = runs.reduce((most, run) => Math.max(most, run.length), 0);
  if (longest < FEWEST_SAMPLES) {
    const message = `a spectrum needs ${FEWEST_SAMPLES} finite samples that span some time, with no gap between them`;
    return fail("too-few-samples", `${message}; widen the range`);
  }
  // Padding to at least twice the length keeps a peak that lies between two bins within 4% of its height.
  const size = 2 ** Math.ceil(Math.log2(2 * longest));
  const periodogram = new Periodogram(size);
  const sums = new Float64Array(periodogram.binCount);
  let [count, total, tooShort] = [0, 0, 0];
  for (const even of runs) {
    if (even.length < Math.max(FEWEST_SAMPLES, longest / MOST_LENGTH_RATIO)) tooShort += even.length;
    else {
      total += periodogram.add(sums, even.read(0, even.length)) * even.length;
      count += even.length;
    }
  }
  return ok({
    frequenciesHz: sums.map((_, bin) => (bin * rateHz) / size),
    amplitudes: sums.map((sum, bin) => periodogram.amplitudeOf(sum, bin, count)),
    mean: total / count,
    sampleRateHz: rateHz,
    skipped: skipped + tooShort,
  });
}
