// The fast path for a file whose rows differ only in their numbers, as a logger's do. The text between the numbers of one
// row is the pattern for the next ones, which then go from bytes to columns in one step. Any other row ends the run.
import { type Column, type Field, typeOfValue, unwrap, type Value } from "@pj/base";
import { DecimalScanner, type TopicView } from "@pj/format-kit";
import { COMMA } from "../decode/json-bytes.js";
import type { FlatRows } from "../rows/flat-rows.js";
import type { RowWriter } from "../rows/row-writer.js";
import type { FileClock } from "./file-clock.js";

const POINT = 46;
const TWO_TO_53 = 9_007_199_254_740_992;
const BLOCK_CELLS = 1 << 18;
const MOST_BLOCK_ROWS = 16_384;
/** A shorter run does not repay its set-up, so the wait for the next try doubles, up to this many rows. */
const LEAST_ROWS = 16;
const LONGEST_WAIT_ROWS = 4096;

/** What the rows of a run have in common. */
interface Pattern {
  /** The row with its numbers taken out. `cuts` are their places in it, and then its end. */
  readonly text: Uint8Array;
  readonly cuts: Int32Array;
  /** The field of each number. The time has none. */
  readonly fields: readonly (Field | undefined)[];
  /** For each number, whether it has so far been one for `scanShort`. */
  readonly isShort: Uint8Array;
  readonly timeIndex: number;
  /** Strings, bools and the like, which are part of the text. */
  readonly constants: readonly (readonly [Field, Value])[];
  readonly blockRows: number;
}

function constantColumn([field, value]: readonly [Field, Value], rowCount: number): Column {
  if (typeof value === "string") return { field, values: Array.from({ length: rowCount }, () => value) };
  return { field, values: new (typeof value === "boolean" ? Uint8Array : Float64Array)(rowCount).fill(Number(value)) };
}

/** Reads runs of rows into one topic. */
export class RowRun {
  readonly #topic: Pick<TopicView, "appendColumns">;
  readonly #clock: FileClock;
  readonly #scanner = new DecimalScanner();
  readonly #timeScanner = new DecimalScanner();
  readonly #times = new BigInt64Array(MOST_BLOCK_ROWS);
  readonly #timeWords = new Int32Array(this.#times.buffer);
  /** Column after column. */
  readonly #cells = new Float64Array(BLOCK_CELLS);
  #pattern: Pattern | undefined;
  #heldRows = 0;
  #runRows = 0;
  #waitRows = LEAST_ROWS;
  #rowsUntilTry = 0;

  constructor(topic: Pick<TopicView, "appendColumns">, clock: FileClock) {
    this.#topic = topic;
    this.#clock = clock;
  }

