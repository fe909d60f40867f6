// Estimates the memory that rows will take once they are read from their file.
import { createValueArray, type FieldSpec, maxBigInt, minBigInt, type Range, type Timestamp } from "@pj/base";
import type { Stretch } from "../time/usual-range.js";

const TIME_BYTES = 8;
const TEXT_BYTES = 24;

/** Some rows that are still in their file, and the most that they are likely to take in memory. */
export interface Extent {
  readonly range: Range<Timestamp>;
  readonly byteLength: number;
}

/** The extents of a topic, as if its values could not be compressed. */
export function extentsOf(stretches: readonly Stretch[], fields: readonly FieldSpec[]): Extent[] {
  const rowBytes = fields.reduce((sum, { type }) => {
    const values = createValueArray(type, 0);
    return sum + (Array.isArray(values) ? TEXT_BYTES : values.BYTES_PER_ELEMENT);
  }, TIME_BYTES);
  return stretches.map(({ range, rowCount }) => ({ range, byteLength: rowCount * rowBytes }));
}

/** The bytes of the extents that lie in a range, taking those of each to be evenly spread. */
export function bytesWithin(extents: readonly Extent[], { min, max }: Range<Timestamp>): number {
  return extents.reduce((sum, { range, byteLength }) => {
    const sharedNs = minBigInt(max, range.max) - maxBigInt(min, range.min) + 1n;
    return sharedNs > 0n ? sum + (byteLength * Number(sharedNs)) / Number(range.max - range.min + 1n) : sum;
  }, 0);
}
