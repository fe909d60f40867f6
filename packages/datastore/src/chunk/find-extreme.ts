import { LEAF_BITS, LEAF_VALUES } from "../kernels/kernels.js";
import { gradeOf, NO_GRADE, readGrade, type Side } from "./leaves.js";
import type { SealedColumn } from "./sealed-column.js";

const codes = new Float64Array(2 * LEAF_VALUES);

/** The best signed code so far. It is in an array, as a double in a variable of the module would be boxed. */
const best = new Float64Array(1);

/** Takes a value if it is finite, and lower than the best so far or as low and earlier. */
function scanValues(column: SealedColumn, start: number, end: number, sign: number, found: number): number {
  let lowest = Infinity;
  let place = 0;
  const { view, rawCodes } = column;
  if (rawCodes >= 0) {
    for (let i = start; i < end; i = (i + 1) | 0) {
      const code = sign * view.getFloat64((rawCodes + (i << 3)) | 0, true);
      if (code < lowest && code > -Infinity) {
        lowest = code;
        place = i;
      }
    }
  } else {
    column.readCodes(start, end, codes, 0);
    for (let i = start; i < end; i++) {
      const code = sign * codes[i - start]!;
      if (code < lowest && code > -Infinity) {
        lowest = code;
        place = i;
      }
    }
  }
  if (lowest > best[0]! || (lowest === best[0]! && place > found)) return found;
  best[0] = lowest;
  return place;
}

function scanRuns(column: SealedColumn, start: number, end: number, sign: number): number {
  let found = -1;
  for (let i = start; i < end; i = column.runEnd(i)) found = scanValues(column, i, i + 1, sign, found);
  return found;
}

function scanLeaves(column: SealedColumn, leaves: number, start: number, end: number, side: Side): number {
  const { view } = column;
  const firstLeaf = start >> LEAF_BITS;
  const lastLeaf = (end - 1) >> LEAF_BITS;
  // The two outer leaves may owe their grades to values outside the range, so only the inner ones set the bar.
  let bar = NO_GRADE - 1;
  let firstAtBar = 0;
  let lastAtBar = -1;
  for (let leaf = firstLeaf + 1; leaf < lastLeaf; leaf = (leaf + 1) | 0) {
    const grade = readGrade(view, leaves, leaf, side);
    if (grade > bar) continue;
    if (grade < bar) firstAtBar = leaf;
    lastAtBar = leaf;
    bar = grade;
  }
  const sign = 1 - 2 * side;
  let found = -1;
  if (readGrade(view, leaves, firstLeaf, side) <= bar) {
    found = scanValues(column, start, Math.min(end, (firstLeaf + 1) * LEAF_VALUES), sign, found);
  }
  if (lastLeaf > firstLeaf && readGrade(view, leaves, lastLeaf, side) <= bar) {
    found = scanValues(column, lastLeaf * LEAF_VALUES, end, sign, found);
  }
  // On a slope the extreme is at an end, and then no inner leaf need be read.
  if (found >= 0 && gradeOf(view, leaves, best[0]!, side) < bar) return found;
  for (let leaf = firstAtBar; leaf <= lastAtBar; leaf++) {
    if (readGrade(view, leaves, leaf, side) > bar) continue;
    found = scanValues(column, leaf * LEAF_VALUES, (leaf + 1) * LEAF_VALUES, sign, found);
  }
  return found;
}

/** The first index of the finite min or max among the values from `start` to `end`, or -1 if none is finite. */
export function findExtreme(column: SealedColumn, start: number, end: number, side: Side): number {
  if (column.extremeIndex(side) < 0) return -1;
  best[0] = Infinity;
  const { leaves } = column;
  if (leaves >= 0) return scanLeaves(column, leaves, start, end, side);
  const sign = 1 - 2 * side;
  return column.encoding.runEnd ? scanRuns(column, start, end, sign) : scanValues(column, start, end, sign, -1);
}
