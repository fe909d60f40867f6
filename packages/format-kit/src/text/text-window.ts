// Reads a text file in pieces, for a parser that scans its bytes.
import { type ByteSource, fail, LIMITS, OK, ok, type Result } from "@pj/base";
import { type Piece, readPieces } from "../bytes/read-pieces.js";
import { Utf8Converter } from "./to-utf8.js";

const LINE_FEED = 10;
const PROBE_BYTES = 4096;
/** Room for one more piece, so that a window seldom grows twice in a step. */
const SPARE_BYTES = 2 << 20;

/**
 * Escapes and runs of zeros do not count: terminals colour with the first, and loggers pad with the second. Zeros
 * that follow every few bytes do, as they would pass for padding and silently cut every number short.
 */
function looksBinary(bytes: Uint8Array): boolean {
  const isControl = (byte: number, i: number): boolean =>
    byte === 0 ? i > 0 && bytes[i - 1]! > 13 : byte < 32 && (byte < 9 || byte > 13) && byte !== 27;
  const controls = bytes.filter(isControl);
  const zeroCount = controls.filter((byte) => byte === 0).length;
  const otherCount = controls.length - zeroCount;
  return (otherCount > 2 && otherCount * 25 > bytes.length) || (zeroCount > 2 && zeroCount * 6 > bytes.length);
}

/** A view that slides over a text file. It is UTF-8 whatever the file is, and a byte-order mark is left out. */
export class TextWindow {
  /** The text is `bytes[0..end)`. A line feed always follows it, so that a scan needs no check of its bounds. */
  bytes: Uint8Array = new Uint8Array(1);
  end = 0;
  /** Whether the file ends at `end`. */
  isLast = false;
  readonly #size: number;
  readonly #pieces: AsyncGenerator<Piece>;
  readonly #toUtf8: Utf8Converter;
  #byteOffset = 0;

  private constructor(source: ByteSource, toUtf8: Utf8Converter) {
    this.#size = source.size;
    this.#pieces = readPieces(source);
    this.#toUtf8 = toUtf8;
  }

  /** How many characters so far were not valid in an encoding other than UTF-8. */
  get replacedCount(): number {
    return this.#toUtf8.replacedCount;
  }

  /** Opens a window on the start of a file. Fails if the file is empty or is not text. */
  static async open(source: ByteSource, textEncoding?: string): Promise<Result<TextWindow>> {
    const window = new TextWindow(source, new Utf8Converter(textEncoding));
    await window.advance(0);
    window.#byteOffset = window.#toUtf8.markBytes;
    const text = window.bytes.subarray(0, window.end);
    if (window.isLast && text.every((byte) => byte <= 32)) return fail("empty-file", "the file is empty");
    if (!looksBinary(text.subarray(0, PROBE_BYTES))) return ok(window);
    const remedy = "if it is packed, unpack it first; if it is text, pass its `textEncoding`, such as utf-16le";
    return fail("unknown-format", `the file is not text, and is in no known format; ${remedy}`);
  }

  /** Where a position of the window lies in the file. In Shift-JIS and its like, a character counts as one byte. */
  byteOffsetOf(position: number): number {
    const { encoding } = this.#toUtf8;
    if (encoding === "utf-8") return this.#byteOffset + position;
    let units = 0;
    for (let i = 0; i < position; i++) units += this.bytes[i]! >= 0xf0 ? 2 : Number(this.bytes[i]! >> 6 !== 2);
    return this.#byteOffset + units * (encoding.startsWith("utf-16") ? 2 : 1);
  }

  /**
   * Drops the text before `position` and reads on. What is kept at least doubles, so that scanning a long line again
   * after each call takes linear time in all. Fails if what is kept is past the limit for one line.
   */
  async advance(position: number): Promise<Result> {
    const kept = this.end - position;
    this.#byteOffset = this.byteOffsetOf(position);
    if (kept > LIMITS.fileMessageBytes) {
      const limit = `the limit of ${LIMITS.fileMessageBytes / 2 ** 20} MiB`;
      return fail("limit", `the line at byte ${this.#byteOffset} is longer than ${limit}; is this the right format?`);
    }
    this.bytes.copyWithin(0, position, this.end);
    this.end = kept;
    const wanted = Math.min(2 * kept, LIMITS.fileMessageBytes);
    this.#reserve(wanted);
    while (!this.isLast && this.end <= wanted) {
      const next = await this.#pieces.next();
      this.isLast = next.done === true || next.value.byteOffset + next.value.bytes.length >= this.#size;
      if (!next.done) this.#append(this.#toUtf8.convert(next.value.bytes));
      if (this.isLast) this.#append(this.#toUtf8.convert());
    }
    this.bytes[this.end] = LINE_FEED;
    return OK;
  }

  #append(text: Uint8Array): void {
    this.#reserve(this.end + text.length);
    this.bytes.set(text, this.end);
    this.end += text.length;
  }

  #reserve(textBytes: number): void {
    if (textBytes < this.bytes.length) return;
    const grown = new Uint8Array(textBytes + 1 + (this.isLast ? 0 : Math.min(textBytes, SPARE_BYTES)));
    grown.set(this.bytes.subarray(0, this.end));
    this.bytes = grown;
  }
}
