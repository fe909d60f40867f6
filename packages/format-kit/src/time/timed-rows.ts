import {
  type Column,
  createBits,
  type DatasetWriteView,
  getBit,
  OK,
  type Result,
  setBit,
  type TopicId,
  type ValueArray,
} from "@pj/base";
import type { RowTimes } from "./table-clock.js";

function keepValues<T extends ValueArray>(values: T, keeps: (row: number) => boolean): T {
  return (values as unknown[]).filter((_, row) => keeps(row)) as T;
}

/** Appends a batch of columns, without the rows that have no time. */
export function appendTimedRows(
  view: Pick<DatasetWriteView, "appendColumns">,
  topic: TopicId,
  { times, validity: timed }: RowTimes,
  columns: readonly Column[],
): Result {
  if (!timed) return times.length === 0 ? OK : view.appendColumns(topic, times, columns);
  const keeps = (row: number): boolean => getBit(timed, row);
  const rows = Array.from(times.keys()).filter(keeps);
  if (rows.length === 0) return OK;
  const kept = columns.map(({ field, values, validity }): Column => {
    if (!validity) return { field, values: keepValues(values, keeps) };
    const bits = createBits(rows.length);
    rows.forEach((row, i) => getBit(validity, row) && setBit(bits, i));
    return { field, values: keepValues(values, keeps), validity: bits };
  });
  return view.appendColumns(topic, keepValues(times, keeps), kept);
}
