import { checkValue, type Field, type FieldHandle, OK, type Result } from "@pj/base";
import type { FieldTable } from "../catalog/field-table.js";
import type { ColumnBuffer } from "../rows/column-buffer.js";
import type { RowBuffer } from "../rows/row-buffer.js";
import { repeatedField } from "./check-columns.js";
import { storeRow } from "./store-row.js";

const BLOCK_VALUES = 1024;
const NO_BLOCK = new Float64Array(0);

/** Fields that have come in a row this often are worth a block. */
const ROWS_BEFORE_BLOCK = 4;

/** A loop of its own, as one that has seen other kinds of array boxes every double that it reads. */
function copyDoubles(values: Float64Array, block: Float64Array, at: number): boolean {
  for (let i = 0; i < values.length; i++) block[at + i] = values[i]!;
  return true;
}

function copyNumbers(values: ArrayLike<unknown>, block: Float64Array, at: number): boolean {
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (typeof value !== "number") return false;
    block[at + i] = value;
  }
  return true;
}

/**
 * The fields of a stage's last row, checked and tied to their columns, as the next row nearly always has the same. Rows
 * of nothing but float64 need no check and no bookkeeping for each value, so they gather in a block first.
 */
export class BoundFields {
  #fields: Field[] = [];
  #columns: ColumnBuffer[] = [];
  #bindCount = 0;
  #rowsUntilBlock = 0;
  #block = NO_BLOCK;
  #blockFirstRow = 0;
  #blockRows = 0;

  matches(handles: readonly FieldHandle[]): boolean {
    const fields = this.#fields;
    if (handles.length !== fields.length) return false;
    for (let i = 0; i < fields.length; i++) if (handles[i] !== fields[i]) return false;
    return true;
  }

  bind(table: FieldTable, rows: RowBuffer, handles: readonly FieldHandle[]): Result {
    this.release();
    const mark = ++this.#bindCount;
    let fitsBlock = handles.length > 0 && handles.length <= BLOCK_VALUES / 4;
    for (const handle of handles) {
      const field = table.resolve(handle);
      if (!field) return table.explain(handle);
      const column = rows.column(field.id, field.type);
      if (column.lastBind === mark) return repeatedField(field);
      column.lastBind = mark;
      fitsBlock &&= field.type === "float64";
      this.#fields.push(field);
      this.#columns.push(column);
    }
    this.#rowsUntilBlock = fitsBlock ? ROWS_BEFORE_BLOCK : -1;
    return OK;
  }

  /** Stores the values of the row that the caller adds next, or none of them. */
  store(rows: RowBuffer, values: ArrayLike<unknown>): Result {
    if (this.#rowsUntilBlock === 0 && this.#addToBlock(rows.rowCount, values)) return OK;
    if (this.#rowsUntilBlock > 0) this.#rowsUntilBlock--;
    this.#emptyBlock();
    const stored = storeRow(this.#columns, rows.rowCount, values);
    if (stored === values.length) return OK;
    rows.dropUnfinishedRow();
    return checkValue(this.#fields[stored]!, values[stored]);
  }

  /** Must come before anything else reads or writes the columns. */
  release(): void {
    this.#emptyBlock();
    this.#fields = [];
    this.#columns = [];
    this.#rowsUntilBlock = -1;
  }

  #addToBlock(row: number, values: ArrayLike<unknown>): boolean {
    const width = this.#columns.length;
    if ((this.#blockRows + 1) * width > this.#block.length) {
      this.#emptyBlock();
      if (this.#block === NO_BLOCK) this.#block = new Float64Array(BLOCK_VALUES);
    }
    const at = this.#blockRows * width;
    if (!(values instanceof Float64Array ? copyDoubles(values, this.#block, at) : copyNumbers(values, this.#block, at)))
      return false;
    if (this.#blockRows++ === 0) this.#blockFirstRow = row;
    return true;
  }

  #emptyBlock(): void {
    const count = this.#blockRows;
    if (count === 0) return;
    const block = this.#block;
    const width = this.#columns.length;
    for (let i = 0; i < width; i++) {
      const column = this.#columns[i]!;
      const start = column.addRun(this.#blockFirstRow, count);
      const { doubles } = column;
      for (let row = 0; row < count; row++) doubles[start + row] = block[row * width + i]!;
    }
    this.#blockRows = 0;
  }
}
