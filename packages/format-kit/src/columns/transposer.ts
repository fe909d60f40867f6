// Copies fixed-size messages into columns, which is what makes a log quick to load.
import { createValueArray, PRIMITIVE_TYPES, type PrimitiveType, type ValueArray, viewOf } from "@pj/base";
import { textBeforeNul } from "../bytes/values.js";
import { pick16, pick32, pick64, pick8, pickBools, pickFour32, type RecordBatch } from "./pick-values.js";
import { NO_ROW, type RowLists } from "./row-lists.js";

/** Where a little-endian value lies in a record. A string is UTF-8, and ends at its first NUL if it has one. */
export interface ColumnPlace {
  readonly type: PrimitiveType;
  readonly byteOffset: number;
  readonly bytes: number;
}

/** Some records of one topic. It and all that it gives are borrowed: valid only during the call that is handed it. */
export interface RecordColumns {
  /** The values at each place, which must not overlap. */
  columns(places: readonly ColumnPlace[]): ValueArray[];
  /** The bytes from the start of one of the records on. */
  recordAt(row: number): Uint8Array;
}

/** A batch's messages should stay in the processor's cache while one field after another is picked from them. */
const MOST_BATCH_ROWS = 1024;

type ArrayClass = new (buffer: ArrayBuffer, byteOffset: number, length: number) => ValueArray;

const ARRAYS = new Map(PRIMITIVE_TYPES.map((type) => [type, createValueArray(type, 0).constructor as ArrayClass]));

/**
 * Turns a batch of messages into columns. Values move as bits, by width alone, so no number or bigint is made for any.
 * All topics share its memory: what it gives is valid until the next `begin`.
 */
export class Transposer implements RecordColumns {
  readonly #buffer: ArrayBuffer;
  readonly #words: Int32Array;
  readonly #halves: Int16Array;
  readonly #bytes: Uint8Array;
  #piece: Uint8Array = new Uint8Array();
  readonly #batch: RecordBatch = { piece: viewOf(this.#piece), starts: new Int32Array(MOST_BATCH_ROWS), count: 0 };

  /** `pieceBytes` is the most that the messages of one batch take in all. */
  constructor(pieceBytes: number) {
    // A column is rounded up to 8 bytes, and a message has at most a column for each of its bytes.
    const slackBytes = 8 * Math.min(pieceBytes, 0x10000);
    this.#buffer = new ArrayBuffer(8 * (Math.ceil((pieceBytes + slackBytes) / 8) + MOST_BATCH_ROWS));
    this.#words = new Int32Array(this.#buffer);
    this.#halves = new Int16Array(this.#buffer);
    this.#bytes = new Uint8Array(this.#buffer);
  }

  /** Sets the piece of the file in which the next batches lie. */
  usePiece(piece: Uint8Array): void {
    this.#piece = piece;
    this.#batch.piece = viewOf(piece);
  }

  /** Starts a batch with as much of a list as fits. Gives its times in nanoseconds, and the rest of the list. */
  begin({ starts, timesUs, next }: RowLists, head: number): { times: BigInt64Array; rest: number } {
    const words = this.#words;
    const batchStarts = this.#batch.starts;
    let count = 0;
    let row = head;
    for (; row !== NO_ROW && count < MOST_BATCH_ROWS; row = next[row]!, count++) {
      batchStarts[count] = starts[row]!;
      // Times 1000 in two halves, as the product does not fit a double.
      const high = Math.floor(timesUs[row]! / 2 ** 32);
      const low = (timesUs[row]! - high * 2 ** 32) * 1000;
      words[2 * count] = low;
      words[2 * count + 1] = high * 1000 + Math.floor(low / 2 ** 32);
    }
    this.#batch.count = count;
    return { times: new BigInt64Array(this.#buffer, 0, count), rest: row };
  }

  recordAt(row: number): Uint8Array {
    return this.#piece.subarray(this.#batch.starts[row]);
  }

  columns(plans: readonly ColumnPlace[]): ValueArray[] {
    const count = this.#batch.count;
    const columns: ValueArray[] = [];
    for (let i = 0, pickedEnd = 0, at = 8 * count; i < plans.length; i++) {
      const { type, byteOffset, bytes } = plans[i]!;
      if (type === "string") {
        columns.push(this.#pickStrings(byteOffset, bytes));
        continue;
      }
      const columnBytes = (bytes * count + 7) & ~7;
      if (i >= pickedEnd && startsFourWords(plans, i)) {
        pickFour32(this.#batch, byteOffset, this.#words, at >> 2, columnBytes >> 2);
        pickedEnd = i + 4;
      } else if (i >= pickedEnd) this.#pick(plans[i]!, at);
      columns.push(new (ARRAYS.get(type)!)(this.#buffer, at, count));
      at += columnBytes;
    }
    return columns;
  }

  #pick({ type, byteOffset, bytes }: ColumnPlace, at: number): void {
    if (bytes === 4) pick32(this.#batch, byteOffset, this.#words, at >> 2);
    else if (bytes === 8) pick64(this.#batch, byteOffset, this.#words, at >> 2);
    else if (bytes === 2) pick16(this.#batch, byteOffset, this.#halves, at >> 1);
    else if (type === "bool") pickBools(this.#batch, byteOffset, this.#bytes, at);
    else pick8(this.#batch, byteOffset, this.#bytes, at);
  }

  // A string mostly repeats the one before, and comparing costs far less than decoding.
  #pickStrings(byteOffset: number, length: number): string[] {
    const piece = this.#piece;
    const strings: string[] = [];
    for (let row = 0, before = 0; row < this.#batch.count; row++) {
      const at = this.#batch.starts[row]! + byteOffset;
      let same = 0;
      while (row > 0 && same < length && piece[at + same] === piece[before + same]) same++;
      strings.push(same === length ? strings[row - 1]! : textBeforeNul(piece.subarray(at, at + length)));
      before = at;
    }
    return strings;
  }
}

function startsFourWords(plans: readonly ColumnPlace[], first: number): boolean {
  for (let i = 0; i < 4; i++) {
    const plan = plans[first + i];
    if (plan?.bytes !== 4 || plan.type === "string" || plan.byteOffset !== plans[first]!.byteOffset + 4 * i)
      return false;
  }
  return true;
}
