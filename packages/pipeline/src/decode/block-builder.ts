// Turns rows into columns.
import { createValueArray, type Field, type Timestamp, type Value, type ValueArray } from "@pj/base";
import type { DecodedObject, RowBlock, SlicedPayload } from "./decoded.js";

/** A block starts with room for as many rows as the last one had, within this many cells. */
const MOST_FIRST_CELLS = 32_768;
/** V8 keeps a typed array this short on its heap, where it costs far less, until a view of it is made. */
const MOST_HEAP_ROWS = 8;
const NO_TIMES = new BigInt64Array(0);
const NO_ORDERS = new Float64Array(0);
/** A block is dense, so it ends once it has this many more cells than four for each value. */
const MOST_SPARE_CELLS = 16_384;

interface OpenColumn {
  readonly field: Field;
  values: ValueArray;
  /** Left out while its values are in the first rows, with no gap. */
  bits: Uint8Array | undefined;
  count: number;
}

function resized<T extends ValueArray>(values: T, length: number): T {
  if (Array.isArray(values)) return values.concat(createValueArray("string", length - values.length)) as T;
  const larger = new (values.constructor as new (length: number) => Uint8Array)(length);
  if (values.length > 0) larger.set(values as Uint8Array);
  return larger as T;
}

/** Validity bits for so many rows, of which the first `count` are set. */
function leadingBits(count: number, rowCount: number): Uint8Array {
  const bits = new Uint8Array(Math.ceil(rowCount / 8)).fill(0xff, 0, count >> 3);
  if (count & 7) bits[count >> 3] = (1 << (count & 7)) - 1;
  return bits;
}

function firstOf<T extends ValueArray>(values: T, length: number): T {
  if (values.length === length) return values;
  return (
    Array.isArray(values) || length <= MOST_HEAP_ROWS ? values.slice(0, length) : values.subarray(0, length)
  ) as T;
}

/** Gathers one topic's checked rows into blocks of columns. */
export class BlockBuilder {
  /** The room that the next block starts with. Unless it is set, that is a little more than the last one took. */
  expectedRowCount = 1;
  readonly #topic: string;
  readonly #blocks: RowBlock<SlicedPayload>[] = [];
  /** By field id. */
  readonly #columnOfField: (OpenColumn | undefined)[] = [];
  #columns: OpenColumn[] = [];
  #objects: DecodedObject<SlicedPayload>[] = [];
  #times = new BigInt64Array(0);
  #orders = new Float64Array(0);
  #arrivals = new BigInt64Array(0);
  #order = 0;
  #arrival = 0n;
  #rowCount = 0;
  #valueCount = 0;
  #firstRowOfMessage = 0;

  constructor(topic: string) {
    this.#topic = topic;
  }

  startMessage(order: number, arrival: Timestamp): void {
    this.#order = order;
    this.#arrival = arrival;
    this.#firstRowOfMessage = this.#rowCount;
  }

  addRow(time: Timestamp, fields: readonly Field[], values: ArrayLike<Value | null>): void {
    const widest = this.#columns.length + values.length;
    const spareCells = Math.max(this.#rowCount, this.#times.length / 8) * widest - 4 * this.#valueCount;
    if (spareCells > MOST_SPARE_CELLS) this.#endBlock();
    if (this.#rowCount === this.#times.length) this.#grow(values.length);
    const row = this.#rowCount++;
    this.#times[row] = time;
    this.#orders[row] = this.#order;
    this.#arrivals[row] = this.#arrival;
    for (let i = 0; i < values.length; i++) {
      const value = values[i]!;
      if (value === null) continue;
      const column = this.#columnOfField[fields[i]!.id] ?? this.#open(fields[i]!);
      // A Uint8Array turns a bool into 0 or 1.
      (column.values as Value[])[row] = value;
      if (column.count !== row)
        (column.bits ??= leadingBits(column.count, this.#times.length))[row >> 3]! |= 1 << (row & 7);
      column.count++;
      this.#valueCount++;
    }
  }

  addObject(object: Omit<DecodedObject<SlicedPayload>, "row">): void {
    this.#objects.push({ ...object, row: this.#firstRowOfMessage });
  }

  /** Gives all that has been added since the last call. */
  take(): RowBlock<SlicedPayload>[] {
    this.#endBlock();
    return this.#blocks.splice(0);
  }

  #open(field: Field): OpenColumn {
    const column = { field, values: createValueArray(field.type, this.#times.length), bits: undefined, count: 0 };
    this.#columns.push(column);
    return (this.#columnOfField[field.id] = column);
  }

  #grow(width: number): void {
    const capacity = 4 * this.#rowCount || Math.ceil(Math.min(MOST_FIRST_CELLS / (width + 1), this.expectedRowCount));
    this.#times = resized(this.#times, capacity);
    this.#orders = resized(this.#orders, capacity);
    this.#arrivals = resized(this.#arrivals, capacity);
    for (const column of this.#columns) {
      column.values = resized(column.values, capacity);
      column.bits &&= resized(column.bits, Math.ceil(capacity / 8));
    }
  }

  #endBlock(): void {
    const rowCount = this.#rowCount;
    if (rowCount === 0 && this.#objects.length === 0) return;
    const columns = this.#columns.map(({ field: { path, type, unit }, values, bits, count }) => {
      const validity = count === rowCount ? undefined : { bytes: bits ?? leadingBits(count, rowCount), bitOffset: 0 };
      const column = { path, type, values: firstOf(values, rowCount), validity };
      return unit ? { ...column, unit } : column;
    });
    this.#blocks.push({
      topic: this.#topic,
      times: firstOf(this.#times, rowCount),
      orders: firstOf(this.#orders, rowCount),
      arrivals: firstOf(this.#arrivals, rowCount),
      columns,
      objects: this.#objects,
    });
    for (const { field } of this.#columns) this.#columnOfField[field.id] = undefined;
    this.#columns = [];
    this.#objects = [];
    this.#times = this.#arrivals = NO_TIMES;
    this.#orders = NO_ORDERS;
    this.expectedRowCount = rowCount + (rowCount >> 3) || 1;
    this.#rowCount = this.#valueCount = this.#firstRowOfMessage = 0;
  }
}
