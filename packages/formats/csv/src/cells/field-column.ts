// Turns the cells of one column into typed values.
import { type ColumnValues, createValueArray, type ReportView, type Value, type ValueArray } from "@pj/base";
import { DecimalScanner } from "@pj/format-kit";
import type { RowTokenizer } from "../row-tokenizer.js";
import { parseAccounted, parseValue } from "./cell-value.js";
import { type CellType, CellCounts } from "./cell-counts.js";
import { Notation } from "./notation.js";
import { unguardText } from "./text-guard.js";

const TWO_TO_53 = 9_007_199_254_740_992;
const NO_FLOATS = new Float64Array();
const NO_WORDS = new Int32Array();
const NO_BITS = new Uint8Array();

/** A cell that was read as text. `isAccounted` marks a number that only an accountant would write so. */
interface ParsedCell {
  readonly text: string;
  readonly value: Value;
  readonly isAccounted: boolean;
}

const NO_CELL: ParsedCell = { text: "", value: "", isAccounted: false };

const noLosses = (): Record<"bad" | "rounded", { count: number; example: string }> => ({
  bad: { count: 0, example: "" },
  rounded: { count: 0, example: "" },
});

/**
 * Reads the cells of one column into blocks. It stores them as the type that is expected, and counts them to find out
 * whether that type was right.
 */
export class FieldColumn {
  /** Its place in a row, below the present header. */
  cell = 0;
  readonly notation: Notation = new Notation();
  /** Unknown until a cell is not empty. */
  type: CellType | undefined;
  /** The shapes of short numbers that the open block has had, and that can teach the column nothing more. */
  knownShapes = 0;
  /** The open block, if it holds float64. */
  floats: Float64Array = NO_FLOATS;
  readonly #blockRows: number;
  readonly #scanner = new DecimalScanner();
  #counts = new CellCounts();
  #values: ValueArray | undefined;
  /** The open block again, if it holds 64-bit integers. */
  #words: Int32Array = NO_WORDS;
  #validity: Uint8Array = NO_BITS;
  #validCount = 0;
  // These are grouped because with more than 16 fields V8 may make a slow dictionary of an instance.
  #last: ParsedCell = NO_CELL;
  #losses = noLosses();

  constructor(blockRows: number) {
    this.#blockRows = blockRows;
  }

  /** Stores a short number whose shape is known. */
  storeKnown(value: number, row: number): void {
    this.floats[row] = value;
    this.#counts.numbers++;
    this.#markValid(row);
  }

  /** Counts a run of rows whose numbers, of known shapes, have been put in `floats`. */
  countKnown(rowStart: number, rowEnd: number): void {
    this.#counts.numbers += rowEnd - rowStart;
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
    const counts = this.#counts;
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
        if (Math.abs(value) > TWO_TO_53) counts.hasLarge = true;
      }
      if (isStored) {
        counts.numbers++;
        if (!isInteger) counts.allIntegers = false;
        else if (value < 0) counts.hasNegative = true;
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
    this.type = this.#counts.type();
    return stored !== undefined && stored !== this.type;
  }

  /** Starts again from the first row, with the same type. */
  rewind(): void {
    this.#counts = new CellCounts();
    this.#last = NO_CELL;
    this.#losses = noLosses();
    this.#closeBlock();
  }

  /** Tells of the cells that were left out or rounded. */
  warn(report: ReportView, path: string): void {
    const { bad, rounded } = this.#losses;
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
    if (text !== this.#last.text) this.#last = this.#parse(text, trimmed);
    const { value, isAccounted } = this.#last;
    if (isAccounted) this.#counts.countAccounted(value as number | bigint);
    else this.#counts.count(value);
    const type = (this.type ??= this.#counts.type()!);
    const opens = this.#values === undefined;
    const values: Record<number, Value> = this.#values ?? this.#openBlock(type);
    const stored = type === "string" ? unguardText(text) : this.#convert(value, type);
    if (stored !== undefined) {
      values[row] = stored;
      this.#markValid(row);
    } else if (this.#losses.bad.count++ === 0) this.#losses.bad.example = trimmed.slice(0, 60);
    return opens;
  }

  #parse(text: string, trimmed: string): ParsedCell {
    const value = parseValue(trimmed, this.notation);
    const accounted = value === undefined ? parseAccounted(trimmed, this.notation) : undefined;
    return { text, value: value ?? accounted ?? trimmed, isAccounted: accounted !== undefined };
  }

  #convert(value: Value, type: CellType): number | bigint | undefined {
    if (type === "bool") return typeof value === "boolean" ? Number(value) : undefined;
    if (typeof value !== "bigint") return typeof value === "number" && type === "float64" ? value : undefined;
    if (type !== "float64")
      return BigInt[type === "int64" ? "asIntN" : "asUintN"](64, value) === value ? value : undefined;
    if (BigInt(Number(value)) !== value && this.#losses.rounded.count++ === 0)
      this.#losses.rounded.example = String(value);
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
