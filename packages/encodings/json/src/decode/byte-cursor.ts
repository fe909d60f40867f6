import { PjError } from "@pj/base";
import { badMessage, viewOf } from "@pj/format-kit/internal/decoding";
import { TextCache } from "@pj/format-kit/internal/text";

/** A position in a binary message that cannot move past its end. */
export class ByteCursor {
  bytes: Uint8Array = new Uint8Array();
  view: DataView = new DataView(this.bytes.buffer);
  at = 0;
  readonly #encoding: string;
  readonly #texts = new TextCache();

  /** `encoding` is what errors call the format. */
  constructor(encoding: string) {
    this.#encoding = encoding;
  }

  /** Moves to the start of a message. */
  open(payload: Uint8Array): void {
    this.bytes = payload;
    this.view = viewOf(payload);
    this.at = 0;
  }

  /** Moves past some bytes, and gives where they start. */
  take(byteLength: number): number {
    const left = this.bytes.length - this.at;
    if (!(byteLength >= 0 && byteLength <= left)) throw this.fault("a value runs past the end");
    this.at += byteLength;
    return this.at - byteLength;
  }

  byte(): number {
    return this.bytes[this.take(1)]!;
  }

  /** Reads a big-endian unsigned integer of 1, 2 or 4 bytes. */
  unsigned(byteLength: number): number {
    const at = this.take(byteLength);
    return byteLength === 1 ? this.bytes[at]! : byteLength === 2 ? this.view.getUint16(at) : this.view.getUint32(at);
  }

  text(byteLength: number): string {
    return this.#texts.text(this.bytes, this.take(byteLength), this.at);
  }

  /** Throws unless the whole message has been read. */
  close(): void {
    if (this.at < this.bytes.length) throw this.fault("more follows the message");
  }

  /** The error for a message that is wrong here. */
  fault(cause: string): PjError {
    return badMessage(`it is not ${this.#encoding}: ${cause} at byte ${this.at}`);
  }
}
