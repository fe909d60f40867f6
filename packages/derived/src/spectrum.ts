/** The amplitude spectrum of a series whose samples may come unevenly, and with gaps. */
import { fail, ok, type Result } from "@pj/base";
import FFT from "fft.js";

/** How strong each frequency is, from 0 Hz to half the sample rate. */
export interface Spectrum {
  readonly frequenciesHz: Float64Array;
  /** A sine of amplitude 1 peaks near 1. The mean is taken out first, so that it hides no slow wave. */
  readonly amplitudes: Float64Array;
  readonly mean: number;
  /** The even rate to which the samples were brought: that of their usual step. */
  readonly sampleRateHz: number;
  /** How many samples were left out: those that are NaN or infinite, and those of very short runs between gaps. */
  readonly skipped: number;
}

/** Samples with no gap between them. */
interface Run {
  readonly seconds: Float64Array;
  readonly values: Float64Array;
}

const FEWEST_SAMPLES = 4;
/** A gap is a step longer than so many usual ones. */
const GAP_STEPS = 5;
/** A run that is this much shorter than the longest would only blur it, and would cost as much. */
const MOST_LENGTH_RATIO = 32;

const meanOf = (values: Float64Array): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const lengthOf = ({ seconds }: Run): number => seconds.at(-1)! - seconds[0]!;

/** The mean of the steps near the median, which alone would be off where stamps are rounded: 2, 3, 2, 3 ms is 400 Hz. */
function usualStep(seconds: Float64Array): number {
  const steps = seconds.subarray(1).map((time, i) => time - seconds[i]!);
  const rising = steps.filter((step) => step > 0).sort();
  const median = rising[rising.length >> 1] ?? NaN;
  const usual = rising.filter((step) => step > 0.4 * median && step < 1.6 * median);
  return meanOf(usual);
}

function splitAtGaps({ seconds, values }: Run, step: number): Run[] {
  const runs: Run[] = [];
  for (let start = 0, end = 1; end <= seconds.length; end++) {
    if (end < seconds.length && seconds[end]! - seconds[end - 1]! <= GAP_STEPS * step) continue;
    runs.push({ seconds: seconds.subarray(start, end), values: values.subarray(start, end) });
    start = end;
  }
  return runs;
}

/** Values at even steps from a run's first time to its last, by linear interpolation. */
function resample(run: Run, step: number): Float64Array {
  const { seconds, values } = run;
  let before = 0;
  return new Float64Array(Math.floor(lengthOf(run) / step + 1e-6) + 1).map((_, index) => {
    const time = seconds[0]! + index * step;
    while (before < seconds.length - 2 && seconds[before + 1]! <= time) before++;
    const width = seconds[before + 1]! - seconds[before]!;
    const share = width > 0 ? (time - seconds[before]!) / width : 1;
    return values[before]! + (values[before + 1]! - values[before]!) * share;
  });
}

/** The root of the mean power at each frequency, in which each run weighs as much as it is long. */
function amplitudesOf(runs: readonly Float64Array[], size: number): Float64Array {
  const fft = new FFT(size);
  const [windowed, bins, powers] = [new Float64Array(size), new Float64Array(2 * size), new Float64Array(size / 2 + 1)];
  let total = 0;
  for (const even of runs) {
    const [count, mean] = [even.length, meanOf(even)];
    windowed.fill(0);
    for (let i = 0; i < count; i++) windowed[i] = (even[i]! - mean) * Math.sin((Math.PI * i) / count) ** 2;
    fft.realTransform(bins, windowed);
    for (let bin = 0; bin < powers.length; bin++)
      powers[bin]! += (bins[2 * bin]! ** 2 + bins[2 * bin + 1]! ** 2) / count;
    total += count;
  }
  // The window halves every amplitude, and all bins but the two ends share theirs with a negative frequency.
  return powers.map((power, bin) => Math.sqrt(power / total) * (bin === 0 || bin === size / 2 ? 2 : 4));
}

/**
 * The amplitude spectrum of samples in time order. Each run of them between gaps is resampled at the usual step and put
 * under a Hann window of its own, so that nothing is interpolated across a gap.
 */
export function spectrum(times: BigInt64Array, values: ArrayLike<number>): Result<Spectrum> {
  if (times.length !== values.length || times.some((time, i) => i > 0 && time < times[i - 1]!)) {
    return fail("bad-argument", "a spectrum takes one value for each time, in time order");
  }
  const rows = [...times.keys()].filter((row) => Number.isFinite(values[row]));
  const seconds = Float64Array.from(rows, (row) => Number(times[row]! - times[rows[0]!]!) / 1e9);
  const step = usualStep(seconds);
  const all = splitAtGaps({ seconds, values: Float64Array.from(rows, (row) => values[row]!) }, step);
  const longest = all.reduce((most, run) => Math.max(most, lengthOf(run)), 0);
  const used = all.filter((run) => run.values.length >= FEWEST_SAMPLES && lengthOf(run) * MOST_LENGTH_RATIO >= longest);
  if (used.length === 0) {
    const message = `a spectrum needs ${FEWEST_SAMPLES} finite samples that span some time, with no gap between them`;
    return fail("too-few-samples", `${message}; widen the range`);
  }
  const runs = used.map((run) => resample(run, step));
  // Padding to at least twice the length keeps a peak that lies between two bins within 4% of its height.
  const size = 2 ** Math.ceil(Math.log2(2 * (longest / step + 1)));
  const amplitudes = amplitudesOf(runs, size);
  const count = runs.reduce((sum, { length }) => sum + length, 0);
  return ok({
    frequenciesHz: amplitudes.map((_, bin) => bin / step / size),
    amplitudes,
    mean: runs.reduce((sum, even) => sum + (meanOf(even) * even.length) / count, 0),
    sampleRateHz: 1 / step,
    skipped: used.reduce((left, run) => left - run.values.length, times.length),
  });
}
