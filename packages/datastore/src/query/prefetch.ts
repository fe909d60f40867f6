import type { Segment } from "../chunk/segment.js";
import type { SeriesNode } from "../tree/series-node.js";
import type { BucketEdges } from "./bucket-edges.js";

// Reading a chunk that is not in the cache takes a chain of misses, each waiting for the last. JavaScript has no prefetch,
// but a processor overlaps the misses of a tight loop whose turns do not depend on each other. So these loops read a byte
// of what many coming look-ups will need, one link of the chain at a time.

/** How many bucket edges are prefetched at once. */
export const PREFETCHED_EDGES = 24;

const words = new Int32Array(2 * PREFETCHED_EDGES);

/** The bytes that were read end up here, so that the compiler cannot drop the reads. */
const sink = new Int32Array(1);

/** Brings the headers of some segments into the cache. */
export function prefetchHeaders(segments: readonly Segment[]): void {
  let bits = 0;
  for (let i = 0; i < segments.length; i++) bits ^= segments[i]!.touchHeader?.() ?? 0;
  sink[0] = bits;
}

/** Brings the rows around the next bucket edges into the cache. It advances `edges`. */
export function prefetchEdges({ branch, field }: SeriesNode, edges: BucketEdges): void {
  const segments: Segment[] = [];
  let bottom = branch;
  for (let slot = -1; segments.length < PREFETCHED_EDGES && edges.advance();) {
    const { high, low } = edges;
    if (slot >= 0) slot = bottom.slotAhead(slot, high, low);
    if (slot < 0) slot = (bottom = branch.bottomBefore(high, low)).slotBefore(high, low);
    words[2 * segments.length] = low;
    words[2 * segments.length + 1] = high;
    segments.push(bottom.segments[slot]!);
  }
  prefetchHeaders(segments);
  let bits = 0;
  for (let i = 0; i < segments.length; i++)
    bits ^= segments[i]!.touchAround?.(field, words[2 * i + 1]!, words[2 * i]!) ?? 0;
  sink[0] = bits;
}
