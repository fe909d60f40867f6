/** A growing column of values that are not encoded yet. */
import { type BitView, type FieldId, getBit, is64BitInteger, type PrimitiveType, type ValueArray } from "@pj/base";

type NumberArray = Exclude<ValueArray, string[] | BigInt64Array | BigUint64Array>;

const NO_DOUBLES = new Float64Array(0);
const NO_BIGINTS = new BigInt64Array(0);
const SMALLEST_CAPACITY = 8;

/** The capacity to grow to when `needed` places are wanted: a power of two, so that growth is amortised. */
export function capacityFor(needed: number): number {
  return Math.max(SMALLEST_CAPACITY, 2 ** (32 - Math.clz32(needed - 1)));
}

/**
 * The values of one field in rows that are not sealed yet. Nulls take no place. Every type up to 32 bits is held as a
 * double, so that the code that touches values sees three kinds of array and not twelve.
 */
export class ColumnBuffer {
  id: FieldId;
  readonly type: PrimitiveType;
  count = 0;
  capacity = 0;
  doubles: Float64Array = NO_DOUBLES;
  /** Holds the bits of uint64 values too. */
  bigints: BigInt64Array = NO_BIGINTS;
  texts: string[] = [];
  /** Each value's row. It is left out while the values fill consecutive rows from `firstRow`. */
  rows: Int32Array | undefined = undefined;
  firstRow = 0;
  #borrowed: NumberArray | undefined = undefined;

  constructor(id: FieldId, type: PrimitiveType) {
    this.id = id;
    this.type = type;
  }

  get byteLength(): number {
    const textBytes = this.texts.reduce((sum, text, i) => sum + (text === this.texts[i - 1] ? 8 : 24 + text.length), 0);
    return this.doubles.byteLength + this.bigints.byteLength + textBytes + (this.rows?.byteLength ?? 0);
  }

  rowOf(index: number): number {
    return this.rows ? this.rows[index]! : this.firstRow + index;
  }

  /** How many values lie in rows before `row`. */
  rank(row: number): number {
    const { rows } = this;
    if (!rows) return Math.max(0, Math.min(this.count, row - this.firstRow));
    let low = 0;
    for (let high = this.count; low < high;) {
      const middle = (low + high) >>> 1;
      if (rows[middle]! < row) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Adds a place for a value in `row`, and gives its index. Read the array of values only after this call. */
  add(row: number): number {
    if (this.count < this.capacity && !this.rows && row === this.firstRow + this.count) return this.count++;
    return this.addRun(row, 1);
  }

  /** Adds places for values in `count` consecutive rows, and gives the index of the first. */
  addRun(firstRow: number, count: number): number {
    const start = this.count;
    this.reserve(count);
    if (start === 0 && !this.rows) this.firstRow = firstRow;
    if (this.rows || firstRow !== this.firstRow + start) {
      const rows = this.listRows();
      for (let i = 0; i < count; i++) rows[start + i] = firstRow + i;
    }
    this.count += count;
    return start;
  }

  /** Adds places for `count` values whose rows the caller writes to `listRows()`, and gives the index of the first. */
  addScattered(count: number): number {
    this.reserve(count);
    this.listRows();
    this.count += count;
    return this.count - count;
  }

  /** `rows`, made if it was left out. */
  listRows(): Int32Array {
    if (this.rows) return this.rows;
    const rows = new Int32Array(this.capacity);
    for (let i = 0; i < this.count; i++) rows[i] = this.firstRow + i;
    return (this.rows = rows);
  }

  /**
   * Makes an empty column use the caller's array, which has a value for each row. It can then only be sealed or copied.
   */
  borrow(values: ValueArray): void {
    if (Array.isArray(values)) this.texts = values;
    else if (values instanceof BigInt64Array || values instanceof BigUint64Array) {
      this.bigints = new BigInt64Array(values.buffer, values.byteOffset, values.length);
    } else this.#borrowed = values;
    this.count = this.capacity = values.length;
  }

  /** The values of a type up to 32 bits, or float64, for copying. */
  get numbers(): NumberArray {
    return this.#borrowed ?? this.doubles;
  }

  /** Appends `values[start…end]` in the rows from `firstRow` on, leaving out the nulls. */
  appendArray(firstRow: number, values: ValueArray, start: number, end: number, validity?: BitView): void {
    const index = validity ? this.addScattered(end - start) : this.addRun(firstRow, end - start);
    this.#copy(values, start, end, index);
    if (!validity) return;
    const rows = this.listRows();
    let kept = index;
    for (let i = 0; i < end - start; i++) {
      if (!getBit(validity, start + i)) continue;
      if (kept < index + i) this.#move(index + i, kept);
      rows[kept++] = firstRow + i;
    }
    this.truncate(kept);
  }

  /** Appends another column's values from `start` to `end`, each `rowShift` rows later than it was there. */
  appendColumn(source: ColumnBuffer, start: number, end: number, rowShift: number): void {
    const count = end - start;
    const isRun = source.rowOf(end - 1) - source.rowOf(start) === count - 1;
    const index = isRun ? this.addRun(source.rowOf(start) + rowShift, count) : this.addScattered(count);
    if (!isRun)
      for (let i = 0, rows = this.listRows(); i < count; i++) rows[index + i] = source.rowOf(start + i) + rowShift;
    const values = this.type === "string" ? source.texts : is64BitInteger(this.type) ? source.bigints : source.numbers;
    this.#copy(values, start, end, index);
  }

  /** Keeps only the first `count` values. */
  truncate(count: number): void {
    this.count = count;
    if (this.texts.length > count) this.texts.length = count;
    if (count === 0) this.rows = undefined;
  }

  #copy(values: ValueArray, start: number, end: number, index: number): void {
    if (Array.isArray(values)) for (let i = start; i < end; i++) this.texts[index++] = values[i]!;
    else if (values instanceof BigInt64Array || values instanceof BigUint64Array) {
      this.bigints.set(values.subarray(start, end), index);
    } else this.doubles.set(values.subarray(start, end), index);
  }

  #move(from: number, to: number): void {
    if (this.doubles.length > 0) this.doubles[to] = this.doubles[from]!;
    else if (this.bigints.length > 0) this.bigints[to] = this.bigints[from]!;
    else this.texts[to] = this.texts[from]!;
  }

  /** Makes room for so many more values. */
  reserve(extra: number): void {
    if (this.count + extra <= this.capacity) return;
    this.capacity = capacityFor(this.count + extra);
    const { rows, bigints, doubles } = this;
    if (rows) (this.rows = new Int32Array(this.capacity)).set(rows);
    if (is64BitInteger(this.type)) (this.bigints = new BigInt64Array(this.capacity)).set(bigints);
    else if (this.type !== "string") (this.doubles = new Float64Array(this.capacity)).set(doubles);
  }
}
