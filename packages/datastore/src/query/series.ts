/** The reads of a numeric field: scans, bounds, statistics and decimation. */
import { is64BitInteger, PjError, type Range, type Sample, type Timestamp } from "@pj/base";
import { MAX, MIN, type Side } from "../chunk/zone-map.js";
import { tempInt64, tempWords } from "../rows/words.js";
import { Extreme } from "../tree/extreme.js";
import { extremeOf } from "../tree/series-node.js";
import { decimate } from "./decimate.js";
import type { Decimation } from "./decimated-points.js";
import { createExtremes, findRangeExtreme } from "./range-extremes.js";
import { rangeMoments } from "./range-moments.js";
import { type BorrowedSample, SampleScanner } from "./sample-scanner.js";
import { SamplePosition } from "./sample-position.js";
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

/** The samples of a range. Iteration gives samples to keep; `forEach` reuses one object, and is much faster. */
export interface SampleCursor extends Iterable<Sample> {
  readonly size: number;
  /** Reuses one sample object, which is valid only during the call. Iteration gives samples to keep. */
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
        const scanner = new SampleScanner();
        this.forEachPart(span, (column, start, end, _offset, segment) =>
          scanner.scan(segment, column, start, end, visit),
        );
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

  /** Visits the nearest doubles of a span's values in blocks, which are read-only and valid only during the call. */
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
    const [left, right] = [new SamplePosition(this.root), new SamplePosition(this.root)];
    left.readTime(start, tempWords, 0);
    const first = tempInt64[0]!;
    right.readTime(end - 1, tempWords, 0);
    const time = { min: first, max: tempInt64[0]! };
    findRangeExtreme(extremes, MIN, this.root, left, start, right, end);
    findRangeExtreme(extremes, MAX, this.root, left, start, right, end);
    const hasFiniteValue = extremes[extremeOf(0, MIN) + Extreme.key] !== Infinity;
    return { time, value: hasFiniteValue ? { min: this.#exact(MIN), max: this.#exact(MAX) } : undefined };
  }

  /** Gives nothing if no sample is finite. Samples are read once, so later calls take logarithmic time. */
  statistics(range?: Range<Timestamp>): Statistics | undefined {
    const value = this.bounds(range)?.value;
    if (!value) return undefined;
    const { start, end } = this.spanOf(range);
    const { count, mean, stddev } = rangeMoments(this.root, start + this.hidden, end + this.hidden);
    // Neither can pass the largest value, but near the largest doubles a last rounding could make them infinite.
    const largest = Math.max(Math.abs(Number(value.min)), Math.abs(Number(value.max)));
    const rms = Math.min(largest, Math.hypot(mean, stddev));
    return { count, min: value.min, max: value.max, mean, stddev: Math.min(largest, stddev), rms };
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
