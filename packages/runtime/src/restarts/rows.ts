// What the splitter needs of rows, whether a table, a parser or a decoding worker wrote them.

import { type ColumnValues, isValid, type Timestamp, type Value } from "@pj/base";

/** Some rows of one topic, in the order that they were logged; or no rows, for an object that has a place among them. */
export interface Rows {
  readonly topic: string;
  readonly times: BigInt64Array | readonly Timestamp[];
  /** Roughly what one row costs to hold, in values. */
  readonly cellsPerRow: number;
  /** When a row arrived, in nanoseconds. It is NaN in a file. */
  arrivalAt(row: number): number;
  /** The fields that have a value in a row, by path. */
  valuesAt(row: number): [string, Value][];
  /** Copies whatever was only borrowed. */
  keep?(): void;
}

/** `Rows.valuesAt` for columns. */
export function valuesOfColumns(
  columns: readonly (ColumnValues & { readonly path: string })[],
  row: number,
): [string, Value][] {
  const filled = columns.filter(({ validity }) => isValid(validity, row));
  return filled.map(({ path, values }) => [path, values[row]!]);
}

/** Some rows of a column. */
export function sliceColumn<C extends ColumnValues>(column: C, rowStart: number, rowEnd: number): C {
  const { values, validity } = column;
  return {
    ...column,
    values: Array.isArray(values) ? values.slice(rowStart, rowEnd) : values.subarray(rowStart, rowEnd),
    validity: validity && { bytes: validity.bytes, bitOffset: validity.bitOffset + rowStart },
  };
}

/** Some times, moved later by the turns that their counter has made. */
export function sliceTimes(times: BigInt64Array, rowStart: number, rowEnd: number, shiftNs: bigint): BigInt64Array {
  const some = times.subarray(rowStart, rowEnd);
  return shiftNs === 0n ? some : some.map((time) => time + shiftNs);
}
