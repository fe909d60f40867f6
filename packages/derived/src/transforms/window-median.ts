/** The median of a moving window, in logarithmic time for each sample. */
import type { WindowStatistic } from "./window-statistics.js";

/** Eight children fill one cache line, so a heap that outgrows the cache takes few misses from top to bottom. */
const CHILD_BITS = 3;

/** Half of a window, as a heap with the lowest key on top. Each sample is known by its slot in the window. */
class Half {
  size = 0;
  readonly keys: Float64Array;
  readonly slots: Int32Array;
  /** By slot, shared by both halves: the sample's place in its heap, XOR that heap's `mark`. */
  readonly #places: Int32Array;
  readonly #mark: number;

  constructor(places: Int32Array, mark: 0 | -1) {
    this.keys = new Float64Array(Math.ceil(places.length / 2));
    this.slots = new Int32Array(this.keys.length);
    this.#places = places;
    this.#mark = mark;
  }

  /** Gives `slot` the place whose key the caller has just set, and moves it up or down to where it belongs. */
  settle(place: number, slot: number): void {
    const { keys, size } = this;
    const key = keys[place]!;
    for (let parent; place > 0 && key < keys[(parent = (place - 1) >> CHILD_BITS)]!; place = parent) {
      this.#move(parent, place);
    }
    for (let first; (first = (place << CHILD_BITS) + 1) < size;) {
      let lowest = first;
      let lowestKey = keys[first]!;
      for (let child = first + 1, end = Math.min(size, first + (1 << CHILD_BITS)); child < end; child++) {
        if (keys[child]! < lowestKey) lowestKey = keys[(lowest = child)]!;
      }
      if (lowestKey >= key) break;
      this.#move(lowest, place);
      place = lowest;
    }
    keys[place] = key;
    this.slots[place] = slot;
    this.#places[slot] = place ^ this.#mark;
  }

  #move(from: number, to: number): void {
    this.keys[to] = this.keys[from]!;
    this.#places[(this.slots[to] = this.slots[from]!)] = to ^ this.#mark;
  }
}

/**
 * Two heaps that meet at the median: the upper half of the window, and the lower half negated. A new sample takes the place
 * of the one that leaves, and if the halves then overlap, one swap of their tops parts them again.
 */
export class WindowMedian implements WindowStatistic {
  readonly #places: Int32Array;
  /** It has the middle sample of an odd number. */
  readonly #lower: Half;
  readonly #upper: Half;
  #previous: Float64Array | undefined;
  /** A NaN has no order, so it waits in the heaps as Infinity, and makes the median NaN until it leaves. */
  #nanCount = 0;

  constructor(size: number) {
    this.#places = new Int32Array(size);
    this.#lower = new Half(this.#places, -1);
    this.#upper = new Half(this.#places, 0);
  }

  forget(): void {
    this.#lower.size = this.#upper.size = this.#nanCount = 0;
    this.#previous = undefined;
  }

  startBlock(previous: Float64Array | undefined): void {
    if (previous && this.#lower.size === 0) for (let i = 0; i < previous.length; i++) this.add(previous[i]!, i);
    this.#previous = previous;
  }

  add(value: number, index: number): number {
    const lower = this.#lower;
    const upper = this.#upper;
    let place: number;
    if (this.#previous) {
      place = this.#places[index]!;
      if (Number.isNaN(this.#previous[index])) this.#nanCount--;
    } else place = lower.size === upper.size ? ~lower.size++ : upper.size++;
    if (Number.isNaN(value)) {
      this.#nanCount++;
      value = Infinity;
    }
    const half = place < 0 ? lower : upper;
    half.keys[place < 0 ? ~place : place] = place < 0 ? -value : value;
    half.settle(place < 0 ? ~place : place, index);
    if (upper.size > 0 && -lower.keys[0]! > upper.keys[0]!) this.#swapTops();
    if (this.#nanCount > 0) return NaN;
    // Adding 0 gives both zeros one sign, as their order depends on how the window was filled.
    return (lower.size > upper.size ? -lower.keys[0]! : -lower.keys[0]! / 2 + upper.keys[0]! / 2) + 0;
  }

  #swapTops(): void {
    const lower = this.#lower;
    const upper = this.#upper;
    const key = lower.keys[0]!;
    const slot = lower.slots[0]!;
    lower.keys[0] = -upper.keys[0]!;
    lower.settle(0, upper.slots[0]!);
    upper.keys[0] = -key;
    upper.settle(0, slot);
  }
}
