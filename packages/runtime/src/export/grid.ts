// The times of a dense table: each multiple of a period, to the nearest nanosecond.
import { floorDivide, overlap, PjError, type Range, type Timestamp } from "@pj/base";

const MOST_ROWS = 100_000_000;
const MOST_HZ = 1e9;

/** The multiples of 1/`rateHz` within a range. */
export class Grid {
  readonly range: Range<Timestamp>;
  /** The period in nanoseconds, as a fraction. A double would drift, as times since 1970 have 19 digits. */
  readonly #numerator: bigint;
  readonly #denominator: bigint;

  /** Throws for a rate that is none, or that gives more rows than the limit. */
  constructor(rateHz: number, range: Range<Timestamp>) {
    if (!(rateHz > 0 && rateHz <= MOST_HZ))
      throw new PjError("bad-argument", `\`rateHz\` is ${rateHz}; pass a number above 0, up to ${MOST_HZ}`);
    const [, whole, fraction = "", exponent] = /(\d)\.?(\d+)?e(.+)/.exec(rateHz.toExponential())!;
    this.#numerator = 10n ** BigInt(9 + fraction.length - Number(exponent));
    this.#denominator = BigInt(whole + fraction);
    this.range = range;
    const rowCount = this.#indexFrom(range.max + 1n) - this.#indexFrom(range.min);
    if (rowCount <= MOST_ROWS) return;
    const what = `a table at ${rateHz} Hz would have ${rowCount} rows, and the limit is ${MOST_ROWS}`;
    throw new PjError("limit", `${what}; lower \`rateHz\`, or pass \`from\` and \`to\``);
  }

  /** The times that lie in a window, at most so many at once. */
  *timesIn(window: Range<Timestamp>, mostRows: number): Generator<BigInt64Array, void> {
    const { min, max } = overlap(this.range, window);
    const end = this.#indexFrom(max + 1n);
    for (let next = this.#indexFrom(min); next < end;)
      yield new BigInt64Array(Math.min(mostRows, Number(end - next))).map(() => this.#timeAt(next++));
  }

  #timeAt(index: bigint): Timestamp {
    return floorDivide(2n * index * this.#numerator + this.#denominator, 2n * this.#denominator);
  }

  /** The first multiple at or after a time. */
  #indexFrom(time: Timestamp): bigint {
    const index = floorDivide(time * this.#denominator, this.#numerator);
    return this.#timeAt(index) < time ? index + 1n : index;
  }
}
