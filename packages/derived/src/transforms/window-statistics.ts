/**
 * A statistic of the last N samples. They are cut into blocks of N, so a window is an end of the previous block and a
 * start of the current one. Nothing is ever subtracted from a running total: it cannot drift, and a huge value or a NaN
 * leaves no trace once it is out of the window.
 */
export interface WindowStatistic {
  /** Starts a block that follows a full one, or nothing. */
  startBlock(previous: Float64Array | undefined): void;
  /** Comes before `startBlock` when that block does not follow the samples that were added last. */
  forget?(): void;
  /** Takes the sample at an index of the current block, and gives the statistic of the window that ends with it. */
  add(value: number, index: number): number;
}

/** The mean of the values, or the root of the mean of their squares. */
export class WindowMean implements WindowStatistic {
  readonly #isRms: boolean;
  /** The sum of the previous block from each index on. */
  readonly #tails: Float64Array;
  #hasPrevious = false;
  #head = 0;

  constructor(size: number, isRms: boolean) {
    this.#tails = new Float64Array(size + 1);
    this.#isRms = isRms;
  }

  startBlock(previous: Float64Array | undefined): void {
    this.#head = 0;
    this.#hasPrevious = previous !== undefined;
    if (!previous) return;
    for (let i = previous.length - 1; i > 0; i--) this.#tails[i] = this.#tails[i + 1]! + this.#term(previous[i]!);
  }

  add(value: number, index: number): number {
    const head = (this.#head += this.#term(value));
    const mean = this.#hasPrevious ? (this.#tails[index + 1]! + head) / (this.#tails.length - 1) : head / (index + 1);
    return this.#isRms ? Math.sqrt(mean) : mean;
  }

  #term(value: number): number {
    return this.#isRms ? value * value : value;
  }
}

/**
 * The population variance, or its root. Each part is summed by Welford's method, as distances from the block's first
 * sample or its predecessor's last, so that a large offset costs no precision. Both lie in every window that uses them.
 */
export class WindowVariance implements WindowStatistic {
  readonly #isRoot: boolean;
  readonly #tailMeans: Float64Array;
  readonly #tailSquares: Float64Array;
  #previousSize = 0;
  #tailOrigin = 0;
  #origin = 0;
  #mean = 0;
  #squares = 0;

  constructor(size: number, isRoot: boolean) {
    this.#tailMeans = new Float64Array(size + 1);
    this.#tailSquares = new Float64Array(size + 1);
    this.#isRoot = isRoot;
  }

  startBlock(previous: Float64Array | undefined): void {
    this.#previousSize = previous?.length ?? 0;
    if (!previous) return;
    for (let i = previous.length - 1; i > 0; i--) {
      this.#accumulate(previous[i]!, previous.length - i);
      this.#tailMeans[i] = this.#mean;
      this.#tailSquares[i] = this.#squares;
    }
    this.#tailOrigin = this.#origin;
  }

  add(value: number, index: number): number {
    const headCount = index + 1;
    const tailCount = Math.max(0, this.#previousSize - headCount);
    const count = headCount + tailCount;
    this.#accumulate(value, headCount);
    let squares = this.#squares;
    if (tailCount > 0) {
      const apart = this.#origin - this.#tailOrigin + (this.#mean - this.#tailMeans[headCount]!);
      squares += this.#tailSquares[headCount]! + (apart * apart * headCount * tailCount) / count;
    }
    return this.#isRoot ? Math.sqrt(squares / count) : squares / count;
  }

  #accumulate(value: number, count: number): void {
    if (count === 1) {
      this.#origin = value;
      this.#mean = this.#squares = 0;
    }
    const distance = value - this.#origin;
    const step = distance - this.#mean;
    this.#mean += step / count;
    this.#squares += step * (distance - this.#mean);
  }
}
