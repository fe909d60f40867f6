/** What numeric and string series have in common: look-ups by index and time, and bulk reads. */
import {
  ALL_TIME,
  createValueArray,
  type Field,
  MAX_TIMESTAMP,
  type Range,
  type Sample,
  type Timestamp,
  type ValueArray,
  wordsOf,
} from "@pj/base";
import type { SealedColumn } from "../chunk/sealed-column.js";
import type { Segment } from "../chunk/segment.js";
import { workArrays } from "../chunk/work-arrays.js";
import { tempInt64, tempWords, difference } from "../rows/words.js";
import type { Snapshot } from "../store/snapshot.js";
import { SeriesNode } from "../tree/series-node.js";
import { prefetchHeaders } from "./prefetch.js";
import { readValues } from "./read-values.js";
import { SamplePosition } from "./sample-position.js";

/** The samples from `start` up to, but not including, `end`. */
export interface IndexSpan {
  readonly start: number;
  readonly end: number;
}

/** @internal Some of one segment's samples: `start` and `end` count within `column`, `offset` within the span. */
export type PartVisitor = (column: SealedColumn, start: number, end: number, offset: number, segment: Segment) => void;

/**
 * One field as samples in time order, with nulls left out. It is a snapshot: nothing that happens to the engine
 * afterwards changes it. Look-ups take logarithmic time.
 */
export class SampleView<T> {
  readonly field: Field;
  readonly size: number;
  /** @internal */
  protected readonly root: SeriesNode;
  /** @internal The samples below the floor, which come first in the tree. */
  protected readonly hidden: number;
  readonly #position: SamplePosition;
  readonly #floor: Timestamp;

  /** @internal */
  constructor(field: Field, snapshot: Snapshot) {
    this.field = field;
    this.root = SeriesNode.of(snapshot.root, field.id);
    this.#position = new SamplePosition(this.root);
    this.#floor = snapshot.floor;
    this.hidden = snapshot.firstRow === 0 ? 0 : this.#countAllBefore(snapshot.floor);
    this.size = this.root.count - this.hidden;
  }

  /** How many samples lie before a time, which is the index of the first one at or after it. */
  countBefore(time: Timestamp): number {
    if (time <= this.#floor) return 0;
    if (time > MAX_TIMESTAMP) return this.size;
    return this.#countAllBefore(time) - this.hidden;
  }

  /** The indexes of the samples in a range. */
  spanOf(range: Range<Timestamp> = ALL_TIME): IndexSpan {
    const start = this.countBefore(range.min);
    return { start, end: range.min > range.max ? start : this.countBefore(range.max + 1n) };
  }

  /** Gives nothing for an index that the series does not have. */
  sampleAt(index: number): Sample<T> | undefined {
    if (!(index >= 0 && index < this.size && Number.isInteger(index))) return undefined;
    const position = this.#position;
    const value = position.seekIndex(index + this.hidden).column.valueAt(index + this.hidden - position.start) as T;
    position.readTime(index + this.hidden, tempWords, 0);
    return { time: tempInt64[0]!, value };
  }

  /** Of samples with equal times, the last to arrive. */
  sampleAtOrBeforeTime(time: Timestamp): Sample<T> | undefined {
    return this.sampleAt(this.countBefore(time + 1n) - 1);
  }

  /** Of samples with equal times, the first to arrive. */
  sampleAtOrAfterTime(time: Timestamp): Sample<T> | undefined {
    return this.sampleAt(this.countBefore(time));
  }

  /**
   * The times of a span; by default, of all samples. A span is cut to the samples that exist. With `reuse`, the result
   * lies in that array if it is long enough.
   */
  readTimes(span?: IndexSpan, reuse?: BigInt64Array): BigInt64Array {
    const length = this.lengthOf(span);
    const times = reuse && reuse.length >= length ? reuse.subarray(0, length) : new BigInt64Array(length);
    const words = wordsOf(times);
    this.forEachPart(span, (column, start, end, offset, segment) => {
      if (column.nullCount === 0) return segment.readTimes(start, end, words, offset);
      const { rows } = workArrays();
      column.readRows(start, end, rows, 0);
      for (let i = 0; i < end - start; i++) segment.readTime(rows[i]!, words, offset + i);
    });
    return times;
  }

  /** The times of a span as seconds from an origin, which keeps nanoseconds that seconds since 1970 would round. */
  readSeconds(origin: Timestamp, span?: IndexSpan, reuse?: Float64Array): Float64Array {
    const times = this.readTimes(span, reuse && new BigInt64Array(reuse.buffer, reuse.byteOffset, reuse.length));
    const words = wordsOf(times);
    const seconds = new Float64Array(times.buffer, times.byteOffset, times.length);
    const [high, low] = [Number(origin >> 32n), Number(BigInt.asIntN(32, origin))];
    for (let i = 0; i < seconds.length; i++) seconds[i] = difference(words[2 * i + 1]!, words[2 * i]!, high, low) / 1e9;
    return seconds;
  }

  /** The exact values of a span, in the kind of array that holds the field's type. */
  readValues(span?: IndexSpan): ValueArray {
    const values = createValueArray(this.field.type, this.lengthOf(span));
    this.forEachPart(span, (column, start, end, offset) => readValues(column, start, end, values, offset));
    return values;
  }

  /** @internal */
  protected lengthOf(span: IndexSpan = { start: 0, end: this.size }): number {
    return Math.max(0, Math.min(this.size, span.end) - Math.max(0, span.start));
  }

  /** @internal */
  protected forEachPart(span: IndexSpan | undefined, visit: PartVisitor): void {
    // A position of its own, as `visit` may run user code that reads this series.
    const position = new SamplePosition(this.root);
    const first = Math.max(0, span?.start ?? 0) + this.hidden;
    const end = first + this.lengthOf(span);
    for (let index = first; index < end; index = position.end) {
      const { node } = position;
      const { column } = position.seekIndex(index);
      if (index > first && position.node !== node) prefetchHeaders(position.node.branch.segments);
      visit(
        column,
        index - position.start,
        Math.min(end, position.end) - position.start,
        index - first,
        position.segment!,
      );
    }
  }

  /** @internal The samples of a span, read a block at a time. */
  protected *iterate({ start, end }: IndexSpan): Generator<Sample<T>, void> {
    for (let first = start; first < end; first += ITERATION_BLOCK) {
      const block = { start: first, end: Math.min(end, first + ITERATION_BLOCK) };
      const times = this.readTimes(block);
      const values = this.readValues(block);
      for (let i = 0; i < times.length; i++) yield { time: times[i]!, value: values[i] as T };
    }
  }

  #countAllBefore(time: Timestamp): number {
    tempInt64[0] = time;
    const high = tempWords[1]!;
    const low = tempWords[0]!;
    return this.#position.seekTime(high, low).countBefore(high, low);
  }
}

const ITERATION_BLOCK = 1024;
