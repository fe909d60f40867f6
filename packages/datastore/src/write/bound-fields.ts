import { checkValue, type Field, type FieldHandle, OK, type Result } from "@pj/base";
import type { FieldTable } from "../catalog/field-table.js";
import type { ColumnBuffer } from "../rows/column-buffer.js";
import type { RowBuffer } from "../rows/row-buffer.js";
import { repeatedField } from "./check-columns.js";
import { storeRow } from "./store-row.js";

const NO_LANES: readonly Float64Array[] = [];

/** Making lanes costs about as much as storing this many rows without them. */
const ROWS_BEFORE_LANES = 8;

/** A loop of its own, as one that has seen other kinds of array boxes every double that it reads. */
function storeDoubles(values: Float64Array, lanes: readonly Float64Array[], index: number): boolean {
  for (let i = 0; i < lanes.length; i++) lanes[i]![index] = values[i]!;
  return true;
}

function storeNumbers(values: ArrayLike<unknown>, lanes: readonly Float64Array[], index: number): boolean {
  for (let i = 0; i < lanes.length; i++) {
    const value = values[i];
    if (typeof value !== "number") return false;
    lanes[i]![index] = value;
  }
  return true;
}

/**
 * The fields of a stage's last row, checked and tied to their columns, as the next row nearly always has the same. Rows
 * of nothing but float64 go into lanes: the free ends of the columns, which learn of their new values only later.
 */
export class BoundFields {
  #fields: Field[] = [];
  #columns: ColumnBuffer[] = [];
  #bindCount = 0;
  /** The array that the caller last passed, and whether it can never change. */
  #handles: readonly FieldHandle[] | undefined = undefined;
  #isFrozen = false;
  #isAllFloat64 = false;
  #rowsWithoutLanes = 0;
  #lanes = NO_LANES;
  #laneFirstRow = 0;
  #laneRows = 0;
  #laneLength = 0;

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
    this.#isAllFloat64 = this.#fields.every(({ type }) => type === "float64");
    return OK;
  }

  /** Stores the values of the row that the caller adds next, or none of them. */
  store(rows: RowBuffer, values: ArrayLike<unknown>): Result {
    const index = this.#laneRows;
    if (
      index < this.#laneLength &&
      (values instanceof Float64Array
        ? storeDoubles(values, this.#lanes, index)
        : storeNumbers(values, this.#lanes, index))
    ) {
      this.#laneRows++;
      return OK;
    }
    return this.#storeWithChecks(rows, values);
  }

  /** Must come before anything else reads or writes the columns. */
  release(): void {
    this.#closeLanes();
    this.#fields = [];
    this.#columns = [];
    this.#handles = undefined;
    this.#isAllFloat64 = false;
    this.#rowsWithoutLanes = 0;
  }

  #matchesAnother(handles: readonly FieldHandle[]): boolean {
    if (handles.length !== this.#fields.length || this.#fields.some((field, i) => field !== handles[i])) return false;
    this.#handles = handles;
    this.#isFrozen = Object.isFrozen(handles);
    return true;
  }

  #storeWithChecks(rows: RowBuffer, values: ArrayLike<unknown>): Result {
    this.#closeLanes();
    const stored = storeRow(this.#columns, rows.rowCount, values);
    if (stored < values.length) {
      rows.dropUnfinishedRow();
      return checkValue(this.#fields[stored]!, values[stored]);
    }
    if (this.#isAllFloat64 && ++this.#rowsWithoutLanes >= ROWS_BEFORE_LANES) this.#openLanes(rows.rowCount + 1);
    return OK;
  }

  #openLanes(firstRow: number): void {
    this.#lanes = this.#columns.map(({ doubles, count }) => doubles.subarray(count));
    this.#laneLength = this.#lanes.reduce((shortest, { length }) => Math.min(shortest, length), 2 ** 30);
    this.#laneFirstRow = firstRow;
    this.#rowsWithoutLanes = 0;
  }

  #closeLanes(): void {
    if (this.#laneRows > 0) for (const column of this.#columns) column.addRun(this.#laneFirstRow, this.#laneRows);
    this.#lanes = NO_LANES;
    this.#laneRows = this.#laneLength = 0;
  }
}
