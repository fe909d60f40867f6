// The power at each frequency of one segment of even samples. Every spectrum is a mean of these.
import FFT from "fft.js";
import { createRealFft, type RealFft } from "./real-fft.js";

/** Summed from the first value, so that a constant leaves exactly nothing, and in two sums, which need not wait for each other. */
function meanOf(values: Float64Array): number {
  const first = values[0]!;
  let even = 0;
  let odd = 0;
  for (let i = values.length % 2; i < values.length; i += 2) {
    even += values[i]! - first;
    odd += values[i + 1]! - first;
  }
  return first + (even + odd) / values.length;
}

function applyWindow(windowed: Float64Array, values: Float64Array, mean: number, window: Float64Array): void {
  for (let i = 0; i < values.length; i++) windowed[i] = (values[i]! - mean) * window[i]!;
}

/** All bins but 0 Hz and half the rate also stand for a negative frequency. */
function addPowers(sums: Float64Array, bins: Float64Array, size: number, scale: number): void {
  for (let bin = 0; bin < sums.length; bin++) {
    const real = bins[2 * bin]!;
    const imaginary = bins[2 * bin + 1]!;
    sums[bin]! += (real * real + imaginary * imaginary) * (bin === 0 || 2 * bin === size ? scale : 2 * scale);
  }
}

/** Two segments, each windowed and without its mean, as real and imaginary parts. */
function interleave(parts: Float64Array, real: Float64Array, imaginary: Float64Array, window: Float64Array): void {
  const realMean = meanOf(real);
  const imaginaryMean = meanOf(imaginary);
  for (let i = 0; i < window.length; i++) {
    parts[2 * i] = (real[i]! - realMean) * window[i]!;
    parts[2 * i + 1] = (imaginary[i]! - imaginaryMean) * window[i]!;
  }
}

/** Adds the power of each of a complex transform's bins to that of its positive frequency. */
function addFolded(sums: Float64Array, bins: Float64Array, size: number, scale: number): void {
  for (let bin = 0; bin < size; bin++) {
    const real = bins[2 * bin]!;
    const imaginary = bins[2 * bin + 1]!;
    sums[Math.min(bin, size - bin)]! += (real * real + imaginary * imaginary) * scale;
  }
}

/** Transforms segments under a Hann window, without their mean. Those shorter than `size` are padded with zeros. */
export class Periodogram {
  /** How many frequencies there are, from 0 Hz to half the rate. */
  readonly binCount: number;
  readonly #fft: RealFft;
  readonly #windowed: Float64Array;
  readonly #bins: Float64Array;
  #complex: { readonly fft: FFT; readonly parts: Float64Array } | undefined;
  #window = new Float64Array(0);

  constructor(size: number) {
    this.binCount = (size >> 1) + 1;
    this.#fft = createRealFft(size);
    this.#windowed = new Float64Array(size);
    this.#bins = new Float64Array(2 * size);
  }

  /** Adds a segment's one-sided density, as it would be at a rate of 1 Hz, to `sums`. Gives the segment's mean. */
  add(sums: Float64Array, segment: Float64Array): number {
    const { length } = segment;
    const mean = meanOf(segment);
    applyWindow(this.#windowed, segment, mean, this.#windowOf(length));
    this.#fft(this.#bins, this.#windowed);
    // The squares of a Hann window average 3/8.
    addPowers(sums, this.#bins, this.#windowed.length, 8 / (3 * length));
    return mean;
  }

  /**
   * As `add`, for the two whole segments at the ends of `values`. They are the real and the imaginary part of one transform,
   * which is faster than two, and whose power at a frequency and its negative is theirs together.
   */
  addTwo(sums: Float64Array, values: Float64Array): void {
    const size = this.#windowed.length;
    const [first, second] = [values.subarray(0, size), values.subarray(-size)];
    if (!Number.isInteger(Math.log2(size))) return [first, second].forEach((segment) => this.add(sums, segment));
    const { fft, parts } = (this.#complex ??= { fft: new FFT(size), parts: new Float64Array(2 * size) });
    interleave(parts, first, second, this.#windowOf(size));
    fft.transform(this.#bins, parts);
    addFolded(sums, this.#bins, size, 8 / (3 * size));
  }

  /** The amplitude of a sine that gives a density, at a rate of 1 Hz, in a bin of a segment of `length` samples. */
  amplitudeOf(density: number, bin: number, length: number): number {
    // A Hann window's bin is 1.5 bins wide for noise, and a sine's power is half its squared amplitude.
    const isEnd = bin === 0 || 2 * bin === this.#windowed.length;
    return Math.sqrt(((isEnd ? 1.5 : 3) * density) / length);
  }

  #windowOf(length: number): Float64Array {
    if (this.#window.length !== length) {
      this.#window = new Float64Array(length).map((_, i) => Math.sin((Math.PI * i) / length) ** 2);
      this.#windowed.fill(0);
    }
    return this.#window;
  }
}
