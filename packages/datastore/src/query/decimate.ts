import type { Range, Timestamp } from "@pj/base";
import { MAX, MIN, type Side } from "../chunk/leaves.js";
import { wordsOf } from "../rows/words.js";
import { Extreme } from "../tree/extreme.js";
import { extremeOf, type SeriesNode } from "../tree/series-node.js";
import { BucketCuts } from "./bucket-cuts.js";
import { createExtremes, findRangeExtreme } from "./range-extremes.js";
import type { SampleFinger } from "./sample-finger.js";

/** Samples that draw like all of a range, in time order and each once. */
export interface Decimation {
  readonly times: BigInt64Array;
  /** The nearest doubles of the values. `sampleAt` gives a 64-bit one exactly. */
  readonly doubles: Float64Array;
  /** Each sample's index in the series. */
  readonly indexes: Float64Array;
}

/** The samples to decimate, as indexes within the tree, where the first `hidden` lie below the floor. */
export interface DecimationSpan {
  readonly hidden: number;
  readonly start: number;
  readonly end: number;
}

class Points {
  readonly #times: BigInt64Array;
  readonly #words: Int32Array;
  readonly #doubles: Float64Array;
  readonly #indexes: Float64Array;
  readonly #hidden: number;
  #count = 0;
  #lastIndex = -1;

  constructor(capacity: number, hidden: number) {
    const buffer = new ArrayBuffer(capacity * 24);
    this.#times = new BigInt64Array(buffer, 0, capacity);
    this.#words = wordsOf(this.#times);
    this.#doubles = new Float64Array(buffer, capacity * 8, capacity);
    this.#indexes = new Float64Array(buffer, capacity * 16, capacity);
    this.#hidden = hidden;
  }

  addSample(finger: SampleFinger, index: number): void {
    if (index <= this.#lastIndex) return;
    finger.readTime(index, this.#words, this.#count);
    this.#doubles[this.#count] = finger.column.doubleAt(index - finger.start);
    this.#finish(index);
  }

  addExtreme(extremes: Float64Array, side: Side): void {
    const at = extremeOf(0, side);
    const index = extremes[at + Extreme.index]!;
    if (extremes[at + Extreme.key] === Infinity || index <= this.#lastIndex) return;
    this.#words[2 * this.#count] = extremes[at + Extreme.timeLow]!;
    this.#words[2 * this.#count + 1] = extremes[at + Extreme.timeHigh]!;
    this.#doubles[this.#count] = (1 - 2 * side) * extremes[at + Extreme.key]!;
    this.#finish(index);
  }

  result(): Decimation {
    const count = this.#count;
    return {
      times: this.#times.subarray(0, count),
      doubles: this.#doubles.subarray(0, count),
      indexes: this.#indexes.subarray(0, count),
    };
  }

  #finish(index: number): void {
    this.#indexes[this.#count++] = index - this.#hidden;
    this.#lastIndex = index;
  }
}

/** Keeps the first, min, max and last sample of each bucket, and a neighbour on each side of the range. */
export function decimate(
  root: SeriesNode,
  span: DecimationSpan,
  range: Range<Timestamp>,
  bucketCount: number,
): Decimation {
  const points = new Points(Math.min(4 * bucketCount, span.end - span.start) + 2, span.hidden);
  const cuts = new BucketCuts(root, range, bucketCount, span.end);
  const { fingers, indexes } = cuts;
  const extremes = createExtremes();
  if (span.start > span.hidden) points.addSample(fingers[0]!, span.start - 1);
  for (let start = span.start; start < span.end;) {
    for (let bucket = 0, count = cuts.cutFrom(start); bucket < count; bucket++) {
      const end = indexes[bucket + 1]!;
      if (end === start) continue;
      const left = fingers[bucket]!.seekIndex(start);
      const right = fingers[bucket + 1]!.seekIndex(end - 1);
      findRangeExtreme(extremes, MIN, root, left, start, right, end);
      findRangeExtreme(extremes, MAX, root, left, start, right, end);
      const minIsFirst = extremes[extremeOf(0, MIN) + Extreme.index]! <= extremes[extremeOf(0, MAX) + Extreme.index]!;
      points.addSample(left, start);
      points.addExtreme(extremes, minIsFirst ? MIN : MAX);
      points.addExtreme(extremes, minIsFirst ? MAX : MIN);
      points.addSample(right, end - 1);
      start = end;
    }
  }
  if (span.end < root.count) points.addSample(fingers[0]!, span.end);
  return points.result();
}
