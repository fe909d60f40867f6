/** Decodes a sealed column into the kind of array that callers get for its type. */
import { createValueArray, type PrimitiveType, type ValueArray, wordsOf } from "@pj/base";
import type { SealedColumn } from "../chunk/sealed-column.js";
import { workArrays } from "../chunk/work-arrays.js";

/** Writes a column's values exactly, to the kind of array that holds its type. */
export function readValues(column: SealedColumn, start: number, end: number, out: ValueArray, outStart: number): void {
  if (Array.isArray(out)) column.readTexts(start, end, out, outStart);
  else if (out instanceof BigInt64Array || out instanceof BigUint64Array)
    column.readWords(start, end, wordsOf(out), outStart);
  else if (out instanceof Float64Array) column.readCodes(start, end, out, outStart);
  else {
    const { doubles } = workArrays();
    column.readCodes(start, end, doubles, 0);
    out.set(doubles.subarray(0, end - start), outStart);
  }
}

/** Moves the values at the front of `values` out to their rising `rows`, and puts `blank` in between. */
export function spreadOverRows<T>(values: { [row: number]: T; length: number }, rows: Int32Array, blank: T): void {
  for (let row = values.length - 1, index = rows.length - 1; row >= 0; row--) {
    values[row] = index >= 0 && rows[index] === row ? values[index--]! : blank;
  }
}

/** What an array of a type holds where there is a null. */
export function blankOf(type: PrimitiveType): unknown {
  return createValueArray(type, 1)[0];
}
