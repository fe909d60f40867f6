import { LIMITS } from "@pj/base";
import { badMessage, tooDeep, viewOf } from "@pj/format-kit/internal/decoding";

const CDR_HEADER_BYTES = 4;

/**
 * A position in one message. ROS 1 is packed and little-endian. CDR starts with a header that gives its byte order,
 * and aligns each number to its own size, counted from the end of that header.
 */
export class Cursor {
  readonly bytes: Uint8Array;
  readonly view: DataView;
  readonly isCdr: boolean;
  readonly littleEndian: boolean;
  offset: number;
  #depth = 0;
  readonly #end: number;

  constructor(bytes: Uint8Array, isCdr: boolean) {
    if (isCdr && (bytes.length < CDR_HEADER_BYTES || bytes[0] !== 0 || bytes[1]! > 1)) {
      throw badMessage("it does not start with the header of plain CDR, 00 00 or 00 01");
    }
    this.bytes = bytes;
    this.view = viewOf(bytes);
    this.isCdr = isCdr;
    this.littleEndian = !isCdr || bytes[1] === 1;
    this.offset = isCdr ? CDR_HEADER_BYTES : 0;
    this.#end = bytes.length;
  }

  /** Steps over `count` values of `width` bytes each, and gives the offset of the first. */
  take(width: number, count: number): number {
    const start = this.isCdr ? this.offset + ((CDR_HEADER_BYTES - this.offset) & (width - 1)) : this.offset;
    const end = start + width * count;
    if (end > this.#end) throw badMessage("it ends before its schema does");
    this.offset = end;
    return start;
  }

  uint32(): number {
    return this.view.getUint32(this.take(4, 1), this.littleEndian);
  }

  /** An array's length, once it is certain that the rest of the message can hold as much. */
  arrayLength(array: { length: number; element: { leastBytes: number } | undefined }): number {
    const length = array.length < 0 ? this.uint32() : array.length;
    if (length * array.element!.leastBytes <= this.#end - this.offset) return length;
    throw badMessage("an array is longer than the rest of the message");
  }

  enter(): void {
    if (++this.#depth > LIMITS.nesting) throw tooDeep();
  }

  leave(): void {
    this.#depth--;
  }

  /** Whether only padding is left. CDR is padded to four bytes, and some writers leave zeros after that. */
  isAtEnd(): boolean {
    if (!this.isCdr) return this.offset === this.#end;
    return this.#end - this.offset < 4 || this.bytes.subarray(this.offset).every((byte) => byte === 0);
  }
}
