/** The count, mean and spread of finite doubles, gathered a block at a time without cancellation or overflow. */
export class Moments {
  count = 0;
  /** A power of two that brings the values near 1, so that their squares neither overflow nor vanish. */
  readonly #scale: number;
  #mean = 0;
  #squaredDeviations = 0;

  constructor(largestMagnitude: number) {
    this.#scale = 2 ** -Math.max(-1000, Math.min(1000, Math.ceil(Math.log2(largestMagnitude))));
  }

  get mean(): number {
    return this.#mean / this.#scale;
  }

  /** The population form. */
  get stddev(): number {
    return Math.sqrt(this.#squaredDeviations / this.count) / this.#scale;
  }

  /** Two passes over the block, and then Chan's rule to join it to the rest. */
  add(values: Float64Array, length: number): void {
    const scale = this.#scale;
    let count = 0;
    let sum = 0;
    let first = 0;
    for (let i = 0; i < length; i++) {
      if (!Number.isFinite(values[i])) continue;
      if (count++ === 0) first = values[i]! * scale;
      sum += values[i]! * scale - first;
    }
    if (count === 0) return;
    const mean = first + sum / count;
    let squares = 0;
    for (let i = 0; i < length; i++) {
      const deviation = values[i]! * scale - mean;
      if (Number.isFinite(deviation)) squares += deviation * deviation;
    }
    const shift = mean - this.#mean;
    const share = count / (this.count + count);
    this.#squaredDeviations += squares + shift * shift * this.count * share;
    this.#mean += shift * share;
    this.count += count;
  }
}
