import { type ByteSource, fail, LIMITS, OK, ok, type Result } from "@pj/base";
import { type Piece, readPieces } from "../read-pieces.js";

const LINE_FEED = 10;
const PROBE_BYTES = 4096;
/** Room for one more piece, so that a window seldom grows twice in a step. */
const SPARE_BYTES = 2 << 20;

interface Encoding {
  readonly utf16?: "utf-16le" | "utf-16be";
  readonly markBytes: number;
}

function findEncoding(head: Uint8Array): Encoding {
  if (head[0] === 0xef && head[1] === 0xbb && head[2] === 0xbf) return { markBytes: 3 };
  if (head[0] === 0xff && head[1] === 0xfe) return { utf16: "utf-16le", markBytes: 2 };
  if (head[0] === 0xfe && head[1] === 0xff) return { utf16: "utf-16be", markBytes: 2 };
  // Tables are mostly ASCII, which in UTF-16 has a zero in every other byte.
  let lean = 0;
  for (let i = 0; i + 1 < head.length; i += 2) lean += Number(head[i + 1] === 0) - Number(head[i] === 0);
  if (Math.abs(lean) * 4 <= head.length) return { markBytes: 0 };
  return { utf16: lean > 0 ? "utf-16le" : "utf-16be", markBytes: 0 };
}

/** Zeros and escapes do not count: loggers pad with the first, and terminals colour with the second. */
function looksBinary(bytes: Uint8Array): boolean {
  const controls = bytes.filter((byte) => byte > 0 && byte < 32 && (byte < 9 || byte > 13) && byte !== 27);
  return controls.length > 2 && controls.length * 25 > bytes.length;
}

/** A view that slides over a text file. UTF-16 arrives as UTF-8, and a byte-order mark is left out. */
export class TextWindow {
  /** The text is `bytes[0..end)`. A line feed always follows it, so that a scan needs no check of its bounds. */
  bytes: Uint8Array = new Uint8Array(1);
  end = 0;
  /** Whether the file ends at `end`. */
  isLast = false;
  readonly #size: number;
  readonly #pieces: AsyncGenerator<Piece>;
  readonly #utf16: TextDecoder | undefined;
  #byteOffset: number;

  private constructor(source: ByteSource, { utf16, markBytes }: Encoding) {
    this.#size = source.size;
    this.#pieces = readPieces(source, { byteStart: markBytes });
    this.#utf16 = utf16 && new TextDecoder(utf16);
    this.#byteOffset = markBytes;
  }

  /** Opens a window on the start of a file. Fails if the file is empty or is not text. */
  static async open(source: ByteSource): Promise<Result<TextWindow>> {
    const window = new TextWindow(source, findEncoding(await source.read(0, Math.min(PROBE_BYTES, source.size))));
    await window.advance(0);
    const text = window.bytes.subarray(0, window.end);
    if (window.isLast && text.every((byte) => byte <= 32)) return fail("empty-file", "the file is empty");
    if (!looksBinary(text.subarray(0, PROBE_BYTES))) return ok(window);
    return fail("unknown-format", "the file is not text, and is in no known format; if it is packed, unpack it first");
  }

  /** Where a position of the window lies in the file. */
  byteOffsetOf(position: number): number {
    if (!this.#utf16) return this.#byteOffset + position;
    let units = 0;
    for (let i = 0; i < position; i++) units += this.bytes[i]! >= 0xf0 ? 2 : Number(this.bytes[i]! >> 6 !== 2);
    return this.#byteOffset + units * 2;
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
      if (!next.done) this.#append(next.value.bytes);
    }
    this.bytes[this.end] = LINE_FEED;
    return OK;
  }

  #append(piece: Uint8Array): void {
    const text = this.#utf16 ? new TextEncoder().encode(this.#utf16.decode(piece, { stream: true })) : piece;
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
