/** A growing table of rows that are not encoded yet: what a writer has gathered, or a topic's tail. */
import { type Field, type FieldId, is64BitInteger, type PrimitiveType, type Timestamp, wordsOf } from "@pj/base";
import { capacityFor, ColumnBuffer } from "./column-buffer.js";
import { tempInt64, tempWords, searchWords } from "./words.js";

const NO_TIMES = new BigInt64Array(0);
const NO_WORDS = new Int32Array(0);

/** Rows that are not sealed yet, by column. Only fields that were written to have one. */
export class RowBuffer {
  rowCount = 0;
  times: BigInt64Array = NO_TIMES;
  timeWords: Int32Array = NO_WORDS;
  columns: ColumnBuffer[] = [];
  readonly #byId: (ColumnBuffer | undefined)[] = [];
  /** Emptied columns, whose arrays the next field of their type takes over. */
  #spares: Partial<Record<PrimitiveType, ColumnBuffer[]>> = {};

  /** Rows that use the caller's array, with no copy of times. They must be neither sorted nor added to. */
  static over(times: BigInt64Array): RowBuffer {
    const rows = new RowBuffer();
    rows.rowCount = times.length;
    rows.times = times;
    rows.timeWords = wordsOf(times);
    return rows;
  }

  get byteLength(): number {
    return this.columns.reduce((sum, column) => sum + column.byteLength, this.times.byteLength);
  }

  find(id: FieldId): ColumnBuffer | undefined {
    return this.#byId[id];
  }

  column(id: FieldId, type: PrimitiveType): ColumnBuffer {
    let column = this.#byId[id];
    if (column) return column;
    column = this.#spares[type]?.pop() ?? new ColumnBuffer(id, type);
    column.id = id;
    this.columns.push(column);
    return (this.#byId[id] = column);
  }

  /** Gives some empty columns of doubles their room in one buffer, as each buffer costs more than a hundred values do. */
  reserveTogether(fields: readonly Field[], capacity: number): void {
    const columns = fields
      .map(({ id, type }) => this.column(id, type))
      .filter((column) => column.capacity < capacity && column.type !== "string" && !is64BitInteger(column.type));
    const buffer = new ArrayBuffer(8 * capacity * columns.length);
    for (const [i, column] of columns.entries()) {
      column.doubles = new Float64Array(buffer, 8 * capacity * i, capacity);
      column.capacity = capacity;
    }
  }

  /** Adds rows whose times the caller writes, and gives the first. Read `times` only after this call. */
  addRows(count: number): number {
    const firstRow = this.rowCount;
    this.rowCount += count;
    if (this.rowCount > this.times.length) {
      const old = this.times;
      this.times = new BigInt64Array(capacityFor(this.rowCount));
      this.times.set(old);
      this.timeWords = wordsOf(this.times);
    }
    return firstRow;
  }

  /** Appends a row for each time, and gives the first. */
  appendTimes(times: BigInt64Array): number {
    const firstRow = this.addRows(times.length);
    this.times.set(times, firstRow);
    return firstRow;
  }

  appendRows(source: RowBuffer, rowStart: number, rowEnd: number): this {
    if (rowStart >= rowEnd) return this;
    const rowShift = this.appendTimes(source.times.subarray(rowStart, rowEnd)) - rowStart;
    for (const column of source.columns) {
      const start = column.rank(rowStart);
      const end = column.rank(rowEnd);
      if (start < end) this.column(column.id, column.type).appendColumn(column, start, end, rowShift);
    }
    return this;
  }

  /** How many rows lie before a time. The rows must be sorted. */
  rowsBefore(time: Timestamp): number {
    tempInt64[0] = time;
    return searchWords(this.timeWords, 0, this.rowCount, tempWords[1]!, tempWords[0]!);
  }

  /** Drops the values of a row that was begun and not added. */
  dropUnfinishedRow(): void {
    for (const column of this.columns) column.truncate(column.rank(this.rowCount));
  }

  /** Drops all rows, and keeps the memory for the next ones. */
  clear(): void {
    this.#spares = {};
    for (const column of this.columns) {
      this.#byId[column.id] = undefined;
      column.truncate(0);
      (this.#spares[column.type] ??= []).push(column);
    }
    this.columns = [];
    this.rowCount = 0;
  }
}
