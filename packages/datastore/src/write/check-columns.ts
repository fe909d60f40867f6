/** The checks of a bulk write. */
import { type Column, fail, type Field, type Result } from "@pj/base";
import { checkColumn } from "@pj/base/internal/host-rules";
import type { FieldTable } from "../catalog/field-table.js";

/** Checks a whole batch, so that storing it cannot fail half way. Gives the field of each column. */
export function checkColumns(
  table: FieldTable,
  times: BigInt64Array,
  columns: readonly Column[],
): Result<readonly Field[]> {
  if (!(times instanceof BigInt64Array)) return fail("bad-time", "times must be a BigInt64Array of nanoseconds");
  const fields = table.resolveAll(columns.map(({ field }) => field));
  for (let i = 0; fields.ok && i < columns.length; i++) {
    const checked = checkColumn(fields.value[i]!, columns[i]!, times.length);
    if (!checked.ok) return checked;
  }
  return fields;
}
