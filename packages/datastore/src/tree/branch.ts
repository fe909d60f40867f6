/** The persistent B-tree that orders a topic's segments by time and counts their rows. */
import type { Segment } from "../chunk/segment.js";
import { difference, isBefore } from "../rows/words.js";

/** `SeriesNode` keeps a bit for each child in one word. */
const MOST_CHILDREN = 32;

// Children are mostly even in size and in time. So a search guesses its slot and steps from there, which spares it the
// mispredicted branches and the cache lines of a bisection. At worst it steps through one node.

/** The last of the rising `starts` that is not above `position`. The final entry, the total, is never chosen. */
export function slotHolding(starts: readonly number[], position: number): number {
  const last = starts.length - 2;
  if (last <= 0 || position < 0) return 0;
  if (position >= starts[last]!) return last;
  let slot = ((position / starts[last]!) * last) | 0;
  while (starts[slot]! > position) slot--;
  while (starts[slot + 1]! <= position) slot++;
  return slot;
}

/**
 * A node of a B-tree of segments that do not overlap in time. It never changes: an edit copies the path to the root and
 * shares the rest. So a snapshot is one pointer, and what a query has worked out about a node stays true.
 */
export class Branch<S extends Segment = Segment> {
  /** A node has branches or, at the bottom, segments. */
  readonly branches: readonly Branch<S>[];
  readonly segments: readonly S[];
  /** The first time of each child, as words. */
  readonly firstTimes: number[] = [];
  /** The rows, and the segments, before each child. One more entry gives the total. */
  readonly rowStarts: number[] = [0];
  readonly segmentStarts: number[] = [0];
  /** Children for each nanosecond, on average, from which a search guesses its slot. */
  readonly slotsPerNs: number;

  constructor(branches: readonly Branch<S>[] = [], segments: readonly S[] = []) {
    this.branches = branches;
    this.segments = segments;
    for (const child of branches)
      this.#add(child.firstTimes[1]!, child.firstTimes[0]!, child.rowCount, child.segmentCount);
    for (const child of segments) this.#add(child.firstHigh, child.firstLow, child.rowCount, 1);
    const times = this.firstTimes;
    this.slotsPerNs = (times.length / 2 - 1) / (difference(times.at(-1)!, times.at(-2)!, times[1]!, times[0]!) || 1);
  }

  get isBottom(): boolean {
    return this.branches.length === 0;
  }

  get rowCount(): number {
    return this.rowStarts[this.rowStarts.length - 1]!;
  }

  get segmentCount(): number {
    return this.segmentStarts[this.segmentStarts.length - 1]!;
  }

  /**
   * The last child that starts before a time, or the first child. Every later child lies wholly at or after the time.
   */
  slotBefore(high: number, low: number): number {
    const times = this.firstTimes;
    const last = (times.length >> 1) - 1;
    if (last <= 0) return 0;
    const offsetNs = difference(high, low, times[1]!, times[0]!);
    if (offsetNs <= 0) return 0;
    const guess = offsetNs * this.slotsPerNs;
    let slot = guess < last ? guess | 0 : last;
    while (!isBefore(times[2 * slot + 1]!, times[2 * slot]!, high, low)) slot--;
    while (slot < last && isBefore(times[2 * slot + 3]!, times[2 * slot + 2]!, high, low)) slot++;
    return slot;
  }

  /** Gives nothing for an index outside the tree. */
  segmentAt(index: number): S | undefined {
    if (this.isBottom) return this.segments[index];
    const slot = slotHolding(this.segmentStarts, index);
    return this.branches[slot]!.segmentAt(index - this.segmentStarts[slot]!);
  }

  /** The index of the last segment that starts before a time, or 0. */
  segmentIndexBefore(high: number, low: number): number {
    const slot = this.slotBefore(high, low);
    return this.isBottom ? slot : this.segmentStarts[slot]! + this.branches[slot]!.segmentIndexBefore(high, low);
  }

  rowsBefore(high: number, low: number): number {
    const slot = this.slotBefore(high, low);
    const child = this.isBottom ? this.segments[slot] : this.branches[slot];
    return this.rowStarts[slot]! + (child?.rowsBefore(high, low) ?? 0);
  }

  /** The segment that holds a row, and the row's place in it. */
  findRow(row: number): { segment: S; row: number } {
    const slot = slotHolding(this.rowStarts, row);
    const within = row - this.rowStarts[slot]!;
    return this.isBottom ? { segment: this.segments[slot]!, row: within } : this.branches[slot]!.findRow(within);
  }

  *allSegments(): Generator<S, void> {
    yield* this.segments;
    for (const branch of this.branches) yield* branch.allSegments();
  }

  /** A tree with `segments` in place of those from `start` to `end`. */
  splice<T extends Segment>(start: number, end: number, segments: readonly T[]): Branch<S | T> {
    let level = splice<S | T>(this, start, end, segments, end === this.segmentCount);
    while (level.length > 1) level = groups(level, true).map((group) => new Branch(group));
    let root = level[0] ?? new Branch<S | T>();
    while (root.branches.length === 1) root = root.branches[0]!;
    return root;
  }

  #add(high: number, low: number, rowCount: number, segmentCount: number): void {
    this.firstTimes.push(low, high);
    this.rowStarts.push(this.rowCount + rowCount);
    this.segmentStarts.push(this.segmentCount + segmentCount);
  }
}

/** At the growing end, nodes are filled completely. Elsewhere they split evenly, to leave room in each. */
function groups<T>(children: readonly T[], isAtEnd: boolean): T[][] {
  const groupCount = Math.ceil(children.length / MOST_CHILDREN);
  const size = isAtEnd ? MOST_CHILDREN : Math.ceil(children.length / groupCount);
  const result: T[][] = [];
  for (let start = 0; start < children.length; start += size) result.push(children.slice(start, start + size));
  return result;
}

/** Gives the nodes, of the same height, that take the place of `node`. */
function splice<S extends Segment>(
  node: Branch<S>,
  start: number,
  end: number,
  segments: readonly S[],
  isAtEnd: boolean,
): Branch<S>[] {
  if (node.isBottom) {
    const edited = [...node.segments.slice(0, start), ...segments, ...node.segments.slice(end)];
    return groups(edited, isAtEnd).map((group) => new Branch([], group));
  }
  const first = slotHolding(node.segmentStarts, start);
  const last = Math.max(first, slotHolding(node.segmentStarts, end - 1));
  const edit = (slot: number, added: readonly S[]): Branch<S>[] => {
    const before = node.segmentStarts[slot]!;
    return splice(node.branches[slot]!, Math.max(0, start - before), end - before, added, isAtEnd);
  };
  const edited = [...node.branches.slice(0, first), ...edit(first, segments), ...(last > first ? edit(last, []) : [])];
  return groups([...edited, ...node.branches.slice(last + 1)], isAtEnd).map((group) => new Branch(group));
}
