/**
 * Finds the min or max of a range of samples: from the tree for whole segments, and from the values only at its ends.
 */
import { findExtreme, foundCode } from "../chunk/find-extreme.js";
import type { Side } from "../chunk/zone-map.js";
import { slotHolding } from "../tree/branch.js";
import { copyExtreme, Extreme, isLower, recordExtreme } from "../tree/extreme.js";
import { extremeOf, type SeriesNode } from "../tree/series-node.js";
import type { SamplePosition } from "./sample-position.js";

const candidate = new Float64Array(Extreme.length);

/** Takes a record if it is lower than the best so far, or as low and earlier. */
function keepIfLower(best: Float64Array, side: Side, records: Float64Array, at: number, indexShift: number): void {
  const held = extremeOf(0, side);
  if (records[at + Extreme.key] === Infinity || isLower(best, held, records, at)) return;
  if (isLower(records, at, best, held) || records[at + Extreme.index]! + indexShift < best[held + Extreme.index]!) {
    copyExtreme(records, at, best, held, indexShift);
  }
}

/** Searches the whole segments from sample `start` to `end`, which count from the node's first. */
function searchSegments(
  best: Float64Array,
  side: Side,
  node: SeriesNode,
  indexShift: number,
  start: number,
  end: number,
): void {
  const { starts, children } = node;
  let slotStart = slotHolding(starts, start);
  let slotEnd = slotHolding(starts, end - 1) + 1;
  if (starts[slotStart]! < start) {
    const before = starts[slotStart]!;
    const childEnd = Math.min(end, starts[slotStart + 1]!);
    searchSegments(best, side, children[slotStart++]!, indexShift + before, start - before, childEnd - before);
  }
  if (slotStart < slotEnd && starts[slotEnd]! > end) {
    const before = starts[--slotEnd]!;
    searchSegments(best, side, children[slotEnd]!, indexShift + before, 0, end - before);
  }
  if (slotStart < slotEnd) keepIfLower(best, side, node.extremes, node.lowest(slotStart, slotEnd, side), indexShift);
}

/** Searches some children of a position's node, if there are any. */
function searchSiblings(
  best: Float64Array,
  side: Side,
  position: SamplePosition,
  slotStart: number,
  slotEnd: number,
): void {
  const { node } = position;
  if (slotStart < slotEnd)
    keepIfLower(best, side, node.extremes, node.lowest(slotStart, slotEnd, side), position.nodeStart);
}

/** Searches the segments that lie wholly between two positions. */
function searchBetween(
  best: Float64Array,
  side: Side,
  root: SeriesNode,
  left: SamplePosition,
  right: SamplePosition,
): void {
  if (left.node === right.node) return searchSiblings(best, side, left, left.slot + 1, right.slot);
  searchSiblings(best, side, left, left.slot + 1, left.node.starts.length - 1);
  searchSiblings(best, side, right, 0, right.slot);
  const start = left.nodeStart + left.node.count;
  if (start < right.nodeStart) searchSegments(best, side, root, 0, start, right.nodeStart);
}

/** Searches a part of one segment. Most parts are settled by their whole segment's, and never read. */
function searchPart(best: Float64Array, side: Side, position: SamplePosition, start: number, end: number): void {
  const { extremes } = position.node;
  const whole = extremeOf(position.slot, side);
  if (isLower(best, extremeOf(0, side), extremes, whole)) return;
  const wholeIndex = extremes[whole + Extreme.index]! + position.nodeStart;
  if (wholeIndex >= start && wholeIndex < end) return keepIfLower(best, side, extremes, whole, position.nodeStart);
  const index = findExtreme(position.column, start - position.start, end - position.start, side);
  if (index < 0) return;
  recordExtreme(candidate, 0, side, position.column, index, foundCode(side));
  keepIfLower(best, side, candidate, 0, position.start);
}

/** Room for the records of a min and a max, at `extremeOf(0, side)`. */
export function createExtremes(): Float64Array {
  return new Float64Array(2 * Extreme.length);
}

/**
 * Finds the first finite min or max of the samples from `start` to `end`, in logarithmic time. The positions must be on
 * the segments of the first and the last of them.
 */
export function findRangeExtreme(
  best: Float64Array,
  side: Side,
  root: SeriesNode,
  left: SamplePosition,
  start: number,
  right: SamplePosition,
  end: number,
): void {
  const { node, nodeStart } = left;
  if (node === right.node) {
    // Mostly the extreme of all the segments that the samples touch is among the samples.
    const at = node.lowest(left.slot, right.slot + 1, side);
    const index = node.extremes[at + Extreme.index]! + nodeStart;
    if (index >= start && index < end) return copyExtreme(node.extremes, at, best, extremeOf(0, side), nodeStart);
  }
  best[extremeOf(0, side) + Extreme.key] = Infinity;
  searchBetween(best, side, root, left, right);
  searchPart(best, side, left, start, end < left.end ? end : left.end);
  if (end > left.end) searchPart(best, side, right, right.start, end);
}
