import { createValueArray, type Field, type Timestamp, type Value, type ValueArray } from "@pj/base";
import type { DecodedObject, RowBlock, SlicedPayload } from "./decoded.js";

const FIRST_ROWS = 16;
/** A block is dense, so it ends once it has this many more cells than four for each value. */
const MOST_SPARE_CELLS = 16_384;

interface OpenColumn {
  readonly field: Field;
  values: ValueArray;
  bits: Uint8Array;
  count: number;
}

function resized<T extends ValueArray>(values: T, length: number): T {
  if (Array.isArray(values)) return values.concat(createValueArray("string", length - values.length)) as T;
  const larger = new (values.constructor as new (length: number) => Uint8Array)(length);
  larger.set(values as Uint8Array);
  return larger as T;
}

/** Gathers one topic's checked rows into blocks of columns. */
export class BlockBuilder {
  readonly #topic: string;
  readonly #blocks: RowBlock<SlicedPayload>[] = [];
  /** By field id. */
  readonly #columnOfField: (OpenColumn | undefined)[] = [];
  #columns: OpenColumn[] = [];
  #objects: DecodedObject<SlicedPayload>[] = [];
  #times = new BigInt64Array(0);
  #rowCount = 0;
  #valueCount = 0;
  #firstRowOfMessage = 0;

  constructor(topic: string) {
    this.#topic = topic;
  }

  startMessage(): void {
    this.#firstRowOfMessage = this.#rowCount;
  }

  addRow(time: Timestamp, fields: readonly Field[], values: ArrayLike<Value | null>): void {
    const widest = this.#columns.length + values.length;
    if (this.#rowCount * widest > 4 * this.#valueCount + MOST_SPARE_CELLS) this.#endBlock();
    if (this.#rowCount === this.#times.length) this.#grow();
    const row = this.#rowCount++;
    this.#times[row] = time;
    for (let i = 0; i < values.length; i++) {
      const value = values[i]!;
      if (value === null) continue;
      const column = this.#columnOfField[fields[i]!.id] ?? this.#open(fields[i]!);
      // A Uint8Array turns a bool into 0 or 1.
      (column.values as Value[])[row] = value;
      column.bits[row >> 3]! |= 1 << (row & 7);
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
    const capacity = this.#times.length;
    const column = {
      field,
      values: createValueArray(field.type, capacity),
      bits: new Uint8Array(capacity / 8),
      count: 0,
    };
    this.#columns.push(column);
    return (this.#columnOfField[field.id] = column);
  }

  #grow(): void {
    const capacity = Math.max(FIRST_ROWS, 4 * this.#rowCount);
    this.#times = resized(this.#times, capacity);
    for (const column of this.#columns) {
      column.values = resized(column.values, capacity);
      column.bits = resized(column.bits, capacity / 8);
    }
  }

  #endBlock(): void {
    const rowCount = this.#rowCount;
    if (rowCount === 0 && this.#objects.length === 0) return;
    const columns = this.#columns.map(({ field: { path, type }, values, bits, count }) => ({
      path,
      type,
      values: Array.isArray(values) ? values.slice(0, rowCount) : values.subarray(0, rowCount),
      validity: count === rowCount ? undefined : { bytes: bits, bitOffset: 0 },
    }));
    this.#blocks.push({
      topic: this.#topic,
      times: this.#times.subarray(0, rowCount),
      columns,
      objects: this.#objects,
    });
    for (const { field } of this.#columns) this.#columnOfField[field.id] = undefined;
    this.#columns = [];
    this.#objects = [];
    this.#times = new BigInt64Array(0);
    this.#rowCount = this.#valueCount = this.#firstRowOfMessage = 0;
  }
}
