/** Spares a row the look-up of its fields when they are those of the row before. */
import { checkValue, type Field, type FieldHandle, OK, type Result } from "@pj/base";
import type { FieldTable } from "../catalog/field-table.js";
import type { ColumnBuffer } from "../rows/column-buffer.js";
import type { RowBuffer } from "../rows/row-buffer.js";
import { storeRow } from "./store-row.js";

/** The fields of a stage's last row, checked and tied to their columns, as the next row nearly always has the same. */
export class BoundFields {
  columns: ColumnBuffer[] = [];
  #fields: readonly Field[] = [];
  /** The array that the caller last passed, and whether it can never change. */
  #handles: readonly FieldHandle[] | undefined = undefined;
  #isFrozen = false;

  /** The caller's array, if it can never change. */
  get frozenHandles(): readonly FieldHandle[] | undefined {
    return this.#isFrozen ? this.#handles : undefined;
  }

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
    const fields = table.resolveAll(handles);
    if (!fields.ok) return fields;
    this.#fields = fields.value;
    for (const { id, type } of fields.value) this.columns.push(rows.column(id, type));
    return OK;
  }

  /** Stores the values of the row that the caller adds next, or none of them. */
  store(rows: RowBuffer, values: ArrayLike<unknown>): Result {
    const stored = storeRow(this.columns, rows.rowCount, values);
    if (stored === values.length) return OK;
    rows.dropUnfinishedRow();
    return checkValue(this.#fields[stored]!, values[stored]);
  }

  /** Lets go of the columns, which their buffer is about to drop. */
  release(): void {
    this.#fields = [];
    this.columns = [];
    this.#handles = undefined;
  }

  #matchesAnother(handles: readonly FieldHandle[]): boolean {
    if (handles.length !== this.#fields.length || this.#fields.some((field, i) => field !== handles[i])) return false;
    this.#handles = handles;
    this.#isFrozen = Object.isFrozen(handles);
    return true;
  }
}
