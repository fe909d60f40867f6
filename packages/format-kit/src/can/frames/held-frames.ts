// Keeps the frames of one sender until the log has been read, since only then is the name of their topic known.
import type { SkippedRows } from "@pj/base";
import { viewOf } from "../../bytes/values.js";
import { type RecordBatch, stretchOf } from "../../columns/index.js";

/** Some frames of one sender. Each has `stride` bytes in the batch, of which the first `lengths[row]` are its data. */
export interface FrameBatch extends RecordBatch {
  readonly times: BigInt64Array;
  readonly lengths: Uint8Array;
  readonly stride: number;
}

const FIRST_ROWS = 16;
/** As many as the datastore puts in a large chunk. */
const MOST_ROWS = 16_384;
/** Frames that are only counted are reported in stretches of up to this many. */
const MOST_COUNTED_ROWS = 256;

/** The frames of one topic, in blocks that grow. */
export class HeldFrames {
  /** What is left of frames whose data is not kept. */
  readonly stretches: SkippedRows[] = [];
  /** The length of the longest frame. */
  longest = 0;
  readonly #blocks: Omit<FrameBatch, "starts">[] = [];
  readonly #keepsData: boolean;
  #count = 0;
  #times = new BigInt64Array();
  #lengths = new Uint8Array();
  #data = new Uint8Array();

  constructor(keepsData: boolean) {
    this.#keepsData = keepsData;
  }

  add(time: bigint, bytes: Uint8Array, start: number, length: number): void {
    if (this.#count === this.#times.length || length > this.longest) this.#startBlock(length);
    const row = this.#count++;
    const data = this.#data;
    this.#times[row] = time;
    this.#lengths[row] = length;
    for (let i = 0, at = row * this.longest; i < length; i++) data[at + i] = bytes[start + i]!;
  }

  /** Ends the adding, and gives the frames. Each batch is let go of when the next is asked for. */
  *drain(): Generator<FrameBatch> {
    this.#endBlock();
    for (let block; (block = this.#blocks.shift());) {
      const starts = new Int32Array(block.count);
      for (let row = 0; row < starts.length; row++) starts[row] = row * block.stride;
      yield { ...block, starts };
    }
  }

  #startBlock(length: number): void {
    const mostRows = this.#keepsData ? MOST_ROWS : MOST_COUNTED_ROWS;
    const rowCount = Math.min(Math.max(FIRST_ROWS, 4 * this.#count), mostRows);
    this.#endBlock();
    this.longest = Math.max(this.longest, length);
    this.#times = new BigInt64Array(rowCount);
    this.#lengths = new Uint8Array(rowCount);
    this.#data = new Uint8Array(rowCount * this.longest);
  }

  #endBlock(): void {
    const count = this.#count;
    if (count === 0) return;
    const [times, lengths] = [this.#times.subarray(0, count), this.#lengths.subarray(0, count)];
    if (!this.#keepsData) this.stretches.push(stretchOf(times));
    else this.#blocks.push({ times, lengths, piece: viewOf(this.#data), stride: this.longest, count });
    this.#count = 0;
  }
}
