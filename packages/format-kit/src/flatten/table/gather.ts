// Copies, slices and joins arrays of values, whatever their type.
import {
  type BitView,
  type ColumnValues,
  createBits,
  createValueArray,
  getBit,
  isValid,
  type PrimitiveType,
  setBit,
  type ValueArray,
} from "@pj/base";

/** For each row, the entry of a column that it shows, or -1 for null. */
export type Picks = Int32Array;

/** Picks that leave out the entries which are null. */
export function pickValid(picks: Picks, validity: BitView | undefined): Picks {
  return validity ? picks.map((entry) => (entry >= 0 && getBit(validity, entry) ? entry : -1)) : picks;
}

/** Copies the entries of a column at some indexes. One of -1 gives a null. */
export function gather(type: PrimitiveType, from: ColumnValues, picks: Int32Array): ColumnValues {
  const values = createValueArray(type, picks.length);
  const validity = createBits(picks.length);
  const entryCount = from.values.length;
  let validCount = 0;
  for (let row = 0; row < picks.length; row++) {
    const entry = picks[row]!;
    if (entry < 0 || entry >= entryCount || !isValid(from.validity, entry)) continue;
    setBit(validity, row);
    validCount++;
  }
  if (validCount > 0) copyPicked(from.values, picks, values);
  return validCount === picks.length ? { values } : { values, validity };
}

/** Copies `from[picks[i]]` to `to[i]`, wherever that entry exists. */
export function copyPicked(from: ValueArray, picks: Int32Array, to: ValueArray): void {
  if (Array.isArray(from) || Array.isArray(to) || from.BYTES_PER_ELEMENT < 4) {
    for (let row = 0; row < picks.length; row++)
      if (picks[row]! >= 0 && picks[row]! < from.length) to[row] = from[picks[row]!]!;
    return;
  }
  // As 32-bit words, so that six types share one monomorphic loop and no bigint is made.
  const width = from.BYTES_PER_ELEMENT / 4;
  const fromWords = new Int32Array(from.buffer, from.byteOffset, from.length * width);
  const toWords = new Int32Array(to.buffer, to.byteOffset, to.length * width);
  for (let row = 0; row < picks.length; row++) {
    const word = picks[row]! * width;
    if (word < 0 || word >= fromWords.length) continue;
    toWords[row * width] = fromWords[word]!;
    if (width === 2) toWords[row * 2 + 1] = fromWords[word + 1]!;
  }
}

/** Joins arrays of one type. */
export function joinValues(type: PrimitiveType, parts: readonly ValueArray[]): ValueArray {
  if (parts.length === 1) return parts[0]!;
  if (type === "string") return (parts as string[][]).flat();
  const joined = createValueArray(
    type,
    parts.reduce((sum, part) => sum + part.length, 0),
  );
  let length = 0;
  for (const part of parts) {
    joined.set(part as never, length);
    length += part.length;
  }
  return joined;
}

/** A range of an array. A typed array is not copied. */
export function sliceValues(values: ValueArray, start: number, end: number): ValueArray {
  return Array.isArray(values) ? values.slice(start, end) : values.subarray(start, end);
}
