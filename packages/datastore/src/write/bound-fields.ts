import { checkValue, type Field, type FieldHandle, OK, type Result } from "@pj/base";
import type { FieldTable } from "../catalog/field-table.js";
import type { ColumnBuffer } from "../rows/column-buffer.js";
import type { RowBuffer } from "../rows/row-buffer.js";
import { repeatedField } from "./check-columns.js";
import { storeRow } from "./store-row.js";

const NO_BLOCK = new Float64Array(0);
const BLOCK_ROWS = 200;
const MOST_BLOCK_COLUMNS = 256;

/** Emptying a block costs about as much as storing this many rows without one. */
const ROWS_BEFORE_BLOCK = 8;

/** A loop of its own, as one that has seen other kinds of array boxes every double that it reads. */
function storeDoubles(values: Float64Array, block: Float64Array, row: number): boolean {
  for (let i = 0, count = values.length; i < count; i++, row += BLOCK_ROWS) block[row] = values[i]!;
  return true;
}

function storeNumbers(values: ArrayLike<unknown>, block: Float64Array, row: number): boolean {
  for (let i = 0; i < values.length; i++, row += BLOCK_ROWS) {
    const value = values[i];
    if (typeof value !== "number") return false;
    block[row] = value;
  }
  return true;
}

/**
 * The fields of a stage's last row, checked and tied to their columns, as the next row nearly always has the same. Rows
 * of nothing but float64 need no check for each value, so they gather in one block, a stretch of it for each column.
 */
export class BoundFields {
  #fields: Field[] = [];
  #columns: ColumnBuffer[] = [];
  #bindCount = 0;
  /** The array that the caller last passed, and whether it can never change. */
  #handles: readonly FieldHandle[] | undefined = undefined;
  #isFrozen = false;
  #fitsBlock = false;
  #rowsWithoutBlock = 0;
  #block = NO_BLOCK;
  #blockFirstRow = 0;
  #blockRows = 0;
  /** 0 while the block is closed. */
  #blockRoom = 0;

  matches(handles: readonly FieldHandle[]): boolean {
    if (handles !== this.#handles) return this.#matchesAnother(handles);
    if (this.#isFrozen) return true;
    // This loop must never see a frozen array, after which V8 reads every array here several times slower.
    const fields = this.#fields;
    if (handles.length !== fields.length) return false;
    for (let i = 0; i < fields.length; i++) if (handles[i] !== fields[i]) return false;
    return true;
  }

  bind(table: FieldTable, rows: RowBuffer, handles: readonly FieldHandle[]): Result {
    this.release();
    const mark = ++this.#bindCount;
    for (const handle of handles) {
      const field = table.resolve(handle);
      if (!field) return table.explain(handle);
      const column = rows.column(field.id, field.type);
      if (column.lastBind === mark) return repeatedField(field);
      column.lastBind = mark;
      this.#fields.push(field);
      this.#columns.push(column);
    }
    this.#fitsBlock = handles.length <= MOST_BLOCK_COLUMNS && this.#fields.every(({ type }) => type === "float64");
    return OK;
  }

  /** Stores the values of the row that the caller adds next, or none of them. */
  store(rows: RowBuffer, values: ArrayLike<unknown>): Result {
    const row = this.#blockRows;
    if (
      row < this.#blockRoom &&
      (values.constructor === Float64Array
        ? storeDoubles(values as Float64Array, this.#block, row)
        : storeNumbers(values, this.#block, row))
    ) {
      this.#blockRows++;
      return OK;
    }
    return this.#storeWithChecks(rows, values);
  }

  /** Must come before anything else reads or writes the columns. */
  release(): void {
    this.#closeBlock();
    this.#fields = [];
    this.#columns = [];
    this.#handles = undefined;
    this.#fitsBlock = false;
    this.#rowsWithoutBlock = 0;
  }

  #matchesAnother(handles: readonly FieldHandle[]): boolean {
    if (handles.length !== this.#fields.length || this.#fields.some((field, i) => field !== handles[i])) return false;
    this.#handles = handles;
    this.#isFrozen = Object.isFrozen(handles);
    return true;
  }

  #storeWithChecks(rows: RowBuffer, values: ArrayLike<unknown>): Result {
    this.#closeBlock();
    const stored = storeRow(this.#columns, rows.rowCount, values);
    if (stored < values.length) {
      rows.dropUnfinishedRow();
      return checkValue(this.#fields[stored]!, values[stored]);
    }
    if (this.#fitsBlock && ++this.#rowsWithoutBlock >= ROWS_BEFORE_BLOCK) this.#openBlock(rows.rowCount + 1);
    return OK;
  }

  #openBlock(firstRow: number): void {
    const length = this.#columns.length * BLOCK_ROWS;
    if (this.#block.length < length) {
      // A slow topic never gets one, so a block at most doubles what its stage holds.
      if (firstRow < BLOCK_ROWS) return;
      this.#block = new Float64Array(length);
    }
    this.#blockFirstRow = firstRow;
    this.#blockRoom = BLOCK_ROWS;
  }

  #closeBlock(): void {
    const count = this.#blockRows;
    // A block that a null closed early has to be earned again.
    if (this.#blockRoom > count) this.#rowsWithoutBlock = 0;
    this.#blockRows = this.#blockRoom = 0;
    if (count === 0) return;
    for (const [i, column] of this.#columns.entries()) {
      column.appendArray(this.#blockFirstRow, this.#block, i * BLOCK_ROWS, i * BLOCK_ROWS + count);
    }
  }
}
