import type { ChunkId, FieldId } from "@pj/base";
import type { Encoding } from "../encoding/encoding.js";
import { ENCODINGS } from "../encoding/encodings.js";
import { packed, unpackToScratch } from "../encoding/packed.js";
import { sharedScratch } from "../kernels/scratch.js";
import { difference, searchWords, storeSum } from "../rows/words.js";
import { Entry, TimeHeader } from "./layout.js";
import { SealedColumn } from "./sealed-column.js";
import type { Segment } from "./segment.js";
import { workArrays } from "./work-arrays.js";

/** What V8 spends on a chunk beside its bytes: this object, its view and its buffer. */
const OBJECT_BYTES = 250;

/** With fewer rows than this, the copies in and out of the scratch memory cost more than the kernel saves. */
const FEWEST_KERNEL_ROWS = 48;

/** Times are nearly always packed, and a call that names its target is inlined. */
function tickAt(encoding: Encoding, view: DataView, byteOffset: number, row: number): number {
  return encoding === packed ? packed.at(view, byteOffset, row) : encoding.at(view, byteOffset, row);
}

/** Sealed rows, in time order and in one buffer. */
export class Chunk implements Segment {
  readonly id: ChunkId;
  readonly view: DataView;
  readonly rowCount: number;
  readonly columnCount: number;
  readonly firstHigh: number;
  readonly firstLow: number;

  constructor(id: ChunkId, view: DataView, rowCount: number, columnCount: number, firstHigh: number, firstLow: number) {
    this.id = id;
    this.view = view;
    this.rowCount = rowCount;
    this.columnCount = columnCount;
    this.firstHigh = firstHigh;
    this.firstLow = firstLow;
  }

  get byteLength(): number {
    return this.view.byteLength + OBJECT_BYTES;
  }

  rowsBefore(high: number, low: number): number {
    const { view, rowCount } = this;
    const tickNs = view.getUint32(TimeHeader.tickNs, true);
    if (tickNs === 0) return searchWords(this.#rawTimes(), 0, rowCount, high, low);
    const offsetNs = difference(high, low, this.firstHigh, this.firstLow);
    if (offsetNs <= 0) return 0;
    const encoding = ENCODINGS[view.getUint32(TimeHeader.encoding, true)]!;
    const ticks = this.#entry(this.columnCount);
    // Stamps are close to evenly spaced, so the first guess is nearly always within a row. Steps that double from
    // there keep the worst case logarithmic.
    let row =
      Math.min(rowCount - 1, Math.floor((offsetNs / tickNs) * view.getFloat64(TimeHeader.rowsPerTick, true))) | 0;
    let start = 0;
    let end = rowCount;
    for (let stride = 1; start < end; stride *= 2) {
      if (tickAt(encoding, view, ticks, row) * tickNs < offsetNs) {
        start = row + 1;
        row += stride;
      } else {
        end = row;
        row -= stride;
      }
      if (row < start || row >= end) row = (start + end) >>> 1;
    }
    return start;
  }

  readTime(row: number, words: Int32Array, index: number): void {
    const { view } = this;
    const tickNs = view.getUint32(TimeHeader.tickNs, true);
    if (tickNs === 0) return this.readTimes(row, row + 1, words, index);
    const tick = tickAt(
      ENCODINGS[view.getUint32(TimeHeader.encoding, true)]!,
      view,
      this.#entry(this.columnCount),
      row,
    );
    storeSum(words, index, this.firstHigh, (this.firstLow >>> 0) + tick * tickNs);
  }

  readTimes(rowStart: number, rowEnd: number, words: Int32Array, index: number): void {
    const { view, firstHigh, firstLow } = this;
    const tickNs = view.getUint32(TimeHeader.tickNs, true);
    if (tickNs === 0) return words.set(this.#rawTimes().subarray(2 * rowStart, 2 * rowEnd), 2 * index);
    const encoding = ENCODINGS[view.getUint32(TimeHeader.encoding, true)]!;
    const encoded = this.#entry(this.columnCount);
    const count = rowEnd - rowStart;
    if (encoding === packed && count >= FEWEST_KERNEL_ROWS) {
      const scratch = sharedScratch();
      const first = unpackToScratch(scratch, view, encoded, rowStart, rowEnd);
      scratch.kernels.ticksToTimes(scratch.values.byteOffset + first * 8, count, tickNs, firstHigh, firstLow);
      return words.set(scratch.valueWords.subarray(2 * first, 2 * (first + count)), 2 * index);
    }
    const ticks = workArrays().doubles;
    encoding.decode(view, encoded, rowStart, rowEnd, ticks, 0);
    for (let i = 0; i < count; i++) storeSum(words, index + i, firstHigh, (firstLow >>> 0) + ticks[i]! * tickNs);
  }

  column(id: FieldId): SealedColumn | undefined {
    const slot = this.#slotOf(id);
    return slot < 0 ? undefined : this.columnInSlot(slot);
  }

  touchHeader(): number {
    return this.view.getUint8(0);
  }

  touchAround(id: FieldId, high: number, low: number): number {
    const { view, columnCount } = this;
    const slot = this.#slotOf(id);
    if (slot < 0) return 0;
    const ticks = difference(high, low, this.firstHigh, this.firstLow) / view.getUint32(TimeHeader.tickNs, true);
    const share = (ticks * view.getFloat64(TimeHeader.rowsPerTick, true)) / this.rowCount;
    if (!(share >= 0 && share < 1)) return 0;
    const times = this.#entry(columnCount);
    const timesEnd = view.getUint32(this.#entry(0) + Entry.table, true);
    const values = view.getUint32(this.#entry(slot) + Entry.values, true);
    const valuesEnd =
      slot + 1 < columnCount ? view.getUint32(this.#entry(slot + 1) + Entry.table, true) : view.byteLength;
    const value = (values + share * (valuesEnd - values)) | 0;
    // The leaves lie just before the values, and a search for an extreme reads the values on both sides.
    return (
      view.getUint8(times + 15) ^
      view.getUint8((times + share * (timesEnd - times)) | 0) ^
      view.getUint8(values - 1) ^
      view.getUint8(Math.max(0, values - 65)) ^
      view.getUint8(Math.max(0, values - 129)) ^
      view.getUint8(value) ^
      view.getUint8(Math.max(0, value - 100)) ^
      view.getUint8(Math.min(valuesEnd - 1, value + 100))
    );
  }

  columnInSlot(slot: number): SealedColumn {
    return new SealedColumn(this.view, this.#entry(slot), this.rowCount);
  }

  /** Ids rise from 0, so a field's slot is never past its id, and is its id where no earlier field is missing. */
  #slotOf(id: FieldId): number {
    let start = 0;
    let end = Math.min(this.columnCount, id + 1);
    for (let slot = end - 1; start < end; slot = (start + end) >>> 1) {
      const found = this.view.getUint32(this.#entry(slot) + Entry.fieldId, true);
      if (found === id) return slot;
      if (found < id) start = slot + 1;
      else end = slot;
    }
    return -1;
  }

  /** Where a directory entry lies. The times follow the last one. */
  #entry(slot: number): number {
    return TimeHeader.byteLength + slot * Entry.byteLength;
  }

  #rawTimes(): Int32Array {
    return new Int32Array(this.view.buffer, this.#entry(this.columnCount), 2 * this.rowCount);
  }
}
