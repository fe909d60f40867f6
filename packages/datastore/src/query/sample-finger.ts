import type { SealedColumn } from "../chunk/sealed-column.js";
import type { Segment } from "../chunk/segment.js";
import { slotHolding } from "../tree/branch.js";
import type { SeriesNode } from "../tree/series-node.js";

/** Points at a place among one field's samples, and keeps hold of the segment there for the reads that follow. */
export class SampleFinger {
  /** The node at the bottom of the tree, and the segment's place in it. */
  node: SeriesNode;
  slot = 0;
  segment: Segment | undefined = undefined;
  /** Nothing if the segment has no value of the field. */
  column: SealedColumn | undefined = undefined;
  /** The indexes of the segment's samples. */
  start = 0;
  end = 0;
  readonly #root: SeriesNode;

  constructor(root: SeriesNode) {
    this.#root = this.node = root;
  }

  /**
   * Moves to where a time falls, and gives the number of samples before it, which lies from `start` to `end`. `earlier`
   * is a finger at or before that place, from which a short step is quicker than a search from the root.
   */
  seekTime(high: number, low: number, earlier?: SampleFinger): number {
    const slot = earlier ? earlier.node.branch.slotAhead(earlier.slot, high, low) : -1;
    if (earlier && slot >= 0) {
      const { node } = earlier;
      this.#settle(node, slot, earlier.start + node.starts[slot]! - node.starts[earlier.slot]!);
    } else this.#descendTo(high, low);
    return this.column ? this.start + this.column.rank(this.segment!.rowsBefore(high, low)) : this.start;
  }

  /** Moves to the segment of a sample that exists, and gives its column. */
  seekIndex(index: number): SealedColumn {
    if (index >= this.start && index < this.end) return this.column!;
    let node = this.#root;
    let start = 0;
    let slot = slotHolding(node.starts, index);
    while (node.children.length > 0) {
      start += node.starts[slot]!;
      node = node.children[slot]!;
      slot = slotHolding(node.starts, index - start);
    }
    this.#settle(node, slot, start + node.starts[slot]!);
    return this.column!;
  }

  /** Stores a sample's time as the 64-bit integer at `at` of `words`. */
  readTime(index: number, words: Int32Array, at: number): void {
    const row = this.seekIndex(index).rowOf(index - this.start);
    this.segment!.readTime(row, words, at);
  }

  #descendTo(high: number, low: number): void {
    let node = this.#root;
    let start = 0;
    let slot = node.branch.slotBefore(high, low);
    while (node.children.length > 0) {
      start += node.starts[slot]!;
      node = node.children[slot]!;
      slot = node.branch.slotBefore(high, low);
    }
    this.#settle(node, slot, start + node.starts[slot]!);
  }

  #settle(node: SeriesNode, slot: number, start: number): void {
    const segment = node.branch.segments[slot];
    if (segment !== this.segment) this.column = segment?.column(node.field);
    this.node = node;
    this.slot = slot;
    this.segment = segment;
    this.start = start;
    this.end = start + (this.column?.count ?? 0);
  }
}
