import { type Column, createBits, getBit, setBit, type ValueArray } from "@pj/base";
import type { RowTimes } from "../time/table-clock.js";

/** A batch of columns without the rows that have no time. Nothing is copied if all have one. */
export function keepTimedRows(
  { times, validity: timed }: RowTimes,
  columns: readonly Column[],
): { times: BigInt64Array; columns: readonly Column[] } {
  if (!timed) return { times, columns };
  const isTimed = (row: number): boolean => getBit(timed, row);
  const keep = <T extends ValueArray>(values: T): T => (values as unknown[]).filter((_, row) => isTimed(row)) as T;
  const rows = Array.from(times.keys()).filter(isTimed);
  const kept = columns.map(({ field, values, validity }): Column => {
    if (!validity) return { field, values: keep(values) };
    const bits = createBits(rows.length);
    for (const [i, row] of rows.entries()) if (getBit(validity, row)) setBit(bits, i);
    return { field, values: keep(values), validity: bits };
  });
  return { times: keep(times), columns: kept };
}
