// Holds what a decoder has read. The kit's `MessageRow` needs a schema's types and takes one row for a message; here a
// value's type is known only once it is read, and a message may be a batch.
import {
  DEFAULT_ARRAY_LIMIT,
  LIMITS,
  type LoadOptions,
  type ReportView,
  type Value,
  WarningLog,
  warnOfAll,
} from "@pj/base";
import { TextCache, tooDeep, warnOfBadText } from "@pj/format-kit";
import { type Key, KeyTree } from "./key-tree.js";
import { LongArrays } from "./long-arrays.js";

/** A byte string within a message that is too long to become fields. */
export interface LongBytes {
  readonly key: Key;
  readonly row: number;
  readonly byteOffset: number;
  readonly byteLength: number;
}

const TWO_TO_53 = 2n ** 53n;

/** Throws if an object or array at this depth, counted from 1, is past the limit. */
export function checkDepth(depth: number): void {
  if (depth > LIMITS.nesting) throw tooDeep();
}

/**
 * The rows of one message, as every decoder writes them: a list of places and values. Nothing reaches the host until the
 * whole message has been read, so a bad one leaves no trace. The arrays are reused, and are good up to `size`.
 */
export class FlatRows {
  readonly tree: KeyTree = new KeyTree();
  readonly keys: Key[] = [];
  readonly values: Value[] = [];
  /** Where a number's text starts, from which a time can be read exactly; -1 for all else. */
  readonly textStarts: number[] = [];
  readonly longBytes: LongBytes[] = [];
  readonly longArrays: LongArrays = new LongArrays();
  readonly arrayLimit: number;
  readonly textEncoding: string | undefined;
  readonly texts: TextCache = new TextCache();
  size = 0;
  rowCount = 0;
  readonly #rowStarts: number[] = [];
  /** Made only for a message that has any. */
  #warnings: WarningLog | undefined = undefined;
  /** Counts rows across messages. */
  #serial = 0;

  constructor(options: LoadOptions) {
    this.arrayLimit = options.arrayLimit ?? DEFAULT_ARRAY_LIMIT;
    this.textEncoding = options.textEncoding;
  }

  /** Whether the message is all in its values, with no long array and nothing to warn of. */
  get isPlain(): boolean {
    return this.longArrays.isEmpty && this.texts.replacedCount === 0 && !this.#warnings;
  }

  /** Drops the last message, and any places that it made and that were not kept. */
  clear(): void {
    this.tree.rollBack();
    this.size = this.rowCount = this.texts.replacedCount = 0;
    this.longArrays.clear();
    this.#warnings = undefined;
    if (this.longBytes.length > 0) this.longBytes.length = 0;
  }

  /** Starts a row, and gives the place for its value. What is no object gets the name `value`. */
  startRow(isObject: boolean): Key {
    this.#rowStarts[this.rowCount++] = this.size;
    this.#serial++;
    return isObject ? this.tree.root : this.tree.member(this.tree.root, "value", 0);
  }

  /** Takes back the values of the last row, so that they can be set anew. Its long arrays stay. */
  restartRow(): void {
    this.size = this.#rowStarts[this.rowCount - 1]!;
    this.#serial++;
  }

  /** The index of a row's first value, and so the end of the row before. */
  rowStart(row: number): number {
    return row < this.rowCount ? this.#rowStarts[row]! : this.size;
  }

  /** The index of a place's value in a row, or -1. */
  indexOf(row: number, key: Key | undefined): number {
    for (let i = this.rowStart(row), end = this.rowStart(row + 1); i < end; i++) if (this.keys[i] === key) return i;
    return -1;
  }

  /** The place of an array's element. Elements must be asked for in order. */
  element(array: Key, index: number): Key {
    if (!array.isPastLimit) {
      if (index < this.arrayLimit) return this.tree.element(array, index);
      if (index === this.arrayLimit) this.longArrays.start(array, this.rowCount - 1);
    }
    return this.tree.elementPastLimit(array, index);
  }

  set(place: Key, value: Value, textStart = -1): void {
    if (place.isPastLimit) return this.longArrays.add(place, value);
    const key = place.row === this.#serial ? this.tree.repeat(place, ++place.repeats) : place;
    if (key === place) key.repeats = 0;
    key.row = this.#serial;
    this.keys[this.size] = key;
    this.values[this.size] = value;
    this.textStarts[this.size++] = textStart;
  }

  /** Sets an integer: as a `bigint` only if a double is too small for it and 64 bits are not. */
  setInteger(key: Key, value: bigint, textStart = -1): void {
    const isLarge = (value > TWO_TO_53 && value < 2n ** 64n) || (value < -TWO_TO_53 && value >= -(2n ** 63n));
    this.set(key, isLarge ? value : Number(value), textStart);
  }

  /** Sets a byte string of the message: as elements, or as an object if it is past the array limit. */
  setBytes(key: Key, payload: Uint8Array, byteOffset: number, byteLength: number): void {
    if (byteLength > this.arrayLimit && !key.isPastLimit)
      this.longBytes.push({ key, row: this.rowCount - 1, byteOffset, byteLength });
    else for (let i = 0; i < byteLength; i++) this.set(this.element(key, i), payload[byteOffset + i]!);
  }

  /** Notes a value that no field can hold. */
  leaveOut(key: Key, what: string): void {
    (this.#warnings ??= new WarningLog()).add("unsupported", `left out "${key.path}", which is ${what}`);
  }

  /** Tells of what the message lost. */
  warn(report: Pick<ReportView, "warn">): void {
    warnOfBadText(report, this.texts.replacedCount);
    if (this.#warnings) warnOfAll(report, this.#warnings.list());
  }
}
