/** Reads consecutive rows of one segment as whole columns. */
import {
  type ChunkId,
  type ColumnValues,
  createBits,
  createValueArray,
  type FieldHandle,
  setBit,
  wordsOf,
} from "@pj/base";
import type { FieldTable } from "../catalog/field-table.js";
import type { SealedColumn } from "../chunk/sealed-column.js";
import type { Segment } from "../chunk/segment.js";
import { blankOf, readValues, spreadOverRows } from "./read-values.js";
import { fieldToRead } from "./row.js";

/** Consecutive rows in time order, read in bulk. Its arrays are borrowed: read-only, and valid for the call. */
export interface RowRun {
  /** 0 for rows that are not sealed yet. */
  readonly chunk: ChunkId;
  readonly rowCount: number;
  /** In a new array, which the caller may keep. */
  times(): BigInt64Array;
  /** The nearest doubles of a numeric or bool field. NaN for null. */
  doubles(field: FieldHandle): Float64Array;
  /** The exact values. There is a validity bitmap only if there is a null. */
  column(field: FieldHandle): ColumnValues;
}

/** A {@link RowRun} within one segment. */
export class SegmentRun implements RowRun {
  readonly chunk: ChunkId;
  readonly rowCount: number;
  readonly #fields: FieldTable;
  readonly #segment: Segment;
  readonly #rowStart: number;

  constructor(fields: FieldTable, segment: Segment, rowStart: number, rowEnd: number) {
    this.chunk = segment.id;
    this.rowCount = rowEnd - rowStart;
    this.#fields = fields;
    this.#segment = segment;
    this.#rowStart = rowStart;
  }

  times(): BigInt64Array {
    const times = new BigInt64Array(this.rowCount);
    this.#segment.readTimes(this.#rowStart, this.#rowStart + this.rowCount, wordsOf(times), 0);
    return times;
  }

  doubles(field: FieldHandle): Float64Array {
    const column = this.#segment.column(fieldToRead(this.#fields, field, "double").id);
    const [start, end] = this.#indexes(column);
    const borrowed = end - start === this.rowCount ? column?.borrowDoubles(start, end) : undefined;
    if (borrowed) return borrowed;
    const doubles = new Float64Array(this.rowCount);
    column?.readDoubles(start, end, doubles, 0);
    if (end - start < this.rowCount) spreadOverRows(doubles, this.#rowsOf(column, start, end), NaN);
    return doubles;
  }

  column(field: FieldHandle): ColumnValues {
    const { id, type } = fieldToRead(this.#fields, field, "value");
    const column = this.#segment.column(id);
    const [start, end] = this.#indexes(column);
    const values = createValueArray(type, this.rowCount);
    if (column) readValues(column, start, end, values, 0);
    if (end - start === this.rowCount) return { values };
    const rows = this.#rowsOf(column, start, end);
    const validity = createBits(this.rowCount);
    for (const row of rows) setBit(validity, row);
    if (rows.length > 0) spreadOverRows<unknown>(values, rows, blankOf(type));
    return { values, validity };
  }

  #indexes(column: SealedColumn | undefined): [number, number] {
    return column ? [column.rank(this.#rowStart), column.rank(this.#rowStart + this.rowCount)] : [0, 0];
  }

  #rowsOf(column: SealedColumn | undefined, start: number, end: number): Int32Array {
    const rows = new Int32Array(end - start);
    column?.readRows(start, end, rows, 0);
    return rows.map((row) => row - this.#rowStart);
  }
}
