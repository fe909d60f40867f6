import { is64BitInteger, PjError, type Range, type Sample, type Timestamp } from "@pj/base";
import { MAX, MIN, type Side } from "../chunk/leaves.js";
import { workArrays } from "../chunk/work-arrays.js";
import { cell, cellWords } from "../rows/words.js";
import { Extreme } from "../tree/extreme.js";
import { extremeOf } from "../tree/series-node.js";
import { decimate, type Decimation } from "./decimate.js";
import { Moments } from "./moments.js";
import { createExtremes, findRangeExtreme } from "./range-extremes.js";
import { type BorrowedSample, SampleLoan } from "./sample-loan.js";
import { SampleFinger } from "./sample-finger.js";
import { type IndexSpan, SampleView } from "./sample-view.js";

/** The box around some samples. */
export interface Bounds {
  readonly time: Range<Timestamp>;
  /** Exact, and over the finite values; `undefined` if there is none. */
  readonly value: Range<number | bigint> | undefined;
}

/** A summary of finite samples. */
export interface Statistics {
  readonly count: number;
  readonly min: number | bigint;
  readonly max: number | bigint;
  readonly mean: number;
  /** The population form. */
  readonly stddev: number;
  readonly rms: number;
}

/** The samples of a range. Iteration gives samples to keep; `forEach` lends them, and is much faster. */
export interface SampleCursor extends Iterable<Sample> {
  readonly size: number;
  forEach(visit: (sample: BorrowedSample) => void): void;
}

const extremes = createExtremes();

/** A numeric or bool field as samples. A value is a `bigint` for int64 and uint64, and bools are 0 and 1. */
export class Series extends SampleView<number | bigint> {
  /** The samples in a range; by default, all. */
  samples(range?: Range<Timestamp>): SampleCursor {
    const span = this.spanOf(range);
    return {
      size: span.end - span.start,
      [Symbol.iterator]: () => this.iterate(span),
      forEach: (visit) => {
        const loan = new SampleLoan();
        this.forEachPart(span, (column, start, end, _offset, segment) => loan.lend(segment, column, start, end, visit));
      },
    };
  }

  /** The nearest doubles of a span's values; by default, of all. `reuse` is as for `readTimes`. */
  readDoubles(span?: IndexSpan, reuse?: Float64Array): Float64Array {
    const length = this.lengthOf(span);
    const doubles = reuse && reuse.length >= length ? reuse.subarray(0, length) : new Float64Array(length);
    this.forEachPart(span, (column, start, end, offset) => column.readDoubles(start, end, doubles, offset));
    return doubles;
  }

  /** Lends the nearest doubles of a span's values, a block at a time, with no copy where they are stored as they are. */
  forEachDoubles(visit: (doubles: Float64Array) => void, span?: IndexSpan): void {
    let decoded = new Float64Array(0);
    this.forEachPart(span, (column, start, end) => {
      const borrowed = column.borrowDoubles(start, end);
      if (borrowed) return visit(borrowed);
      if (decoded.length < end - start) decoded = new Float64Array(column.count);
      column.readDoubles(start, end, decoded, 0);
      visit(decoded.subarray(0, end - start));
    });
  }

  /** Gives nothing if the range holds no sample. */
  bounds(range?: Range<Timestamp>): Bounds | undefined {
    const span = this.spanOf(range);
    if (span.start === span.end) return undefined;
    const [start, end] = [span.start + this.hidden, span.end + this.hidden];
    const [left, right] = [new SampleFinger(this.root), new SampleFinger(this.root)];
    left.readTime(start, cellWords, 0);
    const first = cell[0]!;
    right.readTime(end - 1, cellWords, 0);
    const time = { min: first, max: cell[0]! };
    findRangeExtreme(extremes, MIN, this.root, left, start, right, end);
    findRangeExtreme(extremes, MAX, this.root, left, start, right, end);
    const hasFiniteValue = extremes[extremeOf(0, MIN) + Extreme.key] !== Infinity;
    return { time, value: hasFiniteValue ? { min: this.#exact(MIN), max: this.#exact(MAX) } : undefined };
  }

  /** Reads every sample in the range. Gives nothing if none is finite. */
  statistics(range?: Range<Timestamp>): Statistics | undefined {
    const value = this.bounds(range)?.value;
    if (!value) return undefined;
    // 64-bit integers are taken from their min first, so that a small spread survives beside a large value.
    const origin = typeof value.min === "bigint" ? Number(value.min) : 0;
    const moments = new Moments(
      Math.max(Math.abs(Number(value.min) - origin), Math.abs(Number(value.max) - origin), origin && 1),
    );
    const { doubles } = workArrays();
    this.forEachPart(this.spanOf(range), (column, start, end) => {
      column.readDoubles(start, end, doubles, 0, origin);
      moments.add(doubles, end - start);
    });
    const { count, stddev } = moments;
    const mean = origin + moments.mean;
    return { count, min: value.min, max: value.max, mean, stddev, rms: Math.hypot(mean, stddev) };
  }

  /**
   * Cuts a range into equal buckets and gives the first, min, max and last sample of each, and one neighbour on each
   * side of the range. So no spike is lost, and the cost follows the buckets, not the rows.
   */
  decimate(range: Range<Timestamp>, buckets: number): Decimation {
    if (!Number.isSafeInteger(buckets) || buckets < 1) {
      throw new PjError("bad-argument", `cannot decimate to ${buckets} buckets; pass a whole number, 1 or more`);
    }
    if (range.min > range.max)
      return { times: new BigInt64Array(0), doubles: new Float64Array(0), indexes: new Float64Array(0) };
    const { start, end } = this.spanOf(range);
    const { hidden } = this;
    return decimate(this.root, { hidden, start: start + hidden, end: end + hidden }, range, buckets);
  }

  #exact(side: Side): number | bigint {
    const at = extremeOf(0, side);
    const double = (1 - 2 * side) * extremes[at + Extreme.key]!;
    if (!is64BitInteger(this.field.type)) return double;
    return BigInt(double) + BigInt((1 - 2 * side) * extremes[at + Extreme.remainder]!);
  }
}
