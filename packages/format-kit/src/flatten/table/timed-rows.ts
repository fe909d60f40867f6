// Picks the rows of a batch by their times.
import { type Column, type ColumnValues, type Field, isValid } from "@pj/base";
import type { RowTimes } from "../../time/table-clock.js";
import { gather, type Picks } from "./gather.js";

/** The values of one field in a batch. */
export type FieldColumn = ColumnValues & { readonly field: Field };

/** Rows that are ready to be appended. */
export interface TimedRows {
  readonly times: BigInt64Array;
  readonly columns: Column[];
}

function timedRowsOf({ times, validity }: RowTimes): Picks {
  return Int32Array.from(times.keys()).filter((row) => isValid(validity, row));
}

/** Some rows of a batch, in order. Nothing is copied if they are all of it. */
export function pickRows(times: BigInt64Array, columns: FieldColumn[], picks: Picks): TimedRows {
  if (picks.length === times.length) return { times, columns };
  return {
    times: BigInt64Array.from(picks, (row) => times[row]!),
    columns: columns.map((column) => ({ field: column.field, ...gather(column.field.type, column, picks) })),
  };
}

/** A batch without the rows that have no time. */
export function keepTimedRows(rowTimes: RowTimes, columns: FieldColumn[]): TimedRows {
  const { times, validity } = rowTimes;
  return validity ? pickRows(times, columns, timedRowsOf(rowTimes)) : { times, columns };
}

/** The rows that have a time, cut wherever it falls. */
export function* risingStretches(rowTimes: RowTimes): Generator<Picks> {
  const [{ times }, rows] = [rowTimes, timedRowsOf(rowTimes)];
  for (let start = 0, end = 1; end <= rows.length; end++) {
    if (end < rows.length && times[rows[end]!]! >= times[rows[end - 1]!]!) continue;
    yield rows.subarray(start, end);
    start = end;
  }
}
