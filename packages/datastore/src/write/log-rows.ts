/** Writes rows and small batches to a row log. */
import { checkValue, type Column, type Field, isValid, OK, type Result, type Timestamp, type Value } from "@pj/base";
import type { RowLog } from "../rows/row-log.js";

/** A value that `checkValue` has passed, as a column holds it. */
function asStored({ type }: Field, value: Value): number | bigint | string {
  if (typeof value === "boolean") return Number(value);
  if (typeof value !== "number" || type === "float64") return value;
  // Adding 0 turns −0 into 0.
  return type === "float32" ? Math.fround(value) : value + 0;
}

/** Adds a row, or nothing if a value is refused. */
export function logRow(
  log: RowLog,
  time: Timestamp,
  fields: readonly Field[],
  values: ArrayLike<Value | null>,
): Result {
  let hasNulls = false;
  for (let i = 0; i < fields.length; i++) {
    const checked = values[i] === null ? OK : checkValue(fields[i]!, values[i]);
    if (!checked.ok) return checked;
    hasNulls ||= values[i] === null;
  }
  log.addRow(time, hasNulls ? fields.filter((_, i) => values[i] !== null) : fields);
  for (let i = 0; i < fields.length; i++) if (values[i] !== null) log.addValue(asStored(fields[i]!, values[i]!));
  return OK;
}

/** Adds a batch that has been checked. */
export function logColumns(
  log: RowLog,
  times: BigInt64Array,
  fields: readonly Field[],
  columns: readonly Column[],
): void {
  for (let row = 0; row < times.length; row++) {
    const hasValue = ({ validity }: Column): boolean => isValid(validity, row);
    log.addRow(times[row]!, columns.every(hasValue) ? fields : fields.filter((_, i) => hasValue(columns[i]!)));
    for (const column of columns) if (hasValue(column)) log.addValue(column.values[row]!);
  }
}
