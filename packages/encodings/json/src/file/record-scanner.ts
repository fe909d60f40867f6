// Splits a JSON file into rows, and counts those that are broken or cut off.
import { type ByteSource, fail, OK, PjError, type ReportView, type Result } from "@pj/base";
import { TextWindow, warnOfBadText } from "@pj/format-kit";
import { CLOSE_ARRAY, COMMA, isLineEnd, OPEN_ARRAY, OPEN_OBJECT } from "../decode/json-bytes.js";
import { JsonDecoder } from "../decode/json.js";
import type { FlatRows } from "../rows/flat-rows.js";
import { findNextRecord } from "./find-next-record.js";

/** Takes the one row that has just been decoded from `text[start..end)`. `false` ends the scan early. */
export type RecordTaker = (text: Uint8Array, start: number, end: number) => boolean;

/** May read rows from `start` on by itself, and gives the position after them. */
export type Shortcut = (text: Uint8Array, start: number, end: number) => number;

const HASH = 35;
const SLASH = 47;
/** A fault this close to the end of a window may only be a word that the window cuts. */
const LONGEST_WORD = 10;
/** How much of a window is searched again for a record that begins at its very end. */
const OVERLAP_BYTES = 512;
const NEEDS_MORE = -1;

/** Walks the rows of a file: objects one after another, on one line or several, or within top-level arrays. */
export class RecordScanner {
  recordCount = 0;
  readonly #rows: FlatRows;
  readonly #json: JsonDecoder;
  readonly #shortcut: Shortcut | undefined;
  #isInArray = false;
  #isSkipping = false;
  #isStopped = false;
  #firstKey: Uint8Array | undefined;
  #bad: { count: number; first: string } | undefined;
  #cutAt: number | undefined;
  #replacedCount = 0;

  constructor(rows: FlatRows, shortcut?: Shortcut) {
    this.#shortcut = shortcut;
    this.#rows = rows;
    this.#json = new JsonDecoder(rows);
  }

  /** Reads the file from its start. A `PjError` that `take` throws ends the scan as a failure. */
  async scan(source: ByteSource, take: RecordTaker, moved?: (byteCount: number) => void): Promise<Result> {
    const opened = await TextWindow.open(source, this.#rows.textEncoding);
    if (!opened.ok) return opened;
    const window = opened.value;
    for (;;) {
      const done = this.#scanWindow(window, take);
      if (typeof done !== "number") return done;
      if (this.#isStopped) return OK;
      if (window.isLast) break;
      const advanced = await window.advance(done);
      if (!advanced.ok) return advanced;
      moved?.(window.byteOffsetOf(0));
    }
    this.#replacedCount = window.replacedCount;
    if (this.#isInArray && !this.#isSkipping) this.#cutAt ??= source.size;
    if (this.recordCount > 0) return OK;
    if (this.#bad) return fail("unknown-format", `the file holds no JSON rows: ${this.#bad.first}`);
    if (this.#cutAt === undefined) return fail("empty-file", "the file is empty of rows");
    return fail("truncated", `the file ends inside its first row, which starts at byte ${this.#cutAt}`);
  }

  /** Tells of the rows that were broken or cut off. */
  warn(report: ReportView): void {
    warnOfBadText(report, this.#replacedCount);
    if (this.#bad)
      report.warn("bad-message", `left out rows that are not JSON; in the first, ${this.#bad.first}`, this.#bad.count);
    if (this.#cutAt !== undefined)
      report.warn("truncated", `the file is cut off; it was read up to byte ${this.#cutAt}`);
  }

  /** Gives how much of the window is done with. */
  #scanWindow(window: TextWindow, take: RecordTaker): number | Result {
    const json = this.#json;
    json.bytes = window.bytes;
    json.end = window.end;
    let at = 0;
    try {
      while (!this.#isStopped) {
        if (this.#isSkipping) {
          const setting = this.#isInArray ? "array" : json.linesAreRecords ? "line" : "lines";
          const found = findNextRecord(window, at, setting, this.#firstKey);
          if (found < 0) return Math.max(at, window.end - OVERLAP_BYTES);
          this.#isSkipping = false;
          this.#isInArray &&= window.bytes[found] === OPEN_OBJECT;
          at = found;
        }
        at = json.skipSpace(this.#shortcut?.(window.bytes, at, window.end) ?? at);
        const next = at < window.end ? this.#step(window, at, take) : NEEDS_MORE;
        if (next === NEEDS_MORE) break;
        at = next;
      }
      return at;
    } catch (thrown) {
      if (thrown instanceof PjError)
        return fail(thrown.code, `the row at byte ${window.byteOffsetOf(at)}: ${thrown.message}`);
      throw thrown;
    }
  }

  #step(window: TextWindow, at: number, take: RecordTaker): number {
    const json = this.#json;
    const { bytes } = window;
    const first = bytes[at];
    if (first === COMMA) return at + 1;
    // Files that were joined each bring their byte-order mark.
    if (first === 0xef && bytes[at + 1] === 0xbb && bytes[at + 2] === 0xbf && at + 3 <= window.end) return at + 3;
    if ((first === CLOSE_ARRAY && this.#isInArray) || json.startsBatch(at)) {
      this.#isInArray = first === OPEN_ARRAY;
      return at + 1;
    }
    if (first === HASH || (first === SLASH && bytes[at + 1] === SLASH)) {
      let lineEnd = at;
      while (!isLineEnd(bytes[lineEnd])) lineEnd++;
      return lineEnd < window.end || window.isLast ? lineEnd : NEEDS_MORE;
    }
    this.#rows.clear();
    json.linesAreRecords = !this.#isInArray && !isLineEnd(bytes[at + 1]);
    const isRow = first === OPEN_OBJECT || first === OPEN_ARRAY;
    const end = isRow ? json.row(at, this.#isInArray ? 1 : 0) : json.expected("an object", at);
    if (end < 0) return this.#stepOverFault(window, at, isRow);
    this.#firstKey ??= this.#rows.tree.root.lastOrder[0]?.spelling;
    this.#rows.tree.keep();
    this.recordCount++;
    this.#isStopped = !take(bytes, at, end);
    return end;
  }

  #stepOverFault(window: TextWindow, start: number, isRow: boolean): number {
    const { fault, faultAt } = this.#json;
    if (faultAt + LONGEST_WORD >= window.end) {
      if (!window.isLast) return NEEDS_MORE;
      const isLastLine = !window.bytes.subarray(Math.min(faultAt, window.end - 1), window.end).some(isLineEnd);
      const isOpen = faultAt >= window.end && (this.#isInArray || !this.#json.linesAreRecords);
      if (isRow && (isLastLine || isOpen)) {
        this.#cutAt = window.byteOffsetOf(start);
        return window.end;
      }
    }
    this.#bad ??= { count: 0, first: `${fault} at byte ${window.byteOffsetOf(faultAt)}` };
    this.#bad.count++;
    this.#isSkipping = true;
    // The fault may lie at the start of the next row, which is known by the line end before it.
    let resume = faultAt;
    while (resume > start + 1 && window.bytes[resume - 1]! <= 32) resume--;
    return resume;
  }
}
