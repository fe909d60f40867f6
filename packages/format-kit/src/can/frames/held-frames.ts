// Keeps the frames of one sender until the log has been read, since only then is the name of their topic known.
import { type SkippedRows, viewOf } from "@pj/base";
import { type RecordBatch, stretchOf } from "../../columns/index.js";

/** Some frames of one sender. Each has `stride` bytes in the batch, of which the first `lengths[row]` are its data. */
export interface FrameBatch extends RecordBatch {
  readonly times: BigInt64Array;
  readonly lengths: Uint8Array;
  readonly stride: number;
  readonly shortest: number;
}

const FIRST_ROWS = 16;
/** As many as the datastore puts in a large chunk. */
const MOST_ROWS = 16_384;
/** Frames that are only counted are reported in stretches of up to this many. */
const MOST_COUNTED_ROWS = 256;

type Block = Omit<FrameBatch, "starts" | "shortest">;

function withStarts(block: Block): FrameBatch {
  const { count, stride, lengths } = block;
  const starts = new Int32Array(count);
  let shortest = stride;
  for (let row = 0; row < count; row++) {
    starts[row] = row * stride;
    shortest = Math.min(shortest, lengths[row]!);
  }
  return { ...block, starts, shortest };
}

/** The frames of one topic, in blocks that grow. */
export class HeldFrames {
  /** What is left of frames whose data is not kept. */
  readonly stretches: SkippedRows[] = [];
  /** The length of the longest frame. */
  longest = 0;
  readonly #blocks: Block[] = [];
  readonly #keepsData: boolean;
  #count = 0;
  #times = new Int32Array();
  #lengths = new Uint8Array();
  #data = new Uint8Array();

  constructor(keepsData: boolean) {
    this.#keepsData = keepsData;
  }

  /** The time comes as its two halves. */
  add(timeLow: number, timeHigh: number, bytes: Uint8Array, start: number, length: number): void {
    if (this.#count === this.#lengths.length || length > this.longest) this.#startBlock(length);
    const row = this.#count++;
    const data = this.#data;
    this.#times[2 * row] = timeLow;
    this.#times[2 * row + 1] = timeHigh;
    this.#lengths[row] = length;
    for (let i = 0, at = row * this.longest; i < length; i++) data[at + i] = bytes[start + i]!;
  }

  /** Ends the adding, and gives the frames. Each batch is let go of when the next is asked for. */
  *drain(): Generator<FrameBatch> {
    this.#endBlock();
    for (let block; (block = this.#blocks.shift());) {
      yield withStarts(block);
    }
  }

  #startBlock(length: number): void {
    const mostRows = this.#keepsData ? MOST_ROWS : MOST_COUNTED_ROWS;
    const rowCount = Math.min(Math.max(FIRST_ROWS, 4 * this.#count), mostRows);
    this.#endBlock();
    this.longest = Math.max(this.longest, length);
    this.#times = new Int32Array(2 * rowCount);
    this.#lengths = new Uint8Array(rowCount);
    this.#data = new Uint8Array(rowCount * this.longest);
  }

  #endBlock(): void {
    const count = this.#count;
    if (count === 0) return;
    const [times, lengths] = [new BigInt64Array(this.#times.buffer, 0, count), this.#lengths.subarray(0, count)];
    if (!this.#keepsData) this.stretches.push(stretchOf(times));
    else this.#blocks.push({ times, lengths, piece: viewOf(this.#data), stride: this.longest, count });
    this.#count = 0;
  }
}
