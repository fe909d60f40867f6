// Random access to a compressed stream, which can only be decoded from its start. The chunks that were used last are
// kept, and so are a few decoders, each where it stopped, so that a reader that mostly moves forward decodes all once.
import { PjError } from "@pj/base";
import pLimit from "p-limit";

/** Starts decoding the file, and gives its contents in chunks that are the same each time. */
export type Unpack = () => AsyncIterator<Uint8Array>;

interface Position {
  readonly chunks: AsyncIterator<Uint8Array>;
  /** The number of the chunk that it gives next. */
  next: number;
}

const MOST_DECODERS = 3;

/** The contents of one compressed file. */
export class UnpackedChunks {
  /** Where each chunk ends in the contents. */
  readonly #ends: number[] = [];
  /** By number, the one used longest ago first. */
  readonly #kept = new Map<number, Uint8Array>();
  readonly #positions: Position[] = [];
  readonly #unpack: Unpack;
  readonly #mostKeptBytes: number;
  #keptBytes = 0;
  readonly #inTurn = pLimit(1);

  constructor(unpack: Unpack, mostKeptBytes: number) {
    this.#unpack = unpack;
    this.#mostKeptBytes = mostKeptBytes;
  }

  get size(): number {
    return this.#ends.at(-1) ?? 0;
  }

  /** Takes the next chunk of the first pass, which finds the size. */
  add(chunk: Uint8Array): void {
    this.#keep(this.#ends.length, chunk);
    this.#ends.push(this.size + chunk.length);
  }

  /** As `ByteSource.read`. Reads take turns, since they share the decoders. */
  read(byteOffset: number, byteLength: number): Promise<Uint8Array> {
    return this.#inTurn(() => this.#gather(byteOffset, Math.min(this.size, byteOffset + byteLength)));
  }

  async #gather(start: number, end: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(Math.max(0, end - start));
    for (let at = start, number = this.#numberAt(start); at < end; at = this.#ends[number++]!) {
      const chunkStart = this.#ends[number - 1] ?? 0;
      bytes.set((await this.#chunk(number)).subarray(at - chunkStart, end - chunkStart), at - start);
    }
    return bytes;
  }

  #numberAt(byteOffset: number): number {
    let [low, high] = [0, this.#ends.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.#ends[middle]! <= byteOffset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  async #chunk(number: number): Promise<Uint8Array> {
    const kept = this.#kept.get(number);
    if (kept) return this.#keep(number, kept);
    // It is put back only if it does not fail.
    const position = this.#takePositionBefore(number);
    for (;;) {
      const step = await position.chunks.next();
      const at = position.next++;
      if (step.done || step.value.length !== this.#ends[at]! - (this.#ends[at - 1] ?? 0))
        throw new PjError("read-failed", "the compressed file has changed since it was opened");
      this.#keep(at, step.value);
      if (at < number) continue;
      if (this.#positions.push(position) > MOST_DECODERS) this.#positions.shift();
      return step.value;
    }
  }

  #takePositionBefore(number: number): Position {
    const nearest = Math.max(...this.#positions.map(({ next }) => (next <= number ? next : -1)));
    const index = this.#positions.findIndex(({ next }) => next === nearest);
    return index < 0 ? { chunks: this.#unpack(), next: 0 } : this.#positions.splice(index, 1)[0]!;
  }

  #keep(number: number, chunk: Uint8Array): Uint8Array {
    if (!this.#kept.delete(number)) this.#keptBytes += chunk.length;
    this.#kept.set(number, chunk);
    for (const [oldest, { length }] of this.#kept) {
      if (this.#keptBytes <= this.#mostKeptBytes) break;
      this.#kept.delete(oldest);
      this.#keptBytes -= length;
    }
    return chunk;
  }
}
