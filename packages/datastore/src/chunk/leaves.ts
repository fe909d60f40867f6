import type { ByteWriter } from "../encoding/byte-writer.js";
import type { Profile } from "../encoding/encoding.js";
import { LEAF_VALUES } from "../kernels/kernels.js";
import { Address } from "../kernels/scratch.js";

// For each leaf of 32 values, two 16-bit grades: how far its min lies above the column's, and its max below. A lower
// grade never hides a better value, so a search for an extreme reads only the leaves with the lowest grade. That takes a
// quarter of the room of the values themselves, and works alike for every type.

// scale: f64, half of the min and of the negated max as f64, then the grades.
const ORIGINS = 8;
const GRADES = 24;

/** Which extreme is wanted. Multiplied by `1 - 2 * side`, the lowest value always wins. */
export type Side = typeof MIN | typeof MAX;
export const MIN = 0;
export const MAX = 1;

/** The grade of a leaf with no finite value. */
export const NO_GRADE = 0xffff;

/** Writes the grades of the profiled values. */
export function writeLeaves(out: ByteWriter, { scratch, count, min, max }: Profile): void {
  const { kernels, gradesPrefix } = scratch;
  const leafCount = Math.ceil(count / LEAF_VALUES);
  // Halved, so that the span of the largest doubles does not overflow.
  const scale = Math.min((NO_GRADE - 2) / (max * 0.5 - min * 0.5), Number.MAX_VALUE);
  kernels.gradeLeaves(Address.leaves, leafCount, min, max, scale, Address.packed);
  const byteOffset = out.reserve(GRADES);
  out.view.setFloat64(byteOffset, scale, true);
  out.view.setFloat64(byteOffset + ORIGINS, min * 0.5, true);
  out.view.setFloat64(byteOffset + ORIGINS + 8, -max * 0.5, true);
  out.append(gradesPrefix.of(leafCount * 4));
}

/** Reads one grade of a leaf. */
export function readGrade(view: DataView, byteOffset: number, leaf: number, side: Side): number {
  return view.getUint16((byteOffset + GRADES + (leaf << 2) + (side << 1)) | 0, true);
}

/** The grade that a leaf would have with this extreme, which for a max is negated. It is not rounded down. */
export function gradeOf(view: DataView, byteOffset: number, extreme: number, side: Side): number {
  return (extreme * 0.5 - view.getFloat64(byteOffset + ORIGINS + 8 * side, true)) * view.getFloat64(byteOffset, true);
}

/** The first place of the profiled values' finite min or max, of which there must be one. */
export function placeOfExtreme({ scratch, min, max }: Profile, side: Side): number {
  return scratch.kernels.findPlace(Address.values, Address.leaves, side, side === MIN ? min : max);
}
