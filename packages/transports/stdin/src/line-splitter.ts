// Finds the lines in a stream of bytes, in bounded memory.
import { LIMITS } from "@pj/base";

const NEWLINE = 0x0a;

/** Cuts pieces of a stream into lines, without their ends. Blank lines are left out. */
export class LineSplitter {
  readonly #onLine: (line: Uint8Array) => void;
  readonly #onTooLong: () => void;
  #pieces: Uint8Array[] = [];
  #byteLength = 0;

  constructor(onLine: (line: Uint8Array) => void, onTooLong: () => void) {
    this.#onLine = onLine;
    this.#onTooLong = onTooLong;
  }

  push(bytes: Uint8Array): void {
    // A Buffer finds a byte several times faster.
    const piece = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    let start = 0;
    for (let end; (end = piece.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      this.#add(piece.subarray(start, end));
      this.endLine();
    }
    if (start < piece.length) this.#add(piece.subarray(start));
  }

  /** Gives the line so far, as at the end of the stream. */
  endLine(): void {
    const line = this.#pieces.length === 1 ? this.#pieces[0]! : Buffer.concat(this.#pieces);
    if (this.#byteLength > LIMITS.liveMessageBytes) this.#onTooLong();
    else if (line.some((byte) => byte > 0x20)) this.#onLine(line.at(-1) === 0x0d ? line.subarray(0, -1) : line);
    this.#pieces = [];
    this.#byteLength = 0;
  }

  #add(part: Uint8Array): void {
    this.#byteLength += part.length;
    if (this.#byteLength <= LIMITS.liveMessageBytes) this.#pieces.push(part);
    else this.#pieces = [];
  }
}
