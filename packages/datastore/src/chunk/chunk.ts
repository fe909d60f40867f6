import type { ChunkId, FieldId } from "@pj/base";
import type { Encoding } from "../encoding/encoding.js";
import { countPackedBelow, packed, touchPacked, unpackToScratch } from "../encoding/packed.js";
import { Address, sharedScratch } from "../kernels/scratch.js";
import { difference, searchWords, storeSum } from "../rows/words.js";
import { Entry } from "./layout.js";
import { SealedColumn } from "./sealed-column.js";
import type { Segment } from "./segment.js";
import { workArrays } from "./work-arrays.js";

/** What V8 spends on a chunk beside its bytes: this object, its view and its buffer. */
const OBJECT_BYTES = 266;

/** With fewer rows than this, the copies in and out of the scratch memory cost more than the kernel saves. */
const FEWEST_KERNEL_ROWS = 48;

/** How a chunk holds its times. */
export interface Clock {
  readonly firstHigh: number;
  readonly firstLow: number;
  /** The nanoseconds in a tick, which divide every row's distance from the first. */
  readonly tickNs: number;
  /** That of the ticks. With none, the times are too far apart for ticks, and are stored as they are. */
  readonly encoding: Encoding | undefined;
}

/** Sealed rows, in time order and in one buffer. */
export class Chunk implements Segment {
  readonly id: ChunkId;
  readonly view: DataView;
  readonly rowCount: number;
  readonly columnCount: number;
  readonly firstHigh: number;
  readonly firstLow: number;
  readonly tickNs: number;
  readonly tickEncoding: Encoding | undefined;

  constructor(id: ChunkId, view: DataView, rowCount: number, columnCount: number, clock: Clock) {
    this.id = id;
    this.view = view;
    this.rowCount = rowCount;
    this.columnCount = columnCount;
    this.firstHigh = clock.firstHigh;
    this.firstLow = clock.firstLow;
    this.tickNs = clock.tickNs | 0;
    this.tickEncoding = clock.encoding;
  }

  get byteLength(): number {
    return this.view.byteLength + OBJECT_BYTES;
  }

  /** Where the times lie: after the last directory entry. */
  get timesOffset(): number {
    return this.columnCount * Entry.byteLength;
  }

  rowsBefore(high: number, low: number): number {
    const { view, rowCount, tickEncoding } = this;
    if (tickEncoding === undefined) return searchWords(this.#rawTimes(), 0, rowCount, high, low);
    const limit = difference(high, low, this.firstHigh, this.firstLow) / this.tickNs;
    if (tickEncoding === packed) return countPackedBelow(view, this.timesOffset, rowCount, limit);
    let start = 0;
    for (let end = rowCount; start < end;) {
      const middle = (start + end) >>> 1;
      if (tickEncoding.at(view, this.timesOffset, middle) < limit) start = middle + 1;
      else end = middle;
    }
    return start;
  }

  readTime(row: number, words: Int32Array, index: number): void {
    // Times are nearly always packed, and a call that names its target is inlined.
    if (this.tickEncoding !== packed) return this.readTimes(row, row + 1, words, index);
    const offsetNs = packed.at(this.view, this.timesOffset, row) * this.tickNs;
    storeSum(words, index, this.firstHigh, (this.firstLow >>> 0) + offsetNs);
  }

  readTimes(rowStart: number, rowEnd: number, words: Int32Array, index: number): void {
    const { view, firstHigh, firstLow, tickNs, tickEncoding } = this;
    if (!tickEncoding) return words.set(this.#rawTimes().subarray(2 * rowStart, 2 * rowEnd), 2 * index);
    const count = rowEnd - rowStart;
    if (tickEncoding === packed && count >= FEWEST_KERNEL_ROWS) {
      const scratch = sharedScratch();
      const first = unpackToScratch(scratch, view, this.timesOffset, rowStart, rowEnd);
      scratch.kernels.ticksToTimes(Address.values + first * 8, count, tickNs, firstHigh, firstLow);
      return words.set(scratch.valueWords.subarray(2 * first, 2 * (first + count)), 2 * index);
    }
    const ticks = workArrays().doubles;
    tickEncoding.decode(view, this.timesOffset, rowStart, rowEnd, ticks, 0);
    for (let i = 0; i < count; i++) storeSum(words, index + i, firstHigh, (firstLow >>> 0) + ticks[i]! * tickNs);
  }

  column(id: FieldId): SealedColumn | undefined {
    // Ids rise from 0, so a field's slot is never past its id, and is its id where no earlier field is missing.
    let start = 0;
    let end = id < this.columnCount ? id + 1 : this.columnCount;
    for (let slot = end - 1; start < end; slot = (start + end) >> 1) {
      const found = this.view.getInt32(slot * Entry.byteLength + Entry.fieldId, true);
      if (found === id) return this.columnInSlot(slot);
      if (found < id) start = slot + 1;
      else end = slot;
    }
    return undefined;
  }

  columnInSlot(slot: number): SealedColumn {
    return new SealedColumn(this.view, slot * Entry.byteLength, this.rowCount);
  }

  touchHeader(): number {
    return this.view.getUint8(0) ^ this.view.getUint8(this.timesOffset);
  }

  touchTime(row: number): number {
    return this.tickEncoding === packed ? touchPacked(this.view, this.timesOffset, row) : 0;
  }

  #rawTimes(): Int32Array {
    return new Int32Array(this.view.buffer, this.timesOffset, 2 * this.rowCount);
  }
}
