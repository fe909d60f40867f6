/** Finds the min or max of part of a sealed column, reading as few values as its zone map or its runs allow. */
import { GROUP_BITS, ZONE_BITS, ZONE_VALUES } from "../kernels/kernels.js";
import { gapOf, gapsOffset, groupIndex, groupKey, NO_GAP, type Side } from "./zone-map.js";
import type { SealedColumn } from "./sealed-column.js";

const codes = new Float64Array(2 * ZONE_VALUES);

/** The lowest key so far. It is in an array, as a double in a variable of the module would be boxed. */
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

/** Searches values of one group, by reading only the zones whose gap is the smallest and could beat the best so far. */
function scanZones(
  column: SealedColumn,
  zoneMap: number,
  start: number,
  end: number,
  side: Side,
  found: number,
): number {
  const { view } = column;
  const group = start >> GROUP_BITS;
  const gaps = zoneMap + gapsOffset(column.count) + side;
  const firstZone = start >> ZONE_BITS;
  const lastZone = (end - 1) >> ZONE_BITS;
  let smallest = found < 0 ? NO_GAP - 1 : Math.min(NO_GAP - 1, gapOf(view, zoneMap, group, best[0]!, side)) | 0;
  // The two outer zones may owe their gaps to values outside the range, so only the inner ones count here.
  let firstSmallest = -1;
  let lastSmallest = -2;
  for (let zone = firstZone + 1; zone < lastZone; zone = (zone + 1) | 0) {
    const gap = view.getUint8((gaps + (zone << 1)) | 0);
    if (gap > smallest) continue;
    if (gap < smallest || firstSmallest < 0) firstSmallest = zone;
    lastSmallest = zone;
    smallest = gap;
  }
  const sign = 1 - 2 * side;
  if (view.getUint8(gaps + 2 * firstZone) <= smallest) {
    found = scanValues(column, start, Math.min(end, (firstZone + 1) * ZONE_VALUES), sign, found);
  }
  if (lastZone > firstZone && view.getUint8(gaps + 2 * lastZone) <= smallest) {
    found = scanValues(column, lastZone * ZONE_VALUES, end, sign, found);
  }
  // On a slope the extreme is at an end, and then no inner zone need be read.
  if (firstSmallest < 0 || (found >= 0 && gapOf(view, zoneMap, group, best[0]!, side) < smallest)) return found;
  for (let zone = firstSmallest; zone <= lastSmallest; zone++) {
    if (view.getUint8(gaps + 2 * zone) > smallest) continue;
    found = scanValues(column, zone * ZONE_VALUES, (zone + 1) * ZONE_VALUES, sign, found);
  }
  return found;
}

/** A group whose extreme lies in the range is settled by its record. Only the two outer ones can need more. */
function scanGroups(column: SealedColumn, zoneMap: number, start: number, end: number, side: Side): number {
  const { view } = column;
  const first = start >> GROUP_BITS;
  const last = (end - 1) >> GROUP_BITS;
  let found = -1;
  let lowest = Infinity;
  for (let group = first; group <= last; group++) {
    const key = groupKey(view, zoneMap, group, side);
    if (key >= lowest) continue;
    const index = groupIndex(view, zoneMap, group, side);
    if (index < start || index >= end) continue;
    lowest = key;
    found = index;
  }
  best[0] = lowest;
  const firstKey = groupKey(view, zoneMap, first, side);
  // Of equal keys the earliest wins, so the first group can win with a tie, and the last cannot.
  if (found >> GROUP_BITS !== first && firstKey <= lowest && firstKey < Infinity) {
    found = scanZones(column, zoneMap, start, Math.min(end, (first + 1) << GROUP_BITS), side, found);
  }
  if (last > first && groupKey(view, zoneMap, last, side) < best[0]) {
    found = scanZones(column, zoneMap, last << GROUP_BITS, end, side, found);
  }
  return found;
}

/** The first index of the finite min or max among the values from `start` to `end`, or -1 if none is finite. */
export function findExtreme(column: SealedColumn, start: number, end: number, side: Side): number {
  if (column.extremeIndex(side) < 0) return -1;
  best[0] = Infinity;
  const { zoneMap } = column;
  if (zoneMap >= 0) return scanGroups(column, zoneMap, start, end, side);
  const sign = 1 - 2 * side;
  return column.encoding.runEnd ? scanRuns(column, start, end, sign) : scanValues(column, start, end, sign, -1);
}

/** The code of what `findExtreme` has just found, which spares a cache miss. A zero may have lost its sign. */
export function foundCode(side: Side): number {
  return (1 - 2 * side) * best[0]!;
}
