/** Finds a sample in a field's tree, by index or by time. */
import type { SealedColumn } from "../chunk/sealed-column.js";
import type { Segment } from "../chunk/segment.js";
import { slotHolding } from "../tree/branch.js";
import type { SeriesNode } from "../tree/series-node.js";

/**
 * A position among one field's samples. It keeps the segment there, so that nearby reads need no search of the tree.
 */
export class SamplePosition {
  /** The node at the bottom of the tree, the index of its first sample, and the segment's place in it. */
  node: SeriesNode;
  nodeStart = 0;
  slot = 0;
  segment: Segment | undefined = undefined;
  /** The indexes of the segment's samples. */
  start = 0;
  end = 0;
  readonly #root: SeriesNode;
  #column: SealedColumn | undefined = undefined;

  constructor(root: SeriesNode) {
    this.#root = this.node = root;
  }

  /** The field's values in the segment, which must have some. */
  get column(): SealedColumn {
    return (this.#column ??= this.segment!.column(this.node.field)!);
  }

  /** Moves to the segment where a time falls, without reading any of it. */
  seekTime(high: number, low: number): this {
    let node = this.#root;
    let start = 0;
    for (;;) {
      const slot = node.branch.slotBefore(high, low);
      if (node.children.length === 0) return this.#settle(node, start, slot);
      start += node.starts[slot]!;
      node = node.children[slot]!;
    }
  }

  /**
   * `seekTime` for a time that is not before the segment of another position, which mostly saves the way from the root.
   */
  seekTimeAfter({ node, nodeStart }: SamplePosition, high: number, low: number): this {
    const slot = node.branch.slotBefore(high, low);
    return slot < node.branch.segments.length - 1 ? this.#settle(node, nodeStart, slot) : this.seekTime(high, low);
  }

  /** After `seekTime` of the same time, gives the number of samples before it, which lies from `start` to `end`. */
  countBefore(high: number, low: number): number {
    return this.start === this.end ? this.start : this.start + this.column.rank(this.segment!.rowsBefore(high, low));
  }

  /** Moves to the segment of a sample that exists. */
  seekIndex(index: number): this {
    return index >= this.start && index < this.end ? this : this.#descendTo(index);
  }

  /** Stores a sample's time as the 64-bit integer at `at` of `words`. */
  readTime(index: number, words: Int32Array, at: number): void {
    const row = this.seekIndex(index).column.rowOf(index - this.start);
    this.segment!.readTime(row, words, at);
  }

  #descendTo(index: number): this {
    let node = this.#root;
    let start = 0;
    for (;;) {
      const slot = slotHolding(node.starts, index - start);
      if (node.children.length === 0) return this.#settle(node, start, slot);
      start += node.starts[slot]!;
      node = node.children[slot]!;
    }
  }

  #settle(node: SeriesNode, nodeStart: number, slot: number): this {
    const segment = node.branch.segments[slot];
    if (segment !== this.segment) this.#column = undefined;
    this.node = node;
    this.slot = slot;
    this.segment = segment;
    this.nodeStart = nodeStart;
    this.start = nodeStart + node.starts[slot]!;
    this.end = segment ? nodeStart + node.starts[slot + 1]! : nodeStart;
    return this;
  }
}
