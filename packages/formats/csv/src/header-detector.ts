/** Watches the rows of one pass for a header that comes again, at next to no cost for a row of data. */
import type { Layout } from "./layout/find-layout.js";
import { KnownNames } from "./layout/known-names.js";
import { findLaterHeader, type LaterHeader } from "./layout/later-header.js";
import { noteOf } from "./layout/notes.js";
import { kindOf, sampleRow } from "./layout/sample-rows.js";
import type { RowTokenizer } from "./row-tokenizer.js";

const MINUS = 45;
const ZERO = 48;

/** Finds later headers, and gathers their notes. */
export class HeaderDetector {
  /** The cell that holds a value in every row of data: the time, or else the first column of values. */
  keyCell = 0;
  /** Of the later headers, as keys and values. */
  readonly notes: [string, string][] = [];
  readonly #known: KnownNames | undefined;
  readonly #isAllWords: boolean;
  /** No header starts before this position of the window. */
  #clearUntil = 0;

  constructor({ header, delimiter, valueColumns }: Layout) {
    this.#known = header && new KnownNames(header, delimiter);
    this.#isAllWords = valueColumns.length === 0;
  }

  /** Whether the row that has just been read at `start` may be a header, or a note above one. */
  mayStartHeader(cells: RowTokenizer, start: number): boolean {
    const cell = this.keyCell;
    const first = cell < cells.count ? cells.window.bytes[cells.starts[cell]!]! : 0;
    if ((first ^ ZERO) < 10 || first === MINUS || start < this.#clearUntil || !this.#known) return false;
    const text = cells.peek(cell);
    if (this.#known.has(text)) return true;
    if (this.#isAllWords) return false;
    const kind = kindOf(text);
    return kind === "word" || (kind === "blank" && cells.shapes.subarray(0, cells.count).every((shape) => shape === 0));
  }

  /** Looks ahead from that row. With `none`, the tokenizer holds the row again. With `unknown`, the window must grow. */
  find(cells: RowTokenizer, start: number): LaterHeader | "none" | "unknown" {
    const { replacedCount } = cells.texts;
    const found = this.#isAllWords
      ? this.#asHeader(cells, start)
      : findLaterHeader(cells, start, this.keyCell, this.#known!);
    cells.texts.replacedCount = replacedCount;
    if (found === undefined) return "unknown";
    if (typeof found === "number") {
      this.#clearUntil = found;
      cells.next(start);
      return "none";
    }
    // Only to count its bad bytes.
    cells.texts.text(cells.window.bytes, start, Math.min(found.dataStart, cells.window.end));
    this.#known!.add(found.header);
    for (const row of found.notes) this.notes.push(noteOf(row, cells.delimiter, cells.window));
    return found;
  }

  /**
   * Where a logger has lost power inside a row, its next header follows on the same line: `12,3.4t,volts`. This gives
   * the cell and the position at which such a header starts, in the row that has just been read.
   */
  findWithinRow(cells: RowTokenizer): { cell: number; position: number } | undefined {
    if (!this.#known || this.#isAllWords) return undefined;
    let cell = cells.count - 1;
    while (cell > 0 && this.#known.has(cells.peek(cell))) cell--;
    if (cell === cells.count - 1) return undefined;
    const text = cells.peek(cell);
    const name = this.#known.endOf(text);
    if (name === text || cells.isQuoted(cell)) return undefined;
    if (name !== undefined) return { cell, position: cells.ends[cell]! - new TextEncoder().encode(name).length };
    const quote = Number(cells.isQuoted(cell + 1));
    return cell + 2 < cells.count ? { cell: cell + 1, position: cells.starts[cell + 1]! - quote } : undefined;
  }

  /** Follows the window, which has dropped this many bytes. */
  advance(byteCount: number): void {
    this.#clearUntil -= byteCount;
  }

  /** Where the data are words too, a header is a row of nothing but known names, and has no notes or units. */
  #asHeader(cells: RowTokenizer, start: number): LaterHeader | number {
    const header = sampleRow(cells, start, cells.next(start));
    const isHeader =
      header.width > 1 && new Set(header.cells).size > 1 && header.cells.every((cell) => this.#known!.has(cell));
    return isHeader ? { notes: [], header, units: undefined, dataStart: header.end } : header.end;
  }
}
