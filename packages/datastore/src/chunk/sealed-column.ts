/** Reads the values of a sealed column, one at a time or in bulk. */
import type { FieldId, PrimitiveType } from "@pj/base";
import type { Encoding } from "../encoding/encoding.js";
import { ENCODINGS } from "../encoding/encodings.js";
import { rawFloat64 } from "../encoding/raw.js";
import { tempInt64, tempWords, storeSum, WORD } from "../rows/words.js";
import { Entry, Flag, TYPES } from "./layout.js";
import { readText } from "./text-table.js";
import { rankOfRow, readValidRows, validityBytes } from "./validity.js";
import { workArrays } from "./work-arrays.js";

const oneRow = new Int32Array(1);

/**
 * Reads one column of a chunk. An index counts values, not rows, as nulls take no place. What is encoded is a code: the
 * value itself, or for text and 64-bit integers a double that stands for it. Codes of numbers compare as the numbers
 * do.
 */
export class SealedColumn {
  readonly view: DataView;
  readonly type: PrimitiveType;
  readonly count: number;
  readonly encoding: Encoding;
  readonly nullCount: number;
  /** Where the directory entry lies, and the codes. */
  readonly entry: number;
  readonly codes: number;

  constructor(view: DataView, entry: number, rowCount: number) {
    this.view = view;
    this.type = TYPES[view.getUint8(entry + Entry.type)]!;
    this.count = view.getInt32(entry + Entry.count, true);
    this.encoding = ENCODINGS[view.getUint8(entry + Entry.encoding)]!;
    this.nullCount = rowCount - this.count;
    this.entry = entry;
    this.codes = view.getInt32(entry + Entry.values, true);
  }

  get id(): FieldId {
    return this.#header(Entry.fieldId) as FieldId;
  }

  /** A column with one run is constant. */
  get runCount(): number {
    return this.#header(Entry.runCount);
  }

  /** Where the codes lie if they are plain doubles, which the hottest loops read in place; else -1. */
  get rawCodes(): number {
    return this.encoding === rawFloat64 ? this.codes : -1;
  }

  /** Where the zone map lies, or -1 if the column has none. */
  get zoneMap(): number {
    if (!this.#has(Flag.hasZoneMap)) return -1;
    return this.#header(Entry.validity) + (this.nullCount > 0 ? validityBytes(this.count + this.nullCount) : 0);
  }

  /** The first index of the finite min (side 0) or max (side 1), or -1 if no value is finite. */
  extremeIndex(side: number): number {
    return this.#has(Flag.hasFiniteValue) ? this.view.getUint16(this.entry + Entry.extremes + 2 * side, true) : -1;
  }

  hasValue(row: number): boolean {
    return (
      this.nullCount === 0 || ((this.view.getUint8(this.#header(Entry.validity) + (row >>> 3)) >> (row & 7)) & 1) === 1
    );
  }

  /** How many values lie in rows before `row`. */
  rank(row: number): number {
    return this.nullCount === 0 ? row : rankOfRow(this.view, this.#header(Entry.validity), row);
  }

  rowOf(index: number): number {
    if (this.nullCount === 0) return index;
    this.readRows(index, index + 1, oneRow, 0);
    return oneRow[0]!;
  }

  readRows(start: number, end: number, out: Int32Array, outStart: number): void {
    if (this.nullCount > 0) readValidRows(this.view, this.#header(Entry.validity), start, end, out, outStart);
    else for (let i = start; i < end; i++) out[outStart++] = i;
  }

  /** An index after `index`, up to which no value differs from the one there. */
  runEnd(index: number): number {
    return Math.min(this.count, this.encoding.runEnd?.(this.view, this.codes, index) ?? index + 1);
  }

  codeAt(index: number): number {
    if (this.encoding === rawFloat64) return this.view.getFloat64(this.codes + index * 8, true);
    return this.encoding.at(this.view, this.codes, index);
  }

  readCodes(start: number, end: number, out: Float64Array, outStart: number): void {
    this.encoding.decode(this.view, this.codes, start, end, out, outStart);
  }

  /** The exact value. Bools are 0 and 1. */
  valueAt(index: number): number | bigint | string {
    const code = this.codeAt(index);
    if (this.type === "string") return readText(this.view, this.#header(Entry.table), code);
    if (!this.#is64Bit()) return code;
    storeSum(tempWords, 0, this.#high(code), this.#low(code));
    return this.type === "int64" ? tempInt64[0]! : BigInt.asUintN(64, tempInt64[0]!);
  }

  /** The nearest double. */
  doubleAt(index: number): number {
    return this.doubleOf(this.codeAt(index));
  }

  /** The nearest double of the value that a code stands for. */
  doubleOf(code: number): number {
    return this.#is64Bit() ? this.#high(code) * WORD + this.#low(code) : code;
  }

  /** What the exact value that a code stands for has over its nearest double. */
  remainderOf(code: number): number {
    return this.#is64Bit() ? this.#high(code) * WORD - this.doubleOf(code) + this.#low(code) : 0;
  }

  /** Writes the nearest doubles. 64-bit integers can be taken from an `origin` first, which keeps their low digits. */
  readDoubles(start: number, end: number, out: Float64Array, outStart: number, origin = 0): void {
    this.readCodes(start, end, out, outStart);
    if (!this.#is64Bit()) return;
    for (let i = outStart; i < outStart + end - start; i++)
      out[i] = this.#high(out[i]!) * WORD - origin + this.#low(out[i]!);
  }

  /** The doubles in place, if they are stored as they are. */
  borrowDoubles(start: number, end: number): Float64Array | undefined {
    if (this.encoding !== rawFloat64 || this.#is64Bit()) return undefined;
    return new Float64Array(this.view.buffer, this.codes + start * 8, end - start);
  }

  /** Writes 64-bit integers as pairs of words. */
  readWords(start: number, end: number, words: Int32Array, outStart: number): void {
    const codes = workArrays().doubles;
    this.readCodes(start, end, codes, 0);
    for (let i = 0; i < end - start; i++) storeSum(words, outStart + i, this.#high(codes[i]!), this.#low(codes[i]!));
  }

  readTexts(start: number, end: number, out: string[], outStart: number): void {
    const codes = workArrays().doubles;
    const decoded: string[] = [];
    this.readCodes(start, end, codes, 0);
    for (let i = 0; i < end - start; i++) {
      out[outStart + i] = decoded[codes[i]!] ??= readText(this.view, this.#header(Entry.table), codes[i]!);
    }
  }

  #is64Bit(): boolean {
    return this.type === "int64" || this.type === "uint64";
  }

  #header(field: number): number {
    return this.view.getUint32(this.entry + field, true);
  }

  #has(flag: number): boolean {
    return (this.view.getUint8(this.entry + Entry.flags) & flag) !== 0;
  }

  // A 64-bit value is `high * 2^32 + low`, where `low` may reach past its word.
  #high(code: number): number {
    const word = this.view.getInt32(
      this.#header(Entry.table) + (this.#has(Flag.hasSortedTable) ? code * 8 : 0) + 4,
      true,
    );
    return this.type === "int64" ? word : word >>> 0;
  }

  #low(code: number): number {
    const table = this.#header(Entry.table);
    return this.#has(Flag.hasSortedTable)
      ? this.view.getUint32(table + code * 8, true)
      : this.view.getUint32(table, true) + code;
  }
}
