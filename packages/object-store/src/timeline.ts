import type { Timestamp } from "@pj/base";
import type { Entry } from "./entry.js";

/** Small enough that a late entry moves few others, large enough that there are few blocks. */
const BLOCK_ENTRIES = 256;

interface Block {
  /** The entries' times again, side by side, so that a search touches little memory. */
  times: BigInt64Array;
  readonly entries: Entry[];
  /** The index of the first entry within the whole timeline, if the block is among those counted. */
  firstIndex: number;
}

function countAtOrBefore(times: BigInt64Array, length: number, time: Timestamp): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (times[middle]! <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A copy of the first `length` times with room for at least one more, or `times` itself if it has that room. */
function withRoom(times: BigInt64Array, length: number): BigInt64Array {
  if (length < times.length) return times;
  const grown = new BigInt64Array(Math.max(4, length * 2));
  grown.set(times);
  return grown;
}

/** Entries in time order, equal times in arrival order. They lie in blocks, none of which is empty. */
export class Timeline {
  size = 0;
  readonly #blocks: Block[] = [];
  #firstTimes: BigInt64Array = new BigInt64Array(0);
  /** How many leading blocks have the right `firstIndex`. Counting waits until somebody asks for an index. */
  #countedBlocks = 0;

  get first(): Entry | undefined {
    return this.#blocks[0]?.entries[0];
  }

  get last(): Entry | undefined {
    return this.#blocks.at(-1)?.entries.at(-1);
  }

  insert(entry: Entry): void {
    this.size++;
    const blockIndex = Math.max(0, this.#blockAt(entry.time));
    const block = this.#blocks[blockIndex];
    if (!block) return this.#addBlock(0, [entry]);
    const { entries } = block;
    const position = countAtOrBefore(block.times, entries.length, entry.time);
    this.#countedBlocks = Math.min(this.#countedBlocks, blockIndex);
    if (position === BLOCK_ENTRIES && block === this.#blocks.at(-1)) return this.#addBlock(blockIndex + 1, [entry]);
    block.times = withRoom(block.times, entries.length).copyWithin(position + 1, position, entries.length);
    block.times[position] = entry.time;
    entries.splice(position, 0, entry);
    this.#firstTimes[blockIndex] = block.times[0]!;
    if (entries.length > BLOCK_ENTRIES) this.#addBlock(blockIndex + 1, entries.splice(BLOCK_ENTRIES / 2));
  }

  removeFirst(): void {
    const block = this.#blocks[0]!;
    block.times.copyWithin(0, 1, block.entries.length);
    block.entries.shift();
    this.#firstTimes[0] = block.times[0]!;
    if (block.entries.length === 0) {
      this.#firstTimes.copyWithin(0, 1, this.#blocks.length);
      this.#blocks.shift();
    }
    this.#countedBlocks = 0;
    this.size--;
  }

  latestAt(time: Timestamp): Entry | undefined {
    const blockIndex = this.#blockAt(time);
    if (blockIndex < 0) return undefined;
    const { times, entries } = this.#blocks[blockIndex]!;
    return entries[countAtOrBefore(times, entries.length, time) - 1];
  }

  countAtOrBefore(time: Timestamp): number {
    const block = this.#counted()[this.#blockAt(time)];
    return block ? block.firstIndex + countAtOrBefore(block.times, block.entries.length, time) : 0;
  }

  /** The entries from index `start` up to, but without, `end`. */
  slice(start: number, end: number): Entry[] {
    const blocks = this.#counted();
    let low = 0;
    for (let high = blocks.length - 1; low < high;) {
      const middle = (low + high + 1) >>> 1;
      if (blocks[middle]!.firstIndex <= start) low = middle;
      else high = middle - 1;
    }
    const found: Entry[] = [];
    for (let block = blocks[low]; block && block.firstIndex < end; block = blocks[++low]) {
      found.push(...block.entries.slice(Math.max(0, start - block.firstIndex), end - block.firstIndex));
    }
    return found;
  }

  /** The last block that starts at or before a time, or -1. */
  #blockAt(time: Timestamp): number {
    return countAtOrBefore(this.#firstTimes, this.#blocks.length, time) - 1;
  }

  #addBlock(index: number, entries: Entry[]): void {
    const count = this.#blocks.length;
    this.#firstTimes = withRoom(this.#firstTimes, count).copyWithin(index + 1, index, count);
    this.#firstTimes[index] = entries[0]!.time;
    this.#blocks.splice(index, 0, { times: BigInt64Array.from(entries, ({ time }) => time), entries, firstIndex: 0 });
  }

  #counted(): readonly Block[] {
    for (; this.#countedBlocks < this.#blocks.length; this.#countedBlocks++) {
      const before = this.#blocks[this.#countedBlocks - 1];
      this.#blocks[this.#countedBlocks]!.firstIndex = before ? before.firstIndex + before.entries.length : 0;
    }
    return this.#blocks;
  }
}
