/** Hides the cache misses of look-ups that are known in advance. */
import type { SealedColumn } from "../chunk/sealed-column.js";
import type { Segment } from "../chunk/segment.js";
import { gapsOffset } from "../chunk/zone-map.js";
import { GROUP_BITS, GROUP_BYTES, ZONE_BITS } from "../kernels/kernels.js";
import type { SamplePosition } from "./sample-position.js";

// Reading a chunk that is not in the cache takes a chain of misses, each waiting for the last. JavaScript has no
// prefetch, but a processor overlaps the misses of a tight loop whose turns do not depend on each other. So these loops
// read a byte of what many coming look-ups will need, one link of the chain at a time.

/** The bytes that were read end up here, so that the compiler cannot drop the reads. */
const sink = new Int32Array(1);

/** Brings the headers of some segments into the cache. */
export function prefetchHeaders(segments: readonly Segment[]): void {
  let bits = 0;
  for (let i = 0; i < segments.length; i++) bits ^= segments[i]!.prefetchHeader?.() ?? 0;
  sink[0] = bits;
}

/** The same for the segments that some positions are on. */
export function prefetchSegments(positions: readonly SamplePosition[], start: number, end: number): void {
  let bits = 0;
  for (let i = start; i < end; i++) bits ^= positions[i]!.segment!.prefetchHeader?.() ?? 0;
  sink[0] = bits;
}

/** Reads the bounds of the group that holds a value, and of its zones, and the values on both sides of it. */
function prefetchColumn({ view, zoneMap, rawCodes, count }: SealedColumn, index: number): number {
  if (zoneMap < 0) return 0;
  const group = view.getUint8(zoneMap + (index >> GROUP_BITS) * GROUP_BYTES);
  const gaps = zoneMap + gapsOffset(count);
  const firstZone = (index >> GROUP_BITS) << (GROUP_BITS - ZONE_BITS);
  const lastZone = Math.min(count - 1, index | ((1 << GROUP_BITS) - 1)) >> ZONE_BITS;
  const bounds = group ^ view.getUint8(gaps + 2 * firstZone) ^ view.getUint8(gaps + 2 * lastZone);
  if (rawCodes < 0) return bounds;
  const before = index > 12 ? index - 12 : 0;
  const after = index + 12 < count ? index + 12 : index;
  const at = view.getUint8(rawCodes + 8 * index);
  return bounds ^ at ^ view.getUint8(rawCodes + 8 * before) ^ view.getUint8(rawCodes + 8 * after);
}

/** Brings the sample at each position's index into the cache, with what a search for an extreme near it reads. */
export function prefetchSamples(
  positions: readonly SamplePosition[],
  indexes: readonly number[],
  start: number,
  end: number,
): void {
  let bits = 0;
  for (let i = start; i < end; i++) {
    const position = positions[i]!;
    if (indexes[i]! >= position.end) continue;
    // The index is the row where there are no nulls, and a lower one where there are.
    const index = (indexes[i]! - position.start) | 0;
    bits ^= prefetchColumn(position.column, index) ^ (position.segment!.prefetchTime?.(index) ?? 0);
  }
  sink[0] = bits;
}
