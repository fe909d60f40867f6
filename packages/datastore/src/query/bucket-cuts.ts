/** The first half of decimation: from the times of bucket edges to the indexes of samples. */
import type { Range, Timestamp } from "@pj/base";
import { tempInt64, tempWords } from "../rows/words.js";
import type { SeriesNode } from "../tree/series-node.js";
import { BucketEdges } from "./bucket-edges.js";
import { prefetchSamples, prefetchSegments } from "./prefetch.js";
import { SamplePosition } from "./sample-position.js";

/** How many edges are looked up together, so that their cache misses overlap. */
const BATCH_EDGES = 24;

/** Finds where the edges of equal buckets cut some samples, a batch at a time. */
export class BucketCuts {
  /** Bucket `i` of a batch holds the samples from `indexes[i]` up to `indexes[i + 1]`. It may be empty. */
  readonly indexes: number[] = Array.from({ length: BATCH_EDGES + 1 }, () => 0);
  /** A position near each of the indexes. */
  readonly positions: SamplePosition[];
  readonly #words = new Int32Array(2 * (BATCH_EDGES + 1));
  readonly #edges: BucketEdges;
  readonly #end: number;

  /** The samples up to `end` must be all that lie in the range. */
  constructor(root: SeriesNode, range: Range<Timestamp>, bucketCount: number, end: number) {
    this.positions = this.indexes.map(() => new SamplePosition(root));
    this.#edges = new BucketEdges(range, bucketCount);
    this.#end = end;
  }

  /**
   * Cuts the next buckets, from the one that holds the sample `start`, and gives their number. So a long stretch of
   * empty buckets costs no more than one batch.
   */
  cutFrom(start: number): number {
    const { positions, indexes } = this;
    const edges = this.#edges;
    const words = this.#words;
    indexes[0] = start;
    positions[0]!.readTime(start, tempWords, 0);
    edges.jumpToBucketOf(tempInt64[0]!);
    let count = 1;
    for (; count <= BATCH_EDGES && edges.advance(); count++) {
      words[2 * count] = edges.low;
      words[2 * count + 1] = edges.high;
      positions[count]!.seekTimeAfter(positions[count - 1]!, edges.high, edges.low);
    }
    prefetchSegments(positions, 1, count);
    for (let i = 1; i < count; i++) indexes[i] = positions[i]!.countBefore(words[2 * i + 1]!, words[2 * i]!);
    prefetchSamples(positions, indexes, 1, count);
    if (count > BATCH_EDGES) return BATCH_EDGES;
    indexes[count] = this.#end;
    return count;
  }
}
