import type { ValueArray } from "@pj/base";
import type { ColumnPlan } from "./plan-columns.js";
import { decodeText, viewOf } from "./records.js";

/** A batch's messages should stay in the processor's cache while one field after another is picked from them. */
export const MOST_BATCH_ROWS = 1024;

const ARRAYS = {
  float32: Float32Array,
  float64: Float64Array,
  int8: Int8Array,
  int16: Int16Array,
  int32: Int32Array,
  int64: BigInt64Array,
  uint8: Uint8Array,
  uint16: Uint16Array,
  uint32: Uint32Array,
  uint64: BigUint64Array,
  bool: Uint8Array,
};

/**
 * Turns a batch of messages into columns. Values move as bits, by width alone, so no number or bigint is made for any.
 * All topics share its memory: what it gives is valid until the next `begin`.
 */
export class Transposer {
  readonly #words: Int32Array<ArrayBuffer>;
  readonly #halves: Int16Array;
  readonly #bytes: Uint8Array;
  readonly #starts = new Int32Array(MOST_BATCH_ROWS);
  #piece: Uint8Array = new Uint8Array();
  #view = viewOf(this.#piece);
  #rowCount = 0;
  #usedBytes = 0;

  /** `pieceBytes` is the most that the messages of one batch take in all. */
  constructor(pieceBytes: number) {
    // A column is rounded up to 8 bytes, and a message has at most a column for each of its bytes.
    const slackBytes = 8 * Math.min(pieceBytes, 0x10000);
    this.#words = new Int32Array(Math.ceil((pieceBytes + slackBytes) / 4) + 2 * MOST_BATCH_ROWS);
    this.#halves = new Int16Array(this.#words.buffer);
    this.#bytes = new Uint8Array(this.#words.buffer);
  }

  /** Sets the piece of the file in which the next batches lie. */
  usePiece(piece: Uint8Array): void {
    this.#piece = piece;
    this.#view = viewOf(piece);
  }

  /** Starts a batch with as many rows from `rowStart` on as fit, and gives their times in nanoseconds. */
  begin(starts: readonly number[], timesUs: readonly number[], rowStart: number): BigInt64Array {
    const rowCount = (this.#rowCount = Math.min(MOST_BATCH_ROWS, starts.length - rowStart));
    const words = this.#words;
    for (let row = 0; row < rowCount; row++) {
      this.#starts[row] = starts[rowStart + row]!;
      // Times 1000 in two halves, as the product does not fit a double.
      const timeUs = timesUs[rowStart + row]!;
      const high = Math.floor(timeUs / 2 ** 32);
      const low = (timeUs - high * 2 ** 32) * 1000;
      words[2 * row] = low;
      words[2 * row + 1] = high * 1000 + Math.floor(low / 2 ** 32);
    }
    this.#usedBytes = 8 * rowCount;
    return new BigInt64Array(words.buffer, 0, rowCount);
  }

  /** The values of one field in the batch. */
  column({ type, byteOffset, bytes }: ColumnPlan): ValueArray {
    if (type === "string") return this.#pickStrings(byteOffset, bytes);
    const at = this.#usedBytes;
    this.#usedBytes += (bytes * this.#rowCount + 7) & ~7;
    if (bytes === 4) this.#pick32(byteOffset, at >> 2);
    else if (bytes === 8) this.#pick64(byteOffset, at >> 2);
    else if (bytes === 2) this.#pick16(byteOffset, at >> 1);
    else if (type === "bool") this.#pickBools(byteOffset, at);
    else this.#pick8(byteOffset, at);
    return new ARRAYS[type](this.#words.buffer, at, this.#rowCount);
  }

  #pick64(byteOffset: number, to: number): void {
    const [view, starts, words, rowCount] = [this.#view, this.#starts, this.#words, this.#rowCount];
    for (let row = 0; row < rowCount; row++) {
      words[to + 2 * row] = view.getInt32(starts[row]! + byteOffset, true);
      words[to + 2 * row + 1] = view.getInt32(starts[row]! + byteOffset + 4, true);
    }
  }

  #pick32(byteOffset: number, to: number): void {
    const [view, starts, words, rowCount] = [this.#view, this.#starts, this.#words, this.#rowCount];
    for (let row = 0; row < rowCount; row++) words[to + row] = view.getInt32(starts[row]! + byteOffset, true);
  }

  #pick16(byteOffset: number, to: number): void {
    const [view, starts, halves, rowCount] = [this.#view, this.#starts, this.#halves, this.#rowCount];
    for (let row = 0; row < rowCount; row++) halves[to + row] = view.getInt16(starts[row]! + byteOffset, true);
  }

  #pick8(byteOffset: number, to: number): void {
    const [view, starts, bytes, rowCount] = [this.#view, this.#starts, this.#bytes, this.#rowCount];
    for (let row = 0; row < rowCount; row++) bytes[to + row] = view.getUint8(starts[row]! + byteOffset);
  }

  #pickBools(byteOffset: number, to: number): void {
    const [view, starts, bytes, rowCount] = [this.#view, this.#starts, this.#bytes, this.#rowCount];
    for (let row = 0; row < rowCount; row++) bytes[to + row] = (view.getUint8(starts[row]! + byteOffset) + 255) >> 8;
  }

  // A string mostly repeats the one before, and comparing costs far less than decoding.
  #pickStrings(byteOffset: number, length: number): string[] {
    const piece = this.#piece;
    const strings: string[] = [];
    for (let row = 0, before = 0; row < this.#rowCount; row++) {
      const at = this.#starts[row]! + byteOffset;
      let same = 0;
      while (row > 0 && same < length && piece[at + same] === piece[before + same]) same++;
      strings.push(same === length ? strings[row - 1]! : decodeText(piece.subarray(at, at + length)));
      before = at;
    }
    return strings;
  }
}
