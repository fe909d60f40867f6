/** Finds the moments of a range of samples: from the tree for whole blocks, and from the values only at its ends. */
import { is64BitInteger } from "@pj/base";
import { workArrays } from "../chunk/work-arrays.js";
import { slotHolding } from "../tree/branch.js";
import { Moments } from "../tree/moments.js";
import type { SeriesNode } from "../tree/series-node.js";

/** A node at the bottom keeps the moments of each so many of its samples, whatever the size of its chunks. */
const BLOCK_SAMPLES = 4096;

/** Calls `visit` for each child that has some of a node's samples from `start` to `end`, with their indexes in it. */
function forEachChild(
  { starts }: SeriesNode,
  start: number,
  end: number,
  visit: (slot: number, start: number, end: number) => void,
): void {
  for (let slot = slotHolding(starts, start); start < end; slot++) {
    const childEnd = Math.min(end, starts[slot + 1]!);
    if (start < childEnd) visit(slot, start - starts[slot]!, childEnd - starts[slot]!);
    start = childEnd;
  }
}

/** Reads some samples of a node at the bottom. */
function readMoments(node: SeriesNode, start: number, end: number): Moments {
  const { doubles } = workArrays();
  let origin = 0;
  let length = 0;
  forEachChild(node, start, end, (slot, from, to) => {
    const column = node.branch.segments[slot]!.column(node.field)!;
    // 64-bit integers are taken from the first of them, which keeps the low digits that a double has no room for.
    if (length === 0 && is64BitInteger(column.type)) origin = column.doubleAt(from);
    column.readDoubles(from, to, doubles, length, origin);
    length += to - from;
  });
  return Moments.of(doubles, length, origin);
}

function addBlocks(sum: Moments, node: SeriesNode, start: number, end: number): void {
  const kept = (node.blockMoments ??= []);
  for (let block = Math.floor(start / BLOCK_SAMPLES); start < end; block++) {
    const blockEnd = Math.min(node.count, (block + 1) * BLOCK_SAMPLES);
    if (start > block * BLOCK_SAMPLES || end < blockEnd) sum.add(readMoments(node, start, Math.min(end, blockEnd)));
    else sum.add((kept[block] ??= readMoments(node, start, blockEnd)));
    start = blockEnd;
  }
}

/**
 * The moments of a node's samples from `start` to `end`, which the caller must not change. What it works out about
 * whole nodes and blocks is kept, so a first call reads only its own range, and later ones take logarithmic time.
 */
export function rangeMoments(node: SeriesNode, start: number, end: number): Moments {
  const isWhole = start === 0 && end === node.count;
  if (isWhole && node.moments) return node.moments;
  const sum = new Moments();
  if (node.children.length === 0) addBlocks(sum, node, start, end);
  else forEachChild(node, start, end, (slot, from, to) => sum.add(rangeMoments(node.children[slot]!, from, to)));
  if (isWhole) node.moments = sum;
  return sum;
}
