// Fetches a file for a reader that moves forward through it, so that the reader seldom has to wait.
import { type ByteSource, PjError } from "@pj/base";

/** Some bytes of a file that will be read, from `start` up to `end`. */
export interface ByteRange {
  readonly start: number;
  readonly end: number;
}

interface Block extends ByteRange {
  readonly bytes: Promise<Uint8Array>;
}

/** Blocks start small and double while they are read in turn, so a reader that jumps or stops has fetched little in vain. */
const FIRST_BLOCK_BYTES = 1 << 20;
/** A host holds a reader back by making its reads wait, which takes effect only two blocks later. */
const MOST_BLOCK_BYTES = 4 << 20;

/** Within the ranges that are expected to be read, the next block is fetched while the caller works on the present one. */
export class ForwardReader {
  readonly #source: ByteSource;
  readonly #aheadBytes: number;
  readonly #expected: readonly ByteRange[];
  /** The first of them that the reader has not left behind. */
  #place = 0;
  #blockBytes = FIRST_BLOCK_BYTES;
  #present: Block | undefined;
  #next: Block | undefined;
  /** The bytes of the present block and of the one before, which is filled again when the reader moves on once more. */
  readonly #recent: Uint8Array[] = [];

  /** `expected` is in file order. Any other read fetches `aheadBytes` more than it needs. */
  constructor(source: ByteSource, aheadBytes: number, expected: readonly ByteRange[]) {
    this.#source = source;
    this.#aheadBytes = aheadBytes;
    this.#expected = expected;
  }

  /** Whether a byte lies in the block that was last read from. */
  holds(at: number): boolean {
    return covers(this.#present, at);
  }

  /** Gives the bytes from `at` to the end of their block, which may come before or after the `end` that is needed. */
  async from(at: number, end: number): Promise<Uint8Array> {
    if (!this.holds(at)) {
      const spare = this.#recent.length > 1 ? this.#recent.shift() : undefined;
      const isInTurn = covers(this.#next, at);
      this.#blockBytes = isInTurn ? Math.min(MOST_BLOCK_BYTES, 2 * this.#blockBytes) : FIRST_BLOCK_BYTES;
      this.#present = isInTurn ? this.#next! : this.#fetchNeeded(at, end);
      this.#next = this.#fetchAfter(this.#present.end, spare);
      this.#recent.push(await this.#present.bytes);
    }
    const block = this.#present!;
    const bytes = await block.bytes;
    if (block.start + bytes.length < block.end)
      throw new PjError("truncated", `the file shrank to ${block.start + bytes.length} bytes`);
    return bytes.subarray(at - block.start);
  }

  #fetchNeeded(at: number, end: number): Block {
    const range = this.#rangeFrom(at);
    const expectedEnd = covers(range, at) ? Math.min(range!.end, end + this.#blockBytes) : 0;
    return this.#fetch(at, Math.max(end + this.#aheadBytes, expectedEnd));
  }

  #fetchAfter(at: number, spare: Uint8Array | undefined): Block | undefined {
    const range = this.#rangeFrom(at);
    if (!range) return undefined;
    const start = Math.max(at, range.start);
    return this.#fetch(start, Math.min(range.end, start + this.#blockBytes), spare);
  }

  #rangeFrom(at: number): ByteRange | undefined {
    while (this.#place < this.#expected.length && this.#expected[this.#place]!.end <= at) this.#place++;
    return this.#expected[this.#place];
  }

  #fetch(start: number, wantedEnd: number, spare?: Uint8Array): Block {
    const end = Math.min(wantedEnd, this.#source.size);
    const bytes = this.#source.read(start, end - start, spare);
    // A block that is never asked for is never awaited, and its failure must not count as unhandled.
    bytes.catch(() => {});
    return { start, end, bytes };
  }
}

function covers(range: ByteRange | undefined, at: number): boolean {
  return range !== undefined && at >= range.start && at < range.end;
}
