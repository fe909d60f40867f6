import { fail, ok, type Result } from "@pj/base";
import FFT from "fft.js";

/** How strong each frequency is, from 0 Hz to half the sample rate. */
export interface Spectrum {
  readonly frequenciesHz: Float64Array;
  /** A sine of amplitude 1 peaks near 1. The mean is taken out first, so that it hides no slow wave. */
  readonly amplitudes: Float64Array;
  readonly mean: number;
  /** The even rate to which the samples were brought. */
  readonly sampleRateHz: number;
  /** How many NaN or infinite samples were left out. */
  readonly skipped: number;
}

const FEWEST_SAMPLES = 4;

/** As many values again, at even steps from the first time to the last, by linear interpolation. */
function resample(seconds: readonly number[], values: readonly number[]): Float64Array {
  const step = seconds.at(-1)! / (seconds.length - 1);
  let before = 0;
  return Float64Array.from(values, (_, index) => {
    const time = index * step;
    while (before < seconds.length - 2 && seconds[before + 1]! <= time) before++;
    const width = seconds[before + 1]! - seconds[before]!;
    const share = width > 0 ? (time - seconds[before]!) / width : 1;
    return values[before]! + (values[before + 1]! - values[before]!) * share;
  });
}

/** The amplitude spectrum of samples in time order, which are resampled evenly and put under a Hann window. */
export function spectrum(times: BigInt64Array, values: ArrayLike<number>): Result<Spectrum> {
  if (times.length !== values.length || times.some((time, i) => i > 0 && time < times[i - 1]!)) {
    return fail("bad-argument", "a spectrum takes one value for each time, in time order");
  }
  const rows = [...times.keys()].filter((row) => Number.isFinite(values[row]));
  const seconds = rows.map((row) => Number(times[row]! - times[rows[0]!]!) / 1e9);
  if (rows.length < FEWEST_SAMPLES || seconds.at(-1) === 0) {
    return fail(
      "too-few-samples",
      `a spectrum needs ${FEWEST_SAMPLES} finite samples that span some time; widen the range`,
    );
  }
  const even = resample(
    seconds,
    rows.map((row) => values[row]!),
  );
  const count = even.length;
  const mean = even.reduce((sum, value) => sum + value, 0) / count;

  // Padding to at least twice the length keeps a peak that lies between two bins within 4% of its height.
  const size = 2 ** Math.ceil(Math.log2(2 * count));
  const windowed = new Float64Array(size);
  for (let i = 0; i < count; i++) windowed[i] = (even[i]! - mean) * Math.sin((Math.PI * i) / count) ** 2;
  const bins = new Float64Array(2 * size);
  new FFT(size).realTransform(bins, windowed);

  const sampleRateHz = (count - 1) / seconds.at(-1)!;
  const frequenciesHz = Float64Array.from({ length: size / 2 + 1 }, (_, bin) => (bin * sampleRateHz) / size);
  const amplitudes = frequenciesHz.map((_, bin) => {
    // The window halves every amplitude, and all bins but the two ends share theirs with a negative frequency.
    const gain = bin === 0 || bin === size / 2 ? 2 : 4;
    return (Math.hypot(bins[2 * bin]!, bins[2 * bin + 1]!) * gain) / count;
  });
  return ok({ frequenciesHz, amplitudes, mean, sampleRateHz, skipped: times.length - count });
}
