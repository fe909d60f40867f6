import type { SealedColumn } from "../chunk/sealed-column.js";
import type { Segment } from "../chunk/segment.js";
import type { SampleFinger } from "./sample-finger.js";

// Reading a chunk that is not in the cache takes a chain of misses, each waiting for the last. JavaScript has no prefetch,
// but a processor overlaps the misses of a tight loop whose turns do not depend on each other. So these loops read a byte
// of what many coming look-ups will need, one link of the chain at a time.

const LINE_BYTES = 64;

/** The bytes that were read end up here, so that the compiler cannot drop the reads. */
const sink = new Int32Array(1);

/** Brings the headers of some segments into the cache. */
export function prefetchHeaders(segments: readonly Segment[]): void {
  let bits = 0;
  for (let i = 0; i < segments.length; i++) bits ^= segments[i]!.touchHeader?.() ?? 0;
  sink[0] = bits;
}

/** The same for the segments that some fingers are on. */
export function prefetchSegments(fingers: readonly SampleFinger[], start: number, end: number): void {
  let bits = 0;
  for (let i = start; i < end; i++) bits ^= fingers[i]!.segment!.touchHeader?.() ?? 0;
  sink[0] = bits;
}

/** Reads the leaves, which lie just before the values, and the values on both sides of one. */
function touchColumn({ view, codes, rawCodes, count }: SealedColumn, index: number): number {
  if (codes <= 2 * LINE_BYTES) return 0;
  const leaves =
    view.getUint8(codes - 1) ^ view.getUint8(codes - 1 - LINE_BYTES) ^ view.getUint8(codes - 1 - 2 * LINE_BYTES);
  if (rawCodes < 0) return leaves;
  const before = index > 12 ? index - 12 : 0;
  const after = index + 12 < count ? index + 12 : index;
  return (
    leaves ^ view.getUint8(codes + 8 * before) ^ view.getUint8(codes + 8 * index) ^ view.getUint8(codes + 8 * after)
  );
}

/** Brings the sample at each finger's index into the cache, with what a search for an extreme near it reads. */
export function prefetchSamples(
  fingers: readonly SampleFinger[],
  indexes: readonly number[],
  start: number,
  end: number,
): void {
  let bits = 0;
  for (let i = start; i < end; i++) {
    const finger = fingers[i]!;
    const index = indexes[i]! - finger.start;
    if (indexes[i]! < finger.end) bits ^= touchColumn(finger.column, index) ^ (finger.segment!.touchTime?.(index) ?? 0);
  }
  sink[0] = bits;
}
