// Turns the cells of the time column into nanoseconds.
import { DecimalScanner } from "@pj/format-kit";
import type { TimeReader } from "@pj/format-kit/time";
import type { RowTokenizer } from "../row-tokenizer.js";
import { Notation } from "./notation.js";

/** Reads the time of each row into blocks: from one cell, or from a date and a time of day. */
export class TimeColumn {
  readonly reader: TimeReader;
  readonly notation: Notation = new Notation();
  readonly #cell: number;
  readonly #clockCell: number | undefined;
  readonly #scanner = new DecimalScanner();
  readonly #times: BigInt64Array;
  readonly #words: Int32Array;

  constructor([cell, clockCell]: readonly number[], reader: TimeReader, blockRows: number) {
    this.reader = reader;
    this.#cell = cell!;
    this.#clockCell = clockCell;
    this.#times = new BigInt64Array(blockRows);
    this.#words = new Int32Array(this.#times.buffer);
  }

  /** Reads a row's time as a row of the block, or gives `false` if it has none. */
  read(cells: RowTokenizer, row: number): boolean {
    const cell = this.#cell;
    const scanner = this.#scanner;
    const isNumber =
      cell < cells.count &&
      this.#clockCell === undefined &&
      scanner.scan(cells.window.bytes, cells.starts[cell]!, this.notation.point) === cells.ends[cell];
    if (isNumber && this.reader.readScanned(scanner, this.#words, row)) {
      this.notation.seeScanned(scanner);
      return true;
    }
    const text = cells.text(cell).trim();
    const time = this.reader.read(this.#clockCell === undefined ? this.#plain(text) : this.#join(text, cells));
    if (time !== undefined) this.#times[row] = time;
    return time !== undefined;
  }

  /**
   * Reads the plain number at `start` as a row of the block, and gives its end. Gives -1 for a cell that
   * needs `read`.
   */
  readNumber(bytes: Uint8Array, start: number, delimiter: number, row: number): number {
    const scanner = this.#scanner;
    const end = this.#clockCell === undefined ? scanner.scan(bytes, start, this.notation.point) : -1;
    // The year of a date must not pass for a stamp, which would be evidence of a unit.
    const endsCell = end >= 0 && (bytes[end] === delimiter || bytes[end] === 10 || bytes[end] === 13);
    if (!endsCell || this.notation.learnsFrom(scanner)) return -1;
    return this.reader.readScanned(scanner, this.#words, row) ? end : -1;
  }

  /** Copies out the first `rowCount` times. */
  takeBlock(rowCount: number): BigInt64Array {
    return this.#times.slice(0, rowCount);
  }

  #plain(text: string): string | bigint {
    if (text.includes(":")) return text;
    return this.notation.plain(text) ?? (/^0x[\da-f]{1,16}$/i.test(text) ? BigInt(text) : text);
  }

  /** A date without its time of day is no time, and nor is the reverse, so a missing half is marked. */
  #join(date: string, cells: RowTokenizer): string {
    return `${date || "?"} ${cells.text(this.#clockCell!).trim() || "?"}`;
  }
}
