import { findExtreme } from "../chunk/find-extreme.js";
import { MAX, MIN, type Side } from "../chunk/leaves.js";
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

function offerChildren(
  best: Float64Array,
  node: SeriesNode,
  indexShift: number,
  slotStart: number,
  slotEnd: number,
): void {
  offer(best, MIN, node.extremes, node.lowest(slotStart, slotEnd, MIN), indexShift);
  offer(best, MAX, node.extremes, node.lowest(slotStart, slotEnd, MAX), indexShift);
}

/** Offers the extremes of the whole segments from sample `start` to `end`, which count from the node's first. */
function offerSegments(best: Float64Array, node: SeriesNode, indexShift: number, start: number, end: number): void {
  const { starts, children } = node;
  let slotStart = slotHolding(starts, start);
  let slotEnd = slotStart + 1;
  while (starts[slotEnd]! < end) slotEnd++;
  if (starts[slotStart]! < start) {
    const before = starts[slotStart]!;
    const childEnd = Math.min(end, starts[slotStart + 1]!);
    offerSegments(best, children[slotStart++]!, indexShift + before, start - before, childEnd - before);
  }
  if (slotStart < slotEnd && starts[slotEnd]! > end) {
    const before = starts[--slotEnd]!;
    offerSegments(best, children[slotEnd]!, indexShift + before, 0, end - before);
  }
  if (slotStart < slotEnd) offerChildren(best, node, indexShift, slotStart, slotEnd);
}

/** Offers an extreme of a part of one segment. Most parts are settled by their whole segment's, and never read. */
function offerPart(best: Float64Array, side: Side, finger: SampleFinger, start: number, end: number): void {
  if (start >= end) return;
  const { extremes, starts } = finger.node;
  const whole = extremeOf(finger.slot, side);
  if (isLower(best, extremeOf(0, side), extremes, whole)) return;
  const indexShift = finger.start - starts[finger.slot]!;
  const wholeIndex = extremes[whole + Extreme.index]! + indexShift;
  if (wholeIndex >= start && wholeIndex < end) return offer(best, side, extremes, whole, indexShift);
  const index = findExtreme(finger.column!, start - finger.start, end - finger.start, side);
  if (index < 0) return;
  recordExtreme(candidate, 0, side, finger.segment!, finger.column!, index);
  offer(best, side, candidate, 0, finger.start);
}

/** Room for the records of a min and a max, at `extremeOf(0, side)`. */
export function createExtremes(): Float64Array {
  return new Float64Array(2 * Extreme.length);
}

/**
 * Finds the first finite min and max of the samples from `start` to `end`, in logarithmic time. The fingers must be on
 * segments that reach to those two indexes.
 */
export function findExtremes(
  best: Float64Array,
  root: SeriesNode,
  left: SampleFinger,
  start: number,
  right: SampleFinger,
  end: number,
): void {
  best[extremeOf(0, MIN) + Extreme.key] = best[extremeOf(0, MAX) + Extreme.key] = Infinity;
  if (left.end < right.start) {
    const { node } = left;
    if (node === right.node) offerChildren(best, node, left.start - node.starts[left.slot]!, left.slot + 1, right.slot);
    else offerSegments(best, root, 0, left.end, right.start);
  }
  offerPart(best, MIN, left, start, Math.min(end, left.end));
  offerPart(best, MAX, left, start, Math.min(end, left.end));
  if (end <= left.end) return;
  offerPart(best, MIN, right, right.start, end);
  offerPart(best, MAX, right, right.start, end);
}
