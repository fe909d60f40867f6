/** Reads the times of a sealed chunk, and finds its columns. `layout.ts` has the bytes. */
import type { ChunkId, FieldId } from "@pj/base";
import type { Encoding } from "../encoding/encoding.js";
import { countPackedBelow, packed, prefetchPacked, unpackToScratch } from "../encoding/packed.js";
import { Address, sharedScratch } from "../kernels/scratch.js";
import { difference, searchWords, storeSum } from "../rows/words.js";
import { Entry } from "./layout.js";
import { SealedColumn } from "./sealed-column.js";
import type { Segment } from "./segment.js";
import { countPiecesBelow, PIECE_ROWS, pieceOffset } from "./tick-pieces.js";
import { workArrays } from "./work-arrays.js";

/** What V8 spends on a chunk beside its bytes: this object, its view and its buffer. */
const OBJECT_BYTES = 274;

/** With fewer rows than this, the copies in and out of the scratch memory cost more than the kernel saves. */
const FEWEST_KERNEL_ROWS = 48;

/** How a chunk holds its times. */
export interface TimeFormat {
  readonly firstHigh: number;
  readonly firstLow: number;
  /** The nanoseconds in a tick, which divide every row's distance from the first. */
  readonly tickNs: number;
  /** How the ticks are encoded. With none, the times are too far apart for ticks, and are stored as they are. */
  readonly encoding: Encoding | undefined;
  /** Whether packed ticks are laid out as in `tick-pieces.ts`. */
  readonly isInPieces: boolean;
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
  readonly isInPieces: boolean;

  constructor(id: ChunkId, view: DataView, rowCount: number, columnCount: number, timeFormat: TimeFormat) {
    this.id = id;
    this.view = view;
    this.rowCount = rowCount;
    this.columnCount = columnCount;
    this.firstHigh = timeFormat.firstHigh;
    this.firstLow = timeFormat.firstLow;
    this.tickNs = timeFormat.tickNs | 0;
    this.tickEncoding = timeFormat.encoding;
    this.isInPieces = timeFormat.isInPieces;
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
    if (this.isInPieces) return countPiecesBelow(view, this.timesOffset, rowCount, limit);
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
    const offsetNs = packed.at(this.view, this.#ticksHolding(row), this.#indexInTicks(row)) * this.tickNs;
    storeSum(words, index, this.firstHigh, (this.firstLow >>> 0) + offsetNs);
  }

  readTimes(rowStart: number, rowEnd: number, words: Int32Array, index: number): void {
    if (!this.tickEncoding) return words.set(this.#rawTimes().subarray(2 * rowStart, 2 * rowEnd), 2 * index);
    for (let row = rowStart, count; row < rowEnd; row += count) {
      const start = this.#indexInTicks(row);
      count = this.isInPieces ? Math.min(rowEnd - row, PIECE_ROWS - start) : rowEnd - row;
      this.#readTicks(this.#ticksHolding(row), start, count, words, index + row - rowStart);
    }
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

  prefetchHeader(): number {
    return this.view.getUint8(0) ^ this.view.getUint8(this.timesOffset);
  }

  prefetchTime(row: number): number {
    if (this.tickEncoding !== packed) return 0;
    return prefetchPacked(this.view, this.#ticksHolding(row), this.#indexInTicks(row));
  }

  /** Where the encoded ticks that hold a row lie: all of them, or one piece. */
  #ticksHolding(row: number): number {
    return this.isInPieces ? pieceOffset(this.view, this.timesOffset, row) : this.timesOffset;
  }

  #indexInTicks(row: number): number {
    return this.isInPieces ? row & (PIECE_ROWS - 1) : row;
  }

  #readTicks(byteOffset: number, start: number, count: number, words: Int32Array, index: number): void {
    const { view, firstHigh, firstLow, tickNs, tickEncoding } = this;
    if (tickEncoding === packed && count >= FEWEST_KERNEL_ROWS) {
      const scratch = sharedScratch();
      const first = unpackToScratch(scratch, view, byteOffset, start, start + count);
      scratch.kernels.ticksToTimes(Address.values + first * 8, count, tickNs, firstHigh, firstLow);
      return words.set(scratch.valueWords.subarray(2 * first, 2 * (first + count)), 2 * index);
    }
    const ticks = workArrays().doubles;
    tickEncoding!.decode(view, byteOffset, start, start + count, ticks, 0);
    for (let i = 0; i < count; i++) storeSum(words, index + i, firstHigh, (firstLow >>> 0) + ticks[i]! * tickNs);
  }

  #rawTimes(): Int32Array {
    return new Int32Array(this.view.buffer, this.timesOffset, 2 * this.rowCount);
  }
}