  /** Takes the pattern of the row at `bytes[start..end)`, which has just been written from `rows`, if it can have one. */
  begin(rows: FlatRows, writer: RowWriter, bytes: Uint8Array, start: number, end: number): void {
    if (this.#rowsUntilTry-- > 0) return;
    this.#pattern = rows.isPlain ? this.#patternOf(rows, writer, bytes.subarray(0, end), start) : undefined;
    this.#runRows = 0;
    if (!this.#pattern) this.#wait();
  }

  /** Reads the rows from `start` on that fit the pattern, and lie before `end`. Gives where the last one ends. */
  read(bytes: Uint8Array, start: number, end: number): number {
    const pattern = this.#pattern;
    if (!pattern) return start;
    for (let done = start, at = start; ; done = at) {
      while (at < end && (bytes[at]! <= 32 || bytes[at] === COMMA)) at++;
      if ((at = this.#readRow(pattern, bytes, at, end)) < 0) return done;
      this.#runRows++;
      if (++this.#heldRows === pattern.blockRows) this.#append(pattern);
    }
  }

  /** Writes what it holds. It must be called before any other row is written. Throws if the host refuses. */
  end(): void {
    if (!this.#pattern) return;
    if (this.#heldRows > 0) this.#append(this.#pattern);
    this.#pattern = undefined;
    if (this.#runRows < LEAST_ROWS) this.#wait();
    else this.#waitRows = LEAST_ROWS;
  }

  #wait(): void {
    this.#rowsUntilTry = this.#waitRows;
    this.#waitRows = Math.min(2 * this.#waitRows, LONGEST_WAIT_ROWS);
  }

  /** Gives the position after the row, or -1 if it does not fit. */
  #readRow(
    { text, cuts, isShort, timeIndex, blockRows }: Pattern,
    bytes: Uint8Array,
    start: number,
    end: number,
  ): number {
    const [scanner, cells, row] = [this.#scanner, this.#cells, this.#heldRows];
    for (let i = 0, at = start, matched = 0; ; i++) {
      const cut = cuts[i]!;
      if (at + cut - matched > end) return -1;
      while (matched < cut) if (bytes[at++] !== text[matched++]) return -1;
      // The time comes last, since the clock counts each one that it reads.
      if (i === cuts.length - 1) {
        return this.#clock.nextScanned(this.#timeScanner, this.#timeWords, row) ? at : -1;
      }
      if (i === timeIndex) {
        if ((at = this.#timeScanner.scan(bytes, at, POINT)) < 0) return -1;
        continue;
      }
      const shortEnd = isShort[i] === 1 ? scanner.scanShort(bytes, at, POINT) : -1;
      if (shortEnd >= 0) at = shortEnd;
      else {
        isShort[i] = 0;
        if ((at = scanner.scan(bytes, at, POINT)) < 0) return -1;
        if (scanner.isInteger && Math.abs(scanner.value) >= TWO_TO_53) return -1;
      }
      cells[i * blockRows + row] = scanner.value;
    }
  }

  #patternOf(rows: FlatRows, writer: RowWriter, bytes: Uint8Array, start: number): Pattern | undefined {
    const [timeKey, secondKey] = this.#clock.timeKeys;
    const fields: (Field | undefined)[] = [];
    const constants: [Field, Value][] = [];
    const cuts: number[] = [];
    const text = new Uint8Array(bytes.length - start);
    let [at, length] = [start, 0];
    const keepUpTo = (end: number): void => {
      text.set(bytes.subarray(at, end), length);
      cuts.push((length += end - at));
    };
    for (let i = 0; i < rows.size; i++) {
      const [key, value, numberAt] = [rows.keys[i]!, rows.values[i]!, rows.textStarts[i]!];
      const field = writer.fieldOf(key);
      const isTime = key === timeKey && numberAt >= 0 && !field && !secondKey;
      if (!isTime && (key === timeKey || typeof value === "bigint" || field?.type !== typeOfValue(value)))
        return undefined;
      if (numberAt < 0) constants.push([field!, value]);
      else {
        keepUpTo(numberAt);
        at = this.#scanner.scan(bytes, numberAt, POINT);
        fields.push(field);
      }
    }
    keepUpTo(bytes.length);
    const timeIndex = fields.indexOf(undefined);
    const blockRows = Math.min(MOST_BLOCK_ROWS, Math.floor(BLOCK_CELLS / rows.size));
    if (timeIndex < 0 || rows.size < 2 || blockRows < LEAST_ROWS) return undefined;
    const isShort = new Uint8Array(fields.length).fill(1);
    return { text, cuts: Int32Array.from(cuts), fields, isShort, timeIndex, constants, blockRows };
  }

  #append({ fields, constants, blockRows }: Pattern): void {
    const rowCount = this.#heldRows;
    this.#heldRows = 0;
    const columns = fields.flatMap((field, i): Column[] =>
      field ? [{ field, values: this.#cells.subarray(i * blockRows, i * blockRows + rowCount) }] : [],
    );
    columns.push(...constants.map((constant) => constantColumn(constant, rowCount)));
    unwrap(this.#topic.appendColumns(this.#times.subarray(0, rowCount), columns));
  }
}
