/** A sealed column's zone map: the bounds of stretches of its values, which let a search skip most of them. */
import type { Profile } from "../encoding/encoding.js";
import { GROUP_BITS, GROUP_BYTES, ZONE_VALUES } from "../kernels/kernels.js";
import { Address } from "../kernels/scratch.js";

// There are two levels. A group is 1024 values, and has its exact min and max, with the first index of each. A zone is
// 32 values, and has two gaps, quantized to a byte each: how far its min lies above its group's, and its max below.
// Rounding keeps their order, so the extreme of several zones lies in one of those with the smallest gap.
//
// Layout: for each group, its min and its negated max as f64 (Infinity if no value is finite) and their indexes as u16
// | for each zone, its two gaps.
const INDEXES = 16;

/** Which extreme is wanted. Multiplied by `1 - 2 * side` a value becomes its key, and the lowest key always wins. */
export type Side = typeof MIN | typeof MAX;
export const MIN = 0;
export const MAX = 1;

/** The gap of a zone with no finite value. */
export const NO_GAP = 255;

/** Where the gaps lie in the zone map of so many values. */
export function gapsOffset(count: number): number {
  return (((count - 1) >> GROUP_BITS) + 1) * GROUP_BYTES;
}

/** Builds the zone map of the profiled values in the scratch memory, and gives its bytes. */
export function buildZoneMap({ scratch, count }: Profile): Uint8Array {
  const zoneCount = Math.ceil(count / ZONE_VALUES);
  scratch.kernels.buildZoneMap(Address.values, Address.zones, zoneCount, Address.zoneMap);
  return scratch.zoneMapPrefix.of(gapsOffset(count) + 2 * zoneCount);
}

/** After `buildZoneMap`, the first index of the profiled values' finite min or max, of which there must be one. */
export function indexOfExtreme({ scratch: { zoneMapView }, min, max }: Profile, side: Side): number {
  let group = 0;
  while (groupKey(zoneMapView, 0, group, side) !== (side === MIN ? min : -max)) group++;
  return groupIndex(zoneMapView, 0, group, side);
}

/** The key of a group's extreme. */
export function groupKey(view: DataView, zoneMap: number, group: number, side: Side): number {
  return view.getFloat64(zoneMap + group * GROUP_BYTES + 8 * side, true);
}

/** The first index of a group's extreme, among all of the column's values. */
export function groupIndex(view: DataView, zoneMap: number, group: number, side: Side): number {
  return view.getUint16(zoneMap + group * GROUP_BYTES + INDEXES + 2 * side, true);
}

/**
 * The gap that a zone of a group would have with this key, before it is rounded down. The kernels compute it in just
 * the same steps. Everything is halved, so that the span of the largest doubles does not overflow.
 */
export function gapOf(view: DataView, zoneMap: number, group: number, key: number, side: Side): number {
  const halfSpan = Math.abs(groupKey(view, zoneMap, group, MIN) * 0.5 + groupKey(view, zoneMap, group, MAX) * 0.5);
  const scale = (NO_GAP - 2) / halfSpan;
  return (key * 0.5 - groupKey(view, zoneMap, group, side) * 0.5) * (scale < Infinity ? scale : Number.MAX_VALUE);
}
