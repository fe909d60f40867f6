// Random access to the part of a file that is being read.
import { type ByteSource, type PayloadFetcher, viewOf } from "@pj/base";
import { ByteCursor } from "../bytes/byte-cursor.js";
import { ForwardReader } from "./forward-reader.js";
import { refetcher, type StoredRange } from "./refetch.js";

/**
 * The part of a file, or of a chunk, that is in memory. Offsets count from the start of the file or chunk. A reader asks
 * `has` and awaits `load` only if it must, so that most records cost no promise. Numbers are little-endian, and
 * reading one outside the window throws a `RangeError`.
 */
export class ByteWindow {
  /** @internal */
  readonly stored: StoredRange;
  /** Of the whole file or chunk. */
  readonly size: number;
  /** For a chunk, where its record starts in the file. */
  readonly chunkOffset: number | undefined;
  /** A chunk has none, as all of it is in memory. */
  readonly #reader: ForwardReader | undefined;
  #start = 0;
  #bytes: Uint8Array;
  #view: DataView;

  private constructor(stored: StoredRange, bytes: Uint8Array, reader?: ForwardReader, chunkOffset?: number) {
    this.stored = stored;
    this.size = chunkOffset === undefined ? stored.byteLength : bytes.length;
    this.chunkOffset = chunkOffset;
    this.#reader = reader;
    this.#bytes = bytes;
    this.#view = viewOf(bytes);
  }

  /**
   * A window on a file. Each load fetches `aheadBytes` more than it needs. The `expected` ranges, in file order, are fetched
   * in large blocks before they are needed.
   */
  static onFile(
    source: ByteSource,
    aheadBytes: number,
    expected: readonly { start: number; end: number }[] = [],
  ): ByteWindow {
    const stored = { source, byteOffset: 0, byteLength: source.size };
    return new ByteWindow(stored, new Uint8Array(), new ForwardReader(source, aheadBytes, expected));
  }

  /** @internal A window that holds all the records of a chunk. */
  static onChunk(stored: StoredRange, records: Uint8Array, chunkOffset: number): ByteWindow {
    return new ByteWindow(stored, records, undefined, chunkOffset);
  }

  /** Whether a range is in memory, as far as it exists. */
  has(start: number, end: number): boolean {
    return start >= this.#start && Math.min(end, this.size) <= this.#start + this.#bytes.length;
  }

  /** Brings a range into memory, as far as it exists, and lets go of what lies before it. No byte is fetched twice. */
  async load(start: number, end: number): Promise<void> {
    if (this.has(start, end)) return;
    const [reader, stop] = [this.#reader!, Math.min(end, this.size)];
    const isKept = start >= this.#start && !reader.holds(start);
    let bytes = isKept ? this.#bytes.subarray(start - this.#start) : new Uint8Array();
    if (bytes.length === 0 && start < stop) bytes = await reader.from(start, stop);
    if (start + bytes.length < stop) {
      // Only a range that lies in several blocks is copied, and no more than that range.
      const joined = new Uint8Array(stop - start);
      for (let filled = 0; filled < joined.length; filled += bytes.length) {
        if (filled > 0) bytes = await reader.from(start + filled, stop);
        joined.set(bytes.subarray(0, joined.length - filled), filled);
      }
      bytes = joined;
    }
    this.#start = start;
    this.#bytes = bytes;
    this.#view = viewOf(bytes);
  }

  /** This and the like each read one number of their type, at an offset that is in memory. */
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

  /** A range that is in memory. It is borrowed: valid until the next `load`, so copy what you keep. */
  bytes(start: number, end: number): Uint8Array {
    return this.#bytes.subarray(start - this.#start, end - this.#start);
  }

  /** A cursor on a range that is in memory. */
  cursor(start: number, end: number): ByteCursor {
    return new ByteCursor(this.bytes(start, end));
  }

  /** The way to read a range again later. */
  refetcher(start: number, end: number): PayloadFetcher {
    return refetcher(this.stored, start, end - start);
  }
}
