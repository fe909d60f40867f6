// Builds columns in which some rows are null.
import { type BitView, type ColumnValues, createBits } from "@pj/base";

/** The validity of a column, which is `undefined` if no row is null. */
export function validityWhere(rowCount: number, isValid: (row: number) => boolean): BitView | undefined {
  let row = 0;
  while (row < rowCount && isValid(row)) row++;
  if (row === rowCount) return undefined;
  const bits = createBits(rowCount);
  const { bytes } = bits;
  bytes.fill(0xff, 0, row >> 3)[row >> 3] = (1 << (row & 7)) - 1;
  while (++row < rowCount) if (isValid(row)) bytes[row >> 3]! |= 1 << (row & 7);
  return bits;
}

/** A column of strings that is null where `textOf` gives none. */
export function textColumn(rowCount: number, textOf: (row: number) => string | undefined): ColumnValues {
  const values: string[] = [];
  const validity = validityWhere(rowCount, (row) => {
    const text = textOf(row);
    values.push(text ?? "");
    return text !== undefined;
  });
  return { values, validity };
}
