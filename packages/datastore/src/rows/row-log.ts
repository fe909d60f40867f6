/** Holds a few rows at next to no fixed cost, so that thousands of slow topics stay small and quick. */
import { type Field, is64BitInteger, type Timestamp } from "@pj/base";
import { RowBuffer } from "./row-buffer.js";

/** What V8 spends on a log beside its rows, and on a row beside its values. */
const LOG_BYTES = 500;
const ROW_BYTES = 48;

/**
 * Rows one after another in plain arrays. A `RowBuffer` needs a typed array for each column, which costs more memory
 * and more cache misses than twenty values do. A log can only be added to, and turned into columns.
 */
export class RowLog {
  readonly times: Timestamp[] = [];
  /** Whether no time is before an earlier one. */
  isSorted = true;
  /** For each row, the fields that have a value. Rows with the same fields mostly share one array. */
  readonly #fields: (readonly Field[])[] = [];
  /** The values in that order, apart by kind, as V8 boxes the doubles of an array that holds anything else. */
  readonly #doubles: number[] = [];
  readonly #others: (string | bigint)[] = [];

  get rowCount(): number {
    return this.times.length;
  }

  get byteLength(): number {
    const otherBytes = this.#others.reduce(
      (sum, value) => sum + 32 + (typeof value === "string" ? value.length : 0),
      0,
    );
    return LOG_BYTES + ROW_BYTES * this.rowCount + 8 * this.#doubles.length + otherBytes;
  }

  /** Starts a row. The caller then adds a value for each of `fields`, an array that must never change. */
  addRow(time: Timestamp, fields: readonly Field[]): void {
    if (this.times.length > 0 && time < this.times[this.times.length - 1]!) this.isSorted = false;
    this.times.push(time);
    this.#fields.push(fields);
  }

  /** Takes a value as a column holds it: checked, rounded to its type, and a bool as 0 or 1. */
  addValue(value: number | bigint | string): void {
    if (typeof value === "number") this.#doubles.push(value);
    else this.#others.push(value);
  }

  addLog(other: RowLog): void {
    for (let row = 0; row < other.rowCount; row++) this.addRow(other.times[row]!, other.#fields[row]!);
    for (let i = 0; i < other.#doubles.length; i++) this.#doubles.push(other.#doubles[i]!);
    for (const value of other.#others) this.#others.push(value);
  }

  /** The same rows, by column, in an empty buffer. Its columns of doubles have room for `capacity` rows. */
  toBuffer(rows: RowBuffer = new RowBuffer(), capacity: number = this.rowCount): RowBuffer {
    rows.addRows(this.rowCount);
    rows.times.set(this.times);
    rows.reserveTogether(this.#fields[0] ?? [], capacity);
    let [nextDouble, nextOther] = [0, 0];
    for (let row = 0; row < this.rowCount; row++) {
      for (const { id, type } of this.#fields[row]!) {
        const column = rows.column(id, type);
        if (column.count === 0) column.reserve(this.rowCount - row);
        const index = column.add(row);
        if (type === "string") column.texts[index] = this.#others[nextOther++] as string;
        else if (is64BitInteger(type)) column.bigints[index] = this.#others[nextOther++] as bigint;
        else column.doubles[index] = this.#doubles[nextDouble++]!;
      }
    }
    return rows;
  }
}
