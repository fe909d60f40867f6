import { LIMITS } from "@pj/base";
import { badMessage, tooDeep, viewOf } from "@pj/format-kit/internal/decoding";

// The low three bits of a tag.
export const VARINT = 0;
export const FIXED64 = 1;
export const LENGTH = 2;
export const START_GROUP = 3;
const END_GROUP = 4;
export const FIXED32 = 5;

/** A position in one message. No read passes `end`, which is the end of the innermost part being read. */
export class Wire {
  readonly bytes: Uint8Array;
  readonly view: DataView;
  offset = 0;
  end: number;
  /** Bits 32 to 63 of the last varint. */
  highBits = 0;
  #depth = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.view = viewOf(bytes);
    this.end = bytes.length;
  }

  /** Steps over some bytes, and gives the offset of the first. */
  take(byteCount: number): number {
    if (byteCount > this.end - this.offset) throw badMessage("a field runs past the end of its message");
    return (this.offset += byteCount) - byteCount;
  }

  /** The low 32 bits of a varint, unsigned. */
  varint(): number {
    let low = 0;
    let high = 0;
    for (let shift = 0; shift < 70; shift += 7) {
      const byte = this.bytes[this.take(1)]!;
      const bits = byte & 0x7f;
      if (shift < 32) low |= bits << shift;
      if (shift >= 28) high |= shift === 28 ? bits >> 4 : bits << (shift - 32);
      if (byte >= 0x80) continue;
      this.highBits = high >>> 0;
      return low >>> 0;
    }
    throw badMessage("a varint is longer than ten bytes");
  }

  varint64(): bigint {
    const low = BigInt(this.varint());
    return this.highBits === 0 ? low : (BigInt(this.highBits) << 32n) | low;
  }

  tag(): number {
    const tag = this.varint();
    if (tag < 8 || this.highBits !== 0) throw badMessage("a field has an impossible number");
    return tag;
  }

  /** Reads a length, and steps over that many bytes. Gives the offset of the first. */
  takeDelimited(): number {
    const length = this.varint();
    return this.take(this.highBits === 0 ? length : Infinity);
  }

  /** Reads a length, and confines reading to that many bytes. Gives the `end` to restore afterwards. */
  narrow(): number {
    const outerEnd = this.end;
    const start = this.takeDelimited();
    this.end = this.offset;
    this.offset = start;
    return outerEnd;
  }

  enter(): void {
    if (++this.#depth > LIMITS.nesting) throw tooDeep();
  }

  leave(): void {
    this.#depth--;
  }

  /** Steps over the value that follows a tag. */
  skip(tag: number): void {
    const wireType = tag & 7;
    if (wireType === VARINT) this.varint();
    else if (wireType === FIXED64) this.take(8);
    else if (wireType === FIXED32) this.take(4);
    else if (wireType === LENGTH) this.takeDelimited();
    else if (wireType !== START_GROUP) throw badMessage(`a field has the unexpected wire type ${wireType}`);
    else {
      this.enter();
      for (let inner = this.tag(); inner !== endOfGroup(tag); inner = this.tag()) this.skip(inner);
      this.leave();
    }
  }
}

/** The tag that closes the group which `tag` opens. */
export function endOfGroup(tag: number): number {
  return tag - START_GROUP + END_GROUP;
}
