import { type ColumnValues, createValueArray, type ReportView, type Value, type ValueArray } from "@pj/base";
import { DecimalScanner } from "@pj/format-kit/internal/text";
import type { RowTokenizer } from "../row-tokenizer.js";
import { parseValue } from "./cell-value.js";
import { type CellType, Census } from "./census.js";
import { Notation } from "./notation.js";
import { unguardText } from "./text-guard.js";

const TWO_TO_53 = 9_007_199_254_740_992;
const NO_FLOATS = new Float64Array();
const NO_WORDS = new Int32Array();
const NO_BITS = new Uint8Array();

/**
 * Reads the cells of one column into blocks. It stores them as the type that is expected, and counts them to find out
 * whether that type was right.
 */
export class FieldColumn {
  /** Its place in a row. */
  readonly cell: number;
  readonly notation: Notation = new Notation();
  /** Unknown until a cell is not empty. */
  type: CellType | undefined;
  /** The shapes of short numbers that the open block has had, and that can teach the column nothing more. */
  knownShapes = 0;
  /** The open block, if it holds float64. */
  floats: Float64Array = NO_FLOATS;
  readonly #blockRows: number;
  readonly #scanner = new DecimalScanner();
  #census = new Census();
  #values: ValueArray | undefined;
  /** The open block again, if it holds 64-bit integers. */
  #words: Int32Array = NO_WORDS;
  #validity: Uint8Array = NO_BITS;
  #validCount = 0;
  #lastText = "";
  #lastValue: Value = "";
  #bad = { count: 0, example: "" };
  #rounded = { count: 0, example: "" };

  constructor(cell: number, blockRows: number) {
    this.cell = cell;
    this.#blockRows = blockRows;
  }

  /** Stores a short number whose shape is known. */
  storeKnown(value: number, row: number): void {
    this.floats[row] = value;
    this.#census.numbers++;
    this.#markValid(row);
  }

  /** Counts a run of rows whose numbers, of known shapes, have been put in `floats`. */
  countKnown(rowStart: number, rowEnd: number): void {
    this.#census.numbers += rowEnd - rowStart;
    const byteStart = Math.ceil(rowStart / 8);
    const byteEnd = Math.max(byteStart, rowEnd >>> 3);
    for (let row = rowStart; row < Math.min(rowEnd, byteStart * 8); row++) this.#markValid(row);
    this.#validity.fill(0xff, byteStart, byteEnd);
    this.#validCount += (byteEnd - byteStart) * 8;
    for (let row = byteEnd * 8; row < rowEnd; row++) this.#markValid(row);
  }

  /** Reads this column's cell, which is not empty, as a row of the block. Gives `true` if that opened the block. */
  read(cells: RowTokenizer, row: number): boolean {
    const scanner = this.#scanner;
    const census = this.#census;
    if (scanner.scan(cells.window.bytes, cells.starts[this.cell]!, this.notation.point) === cells.ends[this.cell]) {
      const { value, isInteger } = scanner;
      let isStored = false;
      if (row < this.floats.length) {
        this.floats[row] = value;
        // -0 has the shape of a negative number, but is none.
        if (!Object.is(value, -0)) this.knownShapes |= cells.shapes[this.cell]!;
        isStored = !isInteger || Math.abs(value) < TWO_TO_53;
      } else if (isInteger && this.#words.length > 0 && (value >= 0 || this.type === "int64")) {
        // A value that reads as 2^53 may or may not be beyond it.
        isStored = Math.abs(value) !== TWO_TO_53 && scanner.writeInt64(this.#words, row, 0);
        if (Math.abs(value) > TWO_TO_53) census.hasLarge = true;
      }
      if (isStored) {
        census.numbers++;
        if (!isInteger) census.allIntegers = false;
        else if (value < 0) census.hasNegative = true;
        this.notation.seeScanned(scanner);
        this.#markValid(row);
        return false;
      }
    }
    return this.#readText(cells.text(this.cell), row);
  }

  /** Hands over the first `rowCount` rows of the block, which must be open. */
  takeBlock(rowCount: number): ColumnValues {
    const values = rowCount === this.#blockRows ? this.#values! : this.#values!.slice(0, rowCount);
    const validity = this.#validCount === rowCount ? undefined : { bytes: this.#validity, bitOffset: 0 };
    this.#closeBlock();
    return { values, validity };
  }

  /** Takes the type that the cells so far call for, and tells whether they were stored as another. */
  settleType(): boolean {
    const stored = this.type;
    this.type = this.#census.type();
    return stored !== undefined && stored !== this.type;
  }

  /** Starts again from the first row, with the same type. */
  rewind(): void {
    this.#census = new Census();
    this.#lastText = this.#lastValue = "";
    this.#bad = { count: 0, example: "" };
    this.#rounded = { count: 0, example: "" };
    this.#closeBlock();
  }

  /** Tells of the cells that were left out or rounded. */
  warn(report: ReportView, path: string): void {
    const [bad, rounded] = [this.#bad, this.#rounded];
    if (bad.count > 0) {
      const kind = this.type === "bool" ? "true and false" : "numbers";
      report.warn("bad-cell", `"${path}" holds ${kind}, so cells such as "${bad.example}" are null`, bad.count);
    }
    if (rounded.count > 0) {
      const cause = `the cells of "${path}" fit no one 64-bit integer type`;
      report.warn("rounded", `${cause}, so integers such as ${rounded.example} were rounded`, rounded.count);
    }
  }

  #readText(text: string, row: number): boolean {
    const trimmed = text.trim();
    if (trimmed === "" && this.type !== "string") return false;
    // States, flags and NaN tend to repeat from row to row.
    const value = text === this.#lastText ? this.#lastValue : (parseValue(trimmed, this.notation) ?? trimmed);
    this.#lastText = text;
    this.#lastValue = value;
    this.#census.count(value);
    const type = (this.type ??= this.#census.type()!);
    const opens = this.#values === undefined;
    const values: Record<number, Value> = this.#values ?? this.#openBlock(type);
    const stored = type === "string" ? unguardText(text) : this.#convert(value, type);
    if (stored !== undefined) {
      values[row] = stored;
      this.#markValid(row);
    } else if (this.#bad.count++ === 0) this.#bad.example = trimmed.slice(0, 60);
    return opens;
  }

  #convert(value: Value, type: CellType): number | bigint | undefined {
    if (type === "bool") return typeof value === "boolean" ? Number(value) : undefined;
    if (typeof value !== "bigint") return typeof value === "number" && type === "float64" ? value : undefined;
    if (type !== "float64")
      return BigInt[type === "int64" ? "asIntN" : "asUintN"](64, value) === value ? value : undefined;
    if (BigInt(Number(value)) !== value && this.#rounded.count++ === 0) this.#rounded.example = String(value);
    return Number(value);
  }

  #markValid(row: number): void {
    this.#validity[row >>> 3]! |= 1 << (row & 7);
    this.#validCount++;
  }

  #openBlock(type: CellType): ValueArray {
    const values = createValueArray(type, this.#blockRows);
    if (values instanceof Float64Array) this.floats = values;
    if (values instanceof BigInt64Array || values instanceof BigUint64Array)
      this.#words = new Int32Array(values.buffer);
    this.#validity = new Uint8Array(Math.ceil(this.#blockRows / 8));
    return (this.#values = values);
  }

  #closeBlock(): void {
    this.#values = undefined;
    this.knownShapes = 0;
    this.floats = NO_FLOATS;
    this.#words = NO_WORDS;
    this.#validCount = 0;
  }
}
