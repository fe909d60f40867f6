/** Reduces a range of samples to the few that draw the same line (the M4 method). */
import type { Range, Timestamp } from "@pj/base";
import { findExtreme, foundCode } from "../chunk/find-extreme.js";
import { MAX, MIN, type Side } from "../chunk/zone-map.js";
import { Extreme } from "../tree/extreme.js";
import { extremeOf, type SeriesNode } from "../tree/series-node.js";
import { BucketCuts } from "./bucket-cuts.js";
import { DecimatedPoints, type Decimation } from "./decimated-points.js";
import { createExtremes, findRangeExtreme } from "./range-extremes.js";
import type { SamplePosition } from "./sample-position.js";

/** The samples to decimate, as indexes within the tree, where the first `hidden` lie below the floor. */
export interface DecimationSpan {
  readonly hidden: number;
  readonly start: number;
  readonly end: number;
}

const extremes = createExtremes();

/** A bucket's min and max, by side. They pass in an array, as V8 boxes a double that is an argument. */
const values = new Float64Array(2);

/** Finds an extreme among some values of a position's segment, puts it in `values`, and gives its index there. */
function findWithin({ column }: SamplePosition, start: number, end: number, side: Side): number {
  const index = findExtreme(column, start, end, side);
  if (index >= 0) values[side] = foundCode(side) === 0 ? column.doubleAt(index) : column.doubleOf(foundCode(side));
  return index;
}

/** Adds the extremes of a bucket that lies in one segment, where the tree has nothing to add. */
function addWithin(points: DecimatedPoints, position: SamplePosition, start: number, end: number): void {
  const first = position.start;
  const min = findWithin(position, (start - first) | 0, (end - first) | 0, MIN);
  if (min < 0) return;
  const max = findWithin(position, (start - first) | 0, (end - first) | 0, MAX);
  points.add(position, first + Math.min(min, max), values, min <= max ? MIN : MAX);
  points.add(position, first + Math.max(min, max), values, min <= max ? MAX : MIN);
}

/** Adds one of `extremes`. One that has no time lies in the segment of one of the two positions. */
function addExtreme(points: DecimatedPoints, side: Side, left: SamplePosition, right: SamplePosition): void {
  const at = extremeOf(0, side);
  const index = extremes[at + Extreme.index]!;
  const timeLow = extremes[at + Extreme.timeLow]!;
  if (extremes[at + Extreme.key] === Infinity) return;
  values[side] = (1 - 2 * side) * extremes[at + Extreme.key]!;
  if (Number.isNaN(timeLow)) points.add(index < left.end ? left : right, index, values, side);
  else points.addKnown(index, values, side, extremes[at + Extreme.timeHigh]! | 0, timeLow | 0);
}

/** Keeps the first, min, max and last sample of each bucket, and a neighbour on each side of the range. */
export function decimate(
  root: SeriesNode,
  span: DecimationSpan,
  range: Range<Timestamp>,
  bucketCount: number,
): Decimation {
  const points = new DecimatedPoints(Math.min(4 * bucketCount, span.end - span.start) + 2, span.hidden);
  const cuts = new BucketCuts(root, range, bucketCount, span.end);
  const { positions, indexes } = cuts;
  if (span.start > span.hidden) points.add(positions[0]!.seekIndex(span.start - 1), span.start - 1);
  for (let start = span.start; start < span.end;) {
    for (let bucket = 0, count = cuts.cutFrom(start); bucket < count; bucket++) {
      const end = indexes[bucket + 1]!;
      if (end === start) continue;
      const left = positions[bucket]!.seekIndex(start);
      const right = positions[bucket + 1]!.seekIndex(end - 1);
      points.add(left, start);
      if (end <= left.end) addWithin(points, left, start, end);
      else {
        findRangeExtreme(extremes, MIN, root, left, start, right, end);
        findRangeExtreme(extremes, MAX, root, left, start, right, end);
        const minIsFirst = extremes[extremeOf(0, MIN) + Extreme.index]! <= extremes[extremeOf(0, MAX) + Extreme.index]!;
        addExtreme(points, minIsFirst ? MIN : MAX, left, right);
        addExtreme(points, minIsFirst ? MAX : MIN, left, right);
      }
      points.add(right, end - 1);
      start = end;
    }
  }
  if (span.end < root.count) points.add(positions[0]!.seekIndex(span.end), span.end);
  return points.result();
}
