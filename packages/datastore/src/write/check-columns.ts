import { type Column, fail, type Field, OK, type Result } from "@pj/base";
import { checkColumn, repeatedField } from "@pj/base/internal/host-rules";
import type { FieldTable } from "../catalog/field-table.js";

/** Checks a whole batch, so that storing it cannot fail half way. */
export function checkColumns(fields: FieldTable, times: BigInt64Array, columns: readonly Column[]): Result {
  if (!(times instanceof BigInt64Array)) return fail("bad-time", "times must be a BigInt64Array of nanoseconds");
  const seen = new Set<Field>();
  for (const column of columns) {
    const field = fields.resolve(column.field);
    if (!field) return fields.explain(column.field);
    if (seen.has(field)) return repeatedField(field);
    seen.add(field);
    const checked = checkColumn(field, column, times.length);
    if (!checked.ok) return checked;
  }
  return OK;
}
