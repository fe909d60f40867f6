import { findExtreme } from "../chunk/find-extreme.js";
import type { Side } from "../chunk/leaves.js";
import { slotHolding } from "../tree/branch.js";
import { copyExtreme, Extreme, isLower, recordExtreme } from "../tree/extreme.js";
import { extremeOf, type SeriesNode } from "../tree/series-node.js";
import type { SampleFinger } from "./sample-finger.js";

const candidate = new Float64Array(Extreme.length);

/** Takes a record if it is lower than the best so far, or as low and earlier. */
function offer(best: Float64Array, side: Side, records: Float64Array, at: number, indexShift: number): void {
  const held = extremeOf(0, side);
  if (records[at + Extreme.key] === Infinity || isLower(best, held, records, at)) return;
  if (isLower(records, at, best, held) || records[at + Extreme.index]! + indexShift < best[held + Extreme.index]!) {
    copyExtreme(records, at, best, held, indexShift);
  }
}

/** Offers the extreme of the whole segments from sample `start` to `end`, which count from the node's first. */
function offerSegments(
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
    offerSegments(best, side, children[slotStart++]!, indexShift + before, start - before, childEnd - before);
  }
  if (slotStart < slotEnd && starts[slotEnd]! > end) {
    const before = starts[--slotEnd]!;
    offerSegments(best, side, children[slotEnd]!, indexShift + before, 0, end - before);
  }
  if (slotStart < slotEnd) offer(best, side, node.extremes, node.lowest(slotStart, slotEnd, side), indexShift);
}

/** Offers the extreme of some children of a finger's node, if there are any. */
function offerSiblings(best: Float64Array, side: Side, finger: SampleFinger, slotStart: number, slotEnd: number): void {
  const { node } = finger;
  if (slotStart < slotEnd) offer(best, side, node.extremes, node.lowest(slotStart, slotEnd, side), finger.nodeStart);
}

/** Offers the extreme of the segments that lie wholly between two fingers. */
function offerBetween(best: Float64Array, side: Side, root: SeriesNode, left: SampleFinger, right: SampleFinger): void {
  if (left.node === right.node) return offerSiblings(best, side, left, left.slot + 1, right.slot);
  offerSiblings(best, side, left, left.slot + 1, left.node.starts.length - 1);
  offerSiblings(best, side, right, 0, right.slot);
  const start = left.nodeStart + left.node.count;
  if (start < right.nodeStart) offerSegments(best, side, root, 0, start, right.nodeStart);
}

/** Offers an extreme of a part of one segment. Most parts are settled by their whole segment's, and never read. */
function offerPart(best: Float64Array, side: Side, finger: SampleFinger, start: number, end: number): void {
  const { extremes } = finger.node;
  const whole = extremeOf(finger.slot, side);
  if (isLower(best, extremeOf(0, side), extremes, whole)) return;
  const wholeIndex = extremes[whole + Extreme.index]! + finger.nodeStart;
  if (wholeIndex >= start && wholeIndex < end) return offer(best, side, extremes, whole, finger.nodeStart);
  const index = findExtreme(finger.column, start - finger.start, end - finger.start, side);
  if (index < 0) return;
  recordExtreme(candidate, 0, side, finger.segment!, finger.column, index);
  offer(best, side, candidate, 0, finger.start);
}

/** Room for the records of a min and a max, at `extremeOf(0, side)`. */
export function createExtremes(): Float64Array {
  return new Float64Array(2 * Extreme.length);
}

/**
 * Finds the first finite min or max of the samples from `start` to `end`, in logarithmic time. The fingers must be on the
 * segments of the first and the last of them.
 */
export function findRangeExtreme(
  best: Float64Array,
  side: Side,
  root: SeriesNode,
  left: SampleFinger,
  start: number,
  right: SampleFinger,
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
  offerBetween(best, side, root, left, right);
  offerPart(best, side, left, start, end < left.end ? end : left.end);
  if (end > left.end) offerPart(best, side, right, right.start, end);
}
