// Splits rows into cells.
import { LIMITS } from "@pj/base";
import { TextCache, type TextWindow } from "@pj/format-kit";
import { lastShape, readShortNumbers } from "./cells/short-number.js";

const TAB = 9;
const LINE_FEED = 10;
const RETURN = 13;
const SPACE = 32;
const QUOTE = 34;
/** Enough to tell that a header is past the limit. Further cells overwrite the last. */
const MOST_CELLS = LIMITS.fieldsPerTopic + 4;

const INCOMPLETE = -1;
const UNCLOSED = -2;

function byteSet(members: readonly number[]): Uint8Array {
  const set = new Uint8Array(256);
  for (const member of members) set[member] = 1;
  return set;
}

/** Finds the cells of one row at a time, without their quotes and the spaces around them. It makes no strings. */
export class RowTokenizer {
  readonly window: TextWindow;
  readonly delimiter: string;
  readonly texts: TextCache = new TextCache();
  count = 0;
  starts: Int32Array = new Int32Array(64);
  ends: Int32Array = new Int32Array(64);
  /** Short numbers are read on the way, which saves going over them twice. A shape of 0 marks any other cell. */
  numbers: Float64Array = new Float64Array(64);
  shapes: Uint8Array = new Uint8Array(64);
  /** Where the row has a quote that opens a cell and never closes it, or -1. Such a quote is read as text. */
  strayQuoteAt = -1;
  readonly #delimiter: number;
  readonly #stops: Uint8Array;
  readonly #padding: Uint8Array;
  readonly #oneBlock = [this.numbers];

  /** A space as the delimiter stands for any run of spaces and tabs. */
  constructor(window: TextWindow, delimiter: string) {
    this.window = window;
    this.delimiter = delimiter;
    this.#delimiter = delimiter.charCodeAt(0);
    this.#stops = byteSet([LINE_FEED, RETURN, this.#delimiter, ...(delimiter === " " ? [TAB] : [])]);
    // Loggers pad with zeros, and DOS ends a file with 0x1A.
    this.#padding = byteSet([0, 0x1a, SPACE, ...(delimiter === "\t" ? [] : [TAB])]);
  }

  /**
   * Reads the row at `position` and gives the position after its line end, which is past the window's end if the file
   * ends without one. Gives -1 if the row runs on past the window.
   */
  next(position: number): number {
    const { bytes, end: windowEnd, isLast } = this.window;
    const stops = this.#stops;
    const padding = this.#padding;
    const delimiter = this.#delimiter;
    // Files that were joined each bring their byte-order mark.
    const hasMark = bytes[position] === 0xef && bytes[position + 1] === 0xbb && bytes[position + 2] === 0xbf;
    let at = hasMark && position + 3 <= windowEnd ? position + 3 : position;
    let count = 0;
    this.strayQuoteAt = -1;
    for (; ; at++) {
      if (count === this.starts.length) count = this.#makeRoom(count);
      while (bytes[at]! <= SPACE && padding[bytes[at]!] === 1) at++;
      let start = at;
      at = readShortNumbers(bytes, at, delimiter, this.#oneBlock, count, lastShape);
      this.shapes[count] = lastShape[0]!;
      if (bytes[at] === delimiter) {
        this.starts[count] = start;
        this.ends[count++] = at;
        continue;
      }
      const numberEnd = at;
      let end = bytes[start] === QUOTE ? this.#findClosingQuote(start) : UNCLOSED;
      if (end === INCOMPLETE) return -1;
      if (end === UNCLOSED) {
        while (stops[bytes[at]!] === 0) at++;
        end = at;
        while (end > start && padding[bytes[end - 1]!] === 1) end--;
      } else {
        start++;
        at = end + 1;
        while (stops[bytes[at]!] === 0) at++;
      }
      if (end !== numberEnd) this.shapes[count] = 0;
      this.starts[count] = start;
      this.ends[count++] = end;
      if (bytes[at] === LINE_FEED || bytes[at] === RETURN) break;
    }
    if (at === windowEnd && !isLast) return -1;
    const endsInSpaces = this.#delimiter === SPACE && count > 1 && this.starts[count - 1] === at;
    this.count = endsInSpaces ? count - 1 : count;
    return bytes[at] === RETURN && bytes[at + 1] === LINE_FEED && at + 1 < windowEnd ? at + 2 : at + 1;
  }

  /** Whether every cell from `first` on is empty. */
  isEmptyFrom(first: number): boolean {
    for (let i = first; i < this.count; i++) if (this.starts[i] !== this.ends[i]) return false;
    return true;
  }

  /** Whether a cell was in quotes. */
  isQuoted(cell: number): boolean {
    return this.starts[cell]! > 0 && this.window.bytes[this.starts[cell]! - 1] === QUOTE;
  }

  /** A cell's text. One that the row lacks is empty. */
  text(cell: number): string {
    if (cell >= this.count) return "";
    const text = this.texts.text(this.window.bytes, this.starts[cell]!, this.ends[cell]!);
    return this.isQuoted(cell) ? text.replaceAll('""', '"') : text;
  }

  /** As `text`, for a look at a cell that will be read again: its bad bytes are not counted. */
  peek(cell: number): string {
    const { replacedCount } = this.texts;
    const text = this.text(cell);
    this.texts.replacedCount = replacedCount;
    return text;
  }

  #findClosingQuote(openAt: number): number {
    const { bytes, end, isLast } = this.window;
    let at = openAt + 1;
    let spansLines = false;
    for (; at < end; at++) {
      const byte = bytes[at];
      if (byte === LINE_FEED || byte === RETURN) spansLines = true;
      else if (byte === QUOTE && bytes[at + 1] !== QUOTE) break;
      else if (byte === QUOTE) at++;
    }
    if (at < end) {
      let after = at + 1;
      while (this.#stops[bytes[after]!] === 0 && this.#padding[bytes[after]!] === 1) after++;
      if (this.#stops[bytes[after]!] === 1) return at;
    } else if (!isLast) return INCOMPLETE;
    if (at >= end || spansLines) this.strayQuoteAt = openAt;
    return UNCLOSED;
  }

  #makeRoom(count: number): number {
    if (count >= MOST_CELLS) return count - 1;
    const length = Math.min(count * 2, MOST_CELLS);
    const copy = <T extends Int32Array | Float64Array | Uint8Array>(old: T, grown: T): T => {
      grown.set(old);
      return grown;
    };
    this.starts = copy(this.starts, new Int32Array(length));
    this.ends = copy(this.ends, new Int32Array(length));
    this.numbers = this.#oneBlock[0] = copy(this.numbers, new Float64Array(length));
    this.shapes = copy(this.shapes, new Uint8Array(length));
    return count;
  }
}
