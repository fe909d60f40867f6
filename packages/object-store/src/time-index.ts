/** Finds a topic's entries by time and by index, and takes late ones at a small cost. */
import type { Timestamp } from "@pj/base";
import type { Entry } from "./entry.js";
import { firstAfter, firstAfterNear, shareOfSpan } from "./search-times.js";

/** Small enough that a late entry moves few others, large enough that there are few blocks. */
const BLOCK_SLOTS = 128;

function withRoom(times: BigInt64Array, length: number): BigInt64Array {
  if (length <= times.length) return times;
  const grown = new BigInt64Array(Math.max(length, times.length * 2));
  grown.set(times);
  return grown;
}

/**
 * Entries in time order, equal times in arrival order. They lie in blocks, none of which is empty. A block is a stretch
 * of slots in two flat arrays, not an object, so that a search follows no pointer until it has its entry.
 */
export class TimeIndex {
  size = 0;
  #times: BigInt64Array = new BigInt64Array(0);
  readonly #entries: (Entry | undefined)[] = [];
  readonly #freeStarts: number[] = [];
  /** By block, in time order: its first slot, how many it fills, and its first time. */
  readonly #starts: number[] = [];
  readonly #lengths: number[] = [];
  #firstTimes: BigInt64Array = new BigInt64Array(0);
  /** How many entries lie before each of the leading blocks. Counting waits until somebody asks for an index. */
  readonly #countsBefore: number[] = [];

  get first(): Entry | undefined {
    return this.size > 0 ? this.#entries[this.#starts[0]!] : undefined;
  }

  get last(): Entry | undefined {
    return this.size > 0 ? this.#entries[this.#endOf(this.#starts.length - 1) - 1] : undefined;
  }

  insert(entry: Entry): void {
    const block = this.#blockWithRoom(entry.time);
    const end = this.#endOf(block);
    const slot = firstAfter(this.#times, this.#starts[block]!, end, entry.time);
    this.#move(slot, end, slot + 1);
    this.#times[slot] = entry.time;
    this.#entries[slot] = entry;
    this.#resize(block, this.#lengths[block]! + 1);
    this.size++;
  }

  removeFirst(): void {
    const start = this.#starts[0]!;
    this.#entries[start] = undefined;
    this.#move(start + 1, this.#endOf(0), start);
    this.#resize(0, this.#lengths[0]! - 1);
    this.size--;
    if (this.#lengths[0]! > 0) return;
    this.#firstTimes.copyWithin(0, 1, this.#starts.length);
    this.#freeStarts.push(this.#starts.shift()!);
    this.#lengths.shift();
  }

  latestAt(time: Timestamp): Entry | undefined {
    const block = this.#blockAt(time);
    if (block < 0) return undefined;
    const start = this.#starts[block]!;
    const length = this.#lengths[block]!;
    const share = block + 1 < this.#starts.length ? shareOfSpan(this.#firstTimes, block, block + 1, time) : 1;
    const nearest = start + share * length + 0.5;
    return this.#entries[firstAfterNear(this.#times, start, start + length, time, nearest) - 1];
  }

  countAtOrBefore(time: Timestamp): number {
    const block = this.#blockAt(time);
    if (block < 0) return 0;
    const start = this.#starts[block]!;
    return this.#counted()[block]! + firstAfter(this.#times, start, this.#endOf(block), time) - start;
  }

  /** The entries from index `start` up to, but without, `end`. */
  slice(start: number, end: number): Entry[] {
    const counts = this.#counted();
    let block = 0;
    for (let last = counts.length - 1; block < last;) {
      const middle = (block + last + 1) >>> 1;
      if (counts[middle]! <= start) block = middle;
      else last = middle - 1;
    }
    const found: Entry[] = [];
    for (let index = Math.max(0, start); index < Math.min(end, this.size); index++) {
      if (index === counts[block + 1]) block++;
      found.push(this.#entries[this.#starts[block]! + index - counts[block]!]!);
    }
    return found;
  }

  /** The last block that starts at or before a time, or -1. */
  #blockAt(time: Timestamp): number {
    const count = this.#starts.length;
    if (count === 0) return -1;
    const guess = shareOfSpan(this.#firstTimes, 0, count - 1, time) * (count - 1);
    return firstAfterNear(this.#firstTimes, 0, count, time, guess) - 1;
  }

  #endOf(block: number): number {
    return this.#starts[block]! + this.#lengths[block]!;
  }

  /** The block in which a time belongs, after splitting it if it is full. */
  #blockWithRoom(time: Timestamp): number {
    if (this.size === 0) return this.#addBlock(0);
    const block = Math.max(0, this.#blockAt(time));
    if (this.#lengths[block]! < BLOCK_SLOTS) return block;
    // Entries that arrive in order leave every block full.
    if (time >= this.last!.time) return this.#addBlock(block + 1);
    const [end, half] = [this.#endOf(block), BLOCK_SLOTS / 2];
    this.#move(end - half, end, this.#starts[this.#addBlock(block + 1)]!);
    this.#resize(block, half);
    this.#resize(block + 1, half);
    return time < this.#firstTimes[block + 1]! ? block : block + 1;
  }

  #addBlock(block: number): number {
    const count = this.#starts.length;
    const start = this.#freeStarts.pop() ?? this.#entries.length;
    while (this.#entries.length < start + BLOCK_SLOTS) this.#entries.push(undefined);
    this.#times = withRoom(this.#times, this.#entries.length);
    this.#firstTimes = withRoom(this.#firstTimes, count + 1).copyWithin(block + 1, block, count);
    this.#starts.splice(block, 0, start);
    this.#lengths.splice(block, 0, 0);
    return block;
  }

  /** Moves slots, and clears those that are left behind, so that no evicted payload is held. */
  #move(start: number, end: number, target: number): void {
    if (start === end) return;
    const moved = this.#entries.slice(start, end);
    this.#entries.fill(undefined, start, end);
    for (let i = 0; i < moved.length; i++) this.#entries[target + i] = moved[i];
    this.#times.copyWithin(target, start, end);
  }

  #resize(block: number, length: number): void {
    this.#lengths[block] = length;
    this.#firstTimes[block] = this.#times[this.#starts[block]!]!;
    if (this.#countsBefore.length > block) this.#countsBefore.length = block;
  }

  #counted(): readonly number[] {
    const counts = this.#countsBefore;
    for (let block = counts.length; block < this.#starts.length; block++) {
      counts.push(block === 0 ? 0 : counts[block - 1]! + this.#lengths[block - 1]!);
    }
    return counts;
  }
}
