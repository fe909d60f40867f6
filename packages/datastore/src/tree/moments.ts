/** The arithmetic behind the mean and the standard deviation of a series. */

/** Exactly what `a + b` has over `sum`, its nearest double (Knuth's two-sum). */
function roundingError(a: number, b: number, sum: number): number {
  const fromB = sum - a;
  return a - (sum - fromB) + (b - fromB);
}

/**
 * The count, mean and spread of some finite numbers, in a form that merges without cancellation or overflow. The mean
 * is held in two parts, so that a small spread survives beside a large value.
 */
export class Moments {
  count = 0;
  /** A power of two that brings the values near 1, so that their squares neither overflow nor vanish. */
  #scale = Infinity;
  /** These three are of the scaled values. The mean is `#mean + #meanError`. */
  #mean = 0;
  #meanError = 0;
  #squaredDeviations = 0;

  /**
   * Of the numbers `origin + values[i]`, by two passes, of which the second corrects the first. It overwrites `values`.
   */
  static of(values: Float64Array, length: number, origin: number): Moments {
    const moments = new Moments();
    let count = 0;
    let largest = origin === 0 ? 0 : 1;
    for (let i = 0; i < length; i++) {
      const size = Math.abs(values[i]!);
      if (!(size < Infinity)) continue;
      if (size > largest) largest = size;
      values[count++] = values[i]!;
    }
    if (count === 0) return moments;
    const scale = 2 ** -Math.max(-1000, Math.min(1000, Math.ceil(Math.log2(largest))));
    let sum = 0;
    for (let i = 0; i < count; i++) sum += values[i]! * scale;
    const mean = sum / count;
    let deviations = 0;
    let lost = 0;
    let squares = 0;
    for (let i = 0; i < count; i++) {
      const deviation = values[i]! * scale - mean;
      // What each addition rounds away is summed too, or one spike would cost the mean its last digits.
      const next = deviations + deviation;
      lost += roundingError(deviations, deviation, next);
      deviations = next;
      squares += deviation * deviation;
    }
    deviations += lost;
    moments.count = count;
    moments.#scale = scale;
    moments.#squaredDeviations = Math.max(0, squares - deviations * (deviations / count));
    moments.#setMean(origin * scale, mean);
    moments.#meanError += deviations / count;
    return moments;
  }

  get mean(): number {
    return (this.#mean + this.#meanError) / this.#scale;
  }

  /** The population form. */
  get stddev(): number {
    return Math.sqrt(this.#squaredDeviations / this.count) / this.#scale;
  }

  /** Takes in other numbers, by Chan's rule. */
  add(other: Moments): this {
    if (other.count === 0) return this;
    if (other.#scale < this.#scale) this.#rescale(other.#scale);
    const factor = this.#scale / other.#scale;
    const otherMean = other.#mean * factor;
    const otherError = other.#meanError * factor;
    const shift = otherMean - this.#mean + (otherError - this.#meanError);
    const count = this.count + other.count;
    const between = shift * shift * ((this.count * other.count) / count);
    this.#squaredDeviations += other.#squaredDeviations * factor * factor + between;
    // The new mean is reached from that of the larger side, as the shorter step rounds less.
    if (this.count >= other.count) this.#setMean(this.#mean, this.#meanError + shift * (other.count / count));
    else this.#setMean(otherMean, otherError - shift * (this.count / count));
    this.count = count;
    return this;
  }

  #rescale(scale: number): void {
    const factor = scale / this.#scale;
    this.#scale = scale;
    this.#mean *= factor;
    this.#meanError *= factor;
    this.#squaredDeviations = this.#squaredDeviations * factor * factor;
  }

  /** Holds `a + b` exactly, as the nearest double and what that is off by. */
  #setMean(a: number, b: number): void {
    this.#mean = a + b;
    this.#meanError = roundingError(a, b, a + b);
  }
}
