import type { Side } from "../chunk/leaves.js";
import type { SealedColumn } from "../chunk/sealed-column.js";
import type { Segment } from "../chunk/segment.js";
import { cellWords } from "../rows/words.js";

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
  timeLow: 3,
  timeHigh: 4,
  /** In a node, for the children up to this one: a bit for each whose record no later one of them beats. */
  unbeaten: 5,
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

/** Makes a record of a column's value. */
export function recordExtreme(
  records: Float64Array,
  at: number,
  side: Side,
  segment: Segment,
  column: SealedColumn,
  index: number,
): void {
  const double = column.doubleAt(index);
  records[at + Extreme.key] = (1 - 2 * side) * double;
  records[at + Extreme.remainder] = (1 - 2 * side) * column.remainderAt(index, double);
  records[at + Extreme.index] = index;
  segment.readTime(column.rowOf(index), cellWords, 0);
  records[at + Extreme.timeLow] = cellWords[0]!;
  records[at + Extreme.timeHigh] = cellWords[1]!;
}
