/** The index of one field: a summary beside each node of the tree, shared by all snapshots that share the node. */
import type { FieldId } from "@pj/base";
import { MAX, MIN, type Side } from "../chunk/zone-map.js";
import { tempWords } from "../rows/words.js";
import type { Branch } from "./branch.js";
import { copyExtreme, Extreme, isLower, recordExtreme } from "./extreme.js";
import type { Moments } from "./moments.js";

const SIDES: readonly Side[] = [MIN, MAX];

/** What V8 spends on a node, and on each of its children, beside the records. */
const NODE_BYTES = 400;
const CHILD_BYTES = 12;
const MOMENTS_BYTES = 136;

const nodesOfBranch = new WeakMap<Branch, Map<FieldId, SeriesNode>>();

/** The memory of a tree's branches, and of what reads have worked out about them. */
export function indexBytes(branch: Branch): number {
  let bytes = 2 * NODE_BYTES + 4 * CHILD_BYTES * branch.rowStarts.length;
  for (const node of nodesOfBranch.get(branch)?.values() ?? []) bytes += node.byteLength;
  return branch.branches.reduce((sum, child) => sum + indexBytes(child), bytes);
}

/** Where the record of one child's min or max lies in `SeriesNode.extremes`. */
export function extremeOf(slot: number, side: Side): number {
  return (2 * slot + side) * Extreme.length;
}

const highestBit = (bits: number): number => 31 - Math.clz32(bits);

/**
 * Prepares range-minimum queries in constant time. For each child it stores the monotonic stack after that child, as a
 * bit mask: the lowest of the children from `a` to `b` is then the first set bit of `b`'s mask at or after `a`. A node
 * has at most 32 children, so a mask is one word.
 */
function markSuffixMinima(extremes: Float64Array, childCount: number, side: Side): void {
  for (let slot = 0, suffixMinima = 0; slot < childCount; slot++) {
    const at = extremeOf(slot, side);
    while (suffixMinima !== 0 && isLower(extremes, at, extremes, extremeOf(highestBit(suffixMinima), side))) {
      suffixMinima ^= 1 << highestBit(suffixMinima);
    }
    extremes[at + Extreme.suffixMinima] = suffixMinima |= 1 << slot;
  }
}

/**
 * One field's samples under a branch. It is worked out on the first read, so a field that nobody reads costs nothing.
 */
export class SeriesNode {
  readonly branch: Branch;
  readonly field: FieldId;
  /** One for each of the branch's branches. */
  readonly children: readonly SeriesNode[];
  /** The samples before each child. One more entry gives the total. */
  readonly starts: number[] = [0];
  /**
   * Of all its samples and, at the bottom, of blocks of them. `query/range-moments.ts` fills them in as it needs them.
   */
  moments: Moments | undefined = undefined;
  blockMoments: (Moments | undefined)[] | undefined = undefined;
  #extremes: Float64Array | undefined = undefined;

  static of(branch: Branch, field: FieldId): SeriesNode {
    let nodes = nodesOfBranch.get(branch);
    if (!nodes) nodesOfBranch.set(branch, (nodes = new Map<FieldId, SeriesNode>()));
    let node = nodes.get(field);
    if (!node) nodes.set(field, (node = new SeriesNode(branch, field)));
    return node;
  }

  private constructor(branch: Branch, field: FieldId) {
    this.branch = branch;
    this.field = field;
    this.children = branch.branches.map((child) => SeriesNode.of(child, field));
    for (const child of this.children) this.starts.push(this.count + child.count);
    for (const segment of branch.segments) this.starts.push(this.count + (segment.column(field)?.count ?? 0));
  }

  get count(): number {
    return this.starts[this.starts.length - 1]!;
  }

  get byteLength(): number {
    const momentsBytes = MOMENTS_BYTES * ((this.blockMoments?.length ?? 0) + (this.moments ? 1 : 0));
    return NODE_BYTES + CHILD_BYTES * this.starts.length + momentsBytes + (this.#extremes?.byteLength ?? 0);
  }

  /** The min and the max of each child, with indexes that count from this node's first sample. */
  get extremes(): Float64Array {
    return (this.#extremes ??= this.#findExtremes());
  }

  /** Where the record of the lowest extreme among some children lies, in constant time; the first of equal ones. */
  lowest(slotStart: number, slotEnd: number, side: Side): number {
    const suffixMinima = this.extremes[extremeOf(slotEnd - 1, side) + Extreme.suffixMinima]! & (-1 << slotStart);
    return extremeOf(highestBit(suffixMinima & -suffixMinima), side);
  }

  #findExtremes(): Float64Array {
    const extremes = new Float64Array(extremeOf(this.starts.length - 1, MIN)).fill(Infinity);
    for (const [slot, child] of this.children.entries()) {
      for (const side of SIDES) {
        const best = child.lowest(0, child.starts.length - 1, side);
        copyExtreme(child.extremes, best, extremes, extremeOf(slot, side), this.starts[slot]!);
      }
    }
    for (const [slot, segment] of this.branch.segments.entries()) {
      const column = segment.column(this.field);
      if (!column || column.extremeIndex(MIN) < 0) continue;
      for (const side of SIDES) {
        const [at, index] = [extremeOf(slot, side), column.extremeIndex(side)];
        recordExtreme(extremes, at, side, column, index, column.codeAt(index));
        segment.readTime(column.rowOf(index), tempWords, 0);
        extremes[at + Extreme.index] = this.starts[slot]! + index;
        extremes[at + Extreme.timeLow] = tempWords[0]!;
        extremes[at + Extreme.timeHigh] = tempWords[1]!;
      }
    }
    for (const side of SIDES) markSuffixMinima(extremes, this.starts.length - 1, side);
    return extremes;
  }
}
