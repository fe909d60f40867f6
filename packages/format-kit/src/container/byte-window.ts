import { type ByteSource, type PayloadFetcher, PjError } from "@pj/base";
import { viewOf } from "../decoding/bytes.js";
import { refetcher, type Stretch } from "./refetch.js";

/**
 * The part of a file, or of a chunk, that is in memory. Offsets count from the start of the file or chunk. A reader asks
 * `has` and awaits `load` only if it must, so that most records cost no promise.
 */
export class ByteWindow {
  readonly stretch: Stretch;
  /** Of the whole file or chunk. */
  readonly size: number;
  /** For a chunk, where its record starts in the file. */
  readonly chunkOffset: number | undefined;
  readonly #aheadBytes: number;
  #start = 0;
  #bytes: Uint8Array;
  #view: DataView;

  private constructor(stretch: Stretch, bytes: Uint8Array, aheadBytes: number, chunkOffset?: number) {
    this.stretch = stretch;
    this.size = chunkOffset === undefined ? stretch.byteLength : bytes.length;
    this.chunkOffset = chunkOffset;
    this.#aheadBytes = aheadBytes;
    this.#bytes = bytes;
    this.#view = viewOf(bytes);
  }

  /** A window on a file. Each load fetches `aheadBytes` more than it needs. */
  static onFile(source: ByteSource, aheadBytes: number): ByteWindow {
    return new ByteWindow({ source, byteOffset: 0, byteLength: source.size }, new Uint8Array(), aheadBytes);
  }

  /** A window that holds all the records of a chunk. */
  static onChunk(stretch: Stretch, records: Uint8Array, chunkOffset: number): ByteWindow {
    return new ByteWindow(stretch, records, 0, chunkOffset);
  }

  /** Whether a range is in memory, as far as it exists. */
  has(start: number, end: number): boolean {
    return start >= this.#start && Math.min(end, this.size) <= this.#start + this.#bytes.length;
  }

  /** Brings a range into memory, as far as it exists, and lets go of what lies before it. No byte is fetched twice. */
  async load(start: number, end: number): Promise<void> {
    if (this.has(start, end)) return;
    const kept = start >= this.#start ? this.#bytes.subarray(start - this.#start) : new Uint8Array();
    const from = start + kept.length;
    const length = Math.max(0, Math.min(end + this.#aheadBytes, this.size) - from);
    let bytes = await this.stretch.source.read(from, length);
    if (bytes.length < length) throw new PjError("truncated", `the file shrank to ${from + bytes.length} bytes`);
    if (kept.length > 0) {
      const fetched = bytes;
      bytes = new Uint8Array(kept.length + length);
      bytes.set(kept);
      bytes.set(fetched, kept.length);
    }
    this.#start = start;
    this.#bytes = bytes;
    this.#view = viewOf(bytes);
  }

  uint8(at: number): number {
    return this.#view.getUint8(at - this.#start);
  }

  uint16(at: number): number {
    return this.#view.getUint16(at - this.#start, true);
  }

  uint32(at: number): number {
    return this.#view.getUint32(at - this.#start, true);
  }

  /** A 64-bit length or offset. Past 2^53 it is rounded, and too large for any file either way. */
  size64(at: number): number {
    return this.uint32(at) + this.uint32(at + 4) * 2 ** 32;
  }

  int64(at: number): bigint {
    return this.#view.getBigInt64(at - this.#start, true);
  }

  /** A range that is in memory. It is not copied, so whoever keeps it keeps the whole window. */
  bytes(start: number, end: number): Uint8Array {
    return this.#bytes.subarray(start - this.#start, end - this.#start);
  }

  /** The way to read a range again later. */
  refetcher(start: number, end: number): PayloadFetcher {
    return refetcher(this.stretch, start, end - start);
  }
}
