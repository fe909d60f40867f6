// The byte layouts of ROS and DDS messages: alignment, byte order and sizes (DDS-XTypes 1.3, 7.4.3).
import { badMessage, ByteCursor } from "@pj/format-kit";
import type { Extensibility } from "./schema/definition.js";

const CDR_HEADER_BYTES = 4;

/** By the header's second byte, less the bit for the byte order. RTPS and XTypes number XCDR2 differently. */
const CDR_FORMS: readonly (Extensibility | undefined)[] = Object.assign([], {
  0x00: "final",
  0x02: "mutable",
  0x06: "final",
  0x08: "appendable",
  0x0a: "mutable",
  0x10: "final",
  0x12: "mutable",
  0x14: "appendable",
});

/** What neither a message in XCDR2 nor its schema says, and writers differ in. */
export interface Dialect {
  /** Whether a nested type with no annotation is appendable, and so has a size before it. */
  readonly sizesStructs: boolean;
  /** Whether an array of anything but numbers has a size before it, as the standard asks. */
  readonly sizesArrays: boolean;
}

/**
 * A cursor on one message. ROS 1 is packed and little-endian. CDR starts with a header that gives its byte order,
 * and aligns each number to its own size, counted from the end of that header. XCDR2 aligns to at most four bytes, and
 * puts a size before each array of strings or structs, and before each struct that is not final.
 */
export class CdrReader extends ByteCursor {
  readonly isCdr: boolean;
  readonly isXcdr2: boolean;
  /** How the header says that the outermost type is laid out. */
  readonly form: Extensibility;
  /** Where alignment counts from. */
  origin: number = CDR_HEADER_BYTES;
  readonly #alignMask: number;
  readonly #sizesStructs: boolean;
  readonly #sizesArrays: boolean;

  constructor(bytes: Uint8Array, isCdr: boolean, dialect: Dialect) {
    super(bytes, isCdr ? "CDR" : "ROS 1");
    const hasHeader = bytes.length >= CDR_HEADER_BYTES && bytes[0] === 0;
    const form = isCdr ? hasHeader && CDR_FORMS[bytes[1]! & ~1] : "final";
    if (!form) throw badMessage("it does not start with the header of CDR or XCDR2");
    this.form = form;
    this.isXcdr2 = isCdr && CdrReader.isXcdr2(bytes);
    this.#sizesStructs = this.isXcdr2 && dialect.sizesStructs;
    this.#sizesArrays = this.isXcdr2 && dialect.sizesArrays;
    this.#alignMask = !isCdr ? 0 : this.isXcdr2 ? 3 : 7;
    this.isCdr = isCdr;
    this.littleEndian = !isCdr || (bytes[1]! & 1) === 1;
    this.offset = isCdr ? CDR_HEADER_BYTES : 0;
  }

  static isXcdr2(bytes: Uint8Array): boolean {
    return bytes[1]! >= 0x06;
  }

  /** How a nested type with no annotation is laid out. */
  get usualForm(): Extensibility {
    return this.#sizesStructs ? "appendable" : "final";
  }

  /** Steps over `count` values of `width` bytes each, and gives the offset of the first. */
  skipAligned(width: number, count: number): number {
    const start = this.offset + ((this.origin - this.offset) & (width - 1) & this.#alignMask);
    const end = start + width * count;
    if (end > this.end) throw badMessage("it ends before its schema does");
    this.offset = end;
    return start;
  }

  /** The length of a string or an array. */
  count(): number {
    return this.view.getUint32(this.skipAligned(4, 1), this.littleEndian);
  }

  /** An array's length, once it is certain that the rest of the message can hold as much. */
  arrayLength(array: { length: number; isSized: boolean; element: { leastBytes: number } | undefined }): number {
    if (this.#sizesArrays && array.isSized) this.#checkSize(this.count());
    const length = array.length < 0 ? this.count() : array.length;
    if (length * array.element!.leastBytes <= this.end - this.offset) return length;
    throw badMessage("an array is longer than the rest of the message");
  }

  /** Steps over the size before a nested struct, for a reader that takes its members itself. */
  skipStructSize(): void {
    if (this.#sizesStructs) this.skipAligned(4, 1);
  }

  /** Confines reading to the next bytes. Gives the end that held until now. */
  confine(byteCount: number): number {
    const { end } = this;
    this.end = this.offset + this.#checkSize(byteCount);
    return end;
  }

  /** Undoes `confine`, and steps over what is left of those bytes. */
  release(outerEnd: number): void {
    this.offset = this.end;
    this.end = outerEnd;
  }

  /** Whether only padding is left. CDR is padded to four bytes, and some writers leave zeros after that. */
  isAtEnd(): boolean {
    if (!this.isCdr) return this.offset === this.end;
    if (this.end - this.offset < 4) return true;
    return !this.isXcdr2 && this.bytes.subarray(this.offset).every((byte) => byte === 0);
  }

  #checkSize(byteCount: number): number {
    if (byteCount > this.left) throw badMessage("a size in it is larger than the rest of the message");
    return byteCount;
  }
}
