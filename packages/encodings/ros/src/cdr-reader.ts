// The byte layouts of ROS messages: alignment, byte order and sizes.
import { badMessage, ByteCursor } from "@pj/format-kit";

const CDR_HEADER_BYTES = 4;

/** By the header's second byte, less the bit for the byte order. RTPS and XTypes number XCDR2 differently. */
const CDR_FORMS = new Map<number, "xcdr2" | "delimited">([
  [0x06, "xcdr2"],
  [0x10, "xcdr2"],
  [0x08, "delimited"],
  [0x14, "delimited"],
]);

/**
 * A cursor on one message. ROS 1 is packed and little-endian. CDR starts with a header that gives its byte order,
 * and aligns each number to its own size, counted from the end of that header. XCDR2 aligns to at most four bytes, and
 * puts a size before each array of strings or structs and, in its delimited form, before each struct.
 */
export class CdrReader extends ByteCursor {
  readonly isCdr: boolean;
  readonly isXcdr2: boolean;
  readonly #alignMask: number;
  readonly #isDelimited: boolean;

  constructor(bytes: Uint8Array, isCdr: boolean) {
    super(bytes, isCdr ? "CDR" : "ROS 1");
    const hasHeader = bytes.length >= CDR_HEADER_BYTES && bytes[0] === 0;
    const form = !isCdr || (hasHeader && bytes[1]! < 2) ? "plain" : hasHeader && CDR_FORMS.get(bytes[1]! & ~1);
    if (!form) throw badMessage("it does not start with the header of plain CDR, or of plain or delimited XCDR2");
    this.isXcdr2 = form !== "plain";
    this.#isDelimited = form === "delimited";
    this.#alignMask = !isCdr ? 0 : this.isXcdr2 ? 3 : 7;
    this.isCdr = isCdr;
    this.littleEndian = !isCdr || (bytes[1]! & 1) === 1;
    this.offset = isCdr ? CDR_HEADER_BYTES : 0;
  }

  /** Steps over `count` values of `width` bytes each, and gives the offset of the first. */
  skipAligned(width: number, count: number): number {
    const start = this.offset + ((CDR_HEADER_BYTES - this.offset) & (width - 1) & this.#alignMask);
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
  arrayLength(array: { length: number; element: { leastBytes: number; width: number } | undefined }): number {
    if (this.isXcdr2 && array.element!.width === 0) this.skipAligned(4, 1);
    const length = array.length < 0 ? this.count() : array.length;
    if (length * array.element!.leastBytes <= this.end - this.offset) return length;
    throw badMessage("an array is longer than the rest of the message");
  }

  enterStruct(): void {
    this.enter();
    this.skipStructSize();
  }

  /** Part of `enterStruct`, for a reader that takes a struct's members itself. */
  skipStructSize(): void {
    if (this.#isDelimited) this.skipAligned(4, 1);
  }

  /** Whether only padding is left. CDR is padded to four bytes, and some writers leave zeros after that. */
  isAtEnd(): boolean {
    if (!this.isCdr) return this.offset === this.end;
    if (this.end - this.offset < 4) return true;
    return !this.isXcdr2 && this.bytes.subarray(this.offset).every((byte) => byte === 0);
  }
}
