/** The record of a min or a max that tree nodes store and queries pass around. */
import type { Side } from "../chunk/zone-map.js";
import type { SealedColumn } from "../chunk/sealed-column.js";

/**
 * The places within a record of a min or a max. Records lie side by side in a Float64Array. A max is held negated, so
 * that the lowest record always wins, and a key of Infinity means that there is none.
 */
export const Extreme = {
  /** The nearest double of the value. */
  key: 0,
  /** What a 64-bit integer has over its key, which settles ties exactly. */
  remainder: 1,
  /** The sample's index. */
  index: 2,
  /** The words of its time. The low one is NaN if the time has not been read, which is so outside the tree. */
  timeLow: 3,
  timeHigh: 4,
  /** In a node, over the children up to this one: a bit for each whose record no later one of them is below. */
  suffixMinima: 5,
  length: 6,
} as const;

/** Whether the record at `a` is strictly lower than the one at `b`. */
export function isLower(records: Float64Array, a: number, others: Float64Array, b: number): boolean {
  const key = records[a + Extreme.key]!;
  const other = others[b + Extreme.key]!;
  return (
    key < other ||
    (key === other && key !== Infinity && records[a + Extreme.remainder]! < others[b + Extreme.remainder]!)
  );
}

/** Copies a record, whose index then counts from `indexShift` samples earlier. */
export function copyExtreme(from: Float64Array, start: number, to: Float64Array, at: number, indexShift: number): void {
  to[at + Extreme.key] = from[start + Extreme.key]!;
  to[at + Extreme.remainder] = from[start + Extreme.remainder]!;
  to[at + Extreme.index] = from[start + Extreme.index]! + indexShift;
  to[at + Extreme.timeLow] = from[start + Extreme.timeLow]!;
  to[at + Extreme.timeHigh] = from[start + Extreme.timeHigh]!;
}

/** Makes a record of a column's value, with no time yet. A zero that came from a zone map may have lost its sign. */
export function recordExtreme(
  records: Float64Array,
  at: number,
  side: Side,
  column: SealedColumn,
  index: number,
  code: number,
): void {
  const exactCode = code === 0 ? column.codeAt(index) : code;
  records[at + Extreme.key] = (1 - 2 * side) * column.doubleOf(exactCode);
  records[at + Extreme.remainder] = (1 - 2 * side) * column.remainderOf(exactCode);
  records[at + Extreme.index] = index;
  records[at + Extreme.timeLow] = NaN;
}
