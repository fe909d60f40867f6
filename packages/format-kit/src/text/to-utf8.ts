/** Brings text in any encoding to UTF-8, which is what the readers scan. */
import type { ReportView } from "@pj/base";

const MARKS: readonly (readonly [encoding: string, bytes: readonly number[]])[] = [
  ["utf-8", [0xef, 0xbb, 0xbf]],
  ["utf-16le", [0xff, 0xfe]],
  ["utf-16be", [0xfe, 0xff]],
];

/** How often text has U+FFFD, which a decoder gives for bytes that it cannot read. */
export function countReplaced(text: string): number {
  let count = 0;
  for (let at = -1; (at = text.indexOf("\uFFFD", at + 1)) >= 0;) count++;
  return count;
}

/** Warns of bytes that could not be read as text, if there were any. */
export function warnOfBadText(report: Pick<ReportView, "warn">, count: number): void {
  const remedy = "name the encoding of a text file or of standard input with `textEncoding`, such as windows-1252";
  if (count > 0) report.warn("bad-text", `some bytes are not valid text, and are now "\uFFFD"; ${remedy}`, count);
}

/**
 * Converts one text, piece by piece. A byte-order mark is left out and wins over `textEncoding`, as it does in a browser.
 * UTF-8 passes as it is, and is checked where strings are made of it.
 */
export class Utf8Converter {
  /** @internal The length of the byte-order mark. */
  markBytes = 0;
  /** How many characters could not be read so far. */
  replacedCount = 0;
  #decoder: TextDecoder;
  /** The first bytes, for as long as they may be the start of a mark. */
  #head: Uint8Array | undefined = new Uint8Array();

  constructor(textEncoding?: string) {
    this.#decoder = new TextDecoder(textEncoding);
  }

  /** @internal */
  get encoding(): string {
    return this.#decoder.encoding;
  }

  /** With no piece, it gives what it has held back for the end of the text. */
  convert(piece?: Uint8Array): Uint8Array {
    const bytes = this.#head ? this.#skipMark(this.#head, piece) : piece;
    if (this.encoding === "utf-8") return bytes ?? new Uint8Array();
    const text = this.#decoder.decode(bytes, { stream: piece !== undefined });
    this.replacedCount += countReplaced(text);
    return new TextEncoder().encode(text);
  }

  #skipMark(held: Uint8Array, piece: Uint8Array | undefined): Uint8Array {
    const head = held.length > 0 ? Uint8Array.from([...held, ...(piece ?? [])]) : (piece ?? held);
    const [encoding, mark = []] = MARKS.find(([, bytes]) => bytes.every((byte, i) => (head[i] ?? byte) === byte)) ?? [];
    this.#head = piece && head.length < mark.length ? head.slice() : undefined;
    if (this.#head) return new Uint8Array();
    if (!encoding || head.length < mark.length) return head;
    this.#decoder = new TextDecoder(encoding);
    return head.subarray((this.markBytes = mark.length));
  }
}
