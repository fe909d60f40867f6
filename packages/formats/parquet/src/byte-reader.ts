import { PjError } from "@pj/base";
import { viewOf } from "@pj/format-kit/internal/decoding";

/** Value `i` is `bytes` from `starts[i]` up to `ends[i]`. */
export interface ByteStrings {
  readonly bytes: Uint8Array;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
}

/** A position in some bytes. No read passes their end. */
export class ByteReader {
  readonly bytes: Uint8Array;
  readonly view: DataView;
  offset = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.view = viewOf(bytes);
  }

  get left(): number {
    return this.bytes.length - this.offset;
  }

  /** Steps over some bytes, and gives the offset of the first. */
  skip(byteCount: number): number {
    if (!(byteCount >= 0 && byteCount <= this.left))
      throw new PjError("truncated", "a value runs past the end of its data");
    return (this.offset += byteCount) - byteCount;
  }

  take(byteCount: number): Uint8Array {
    return this.bytes.subarray(this.skip(byteCount), this.offset);
  }

  byte(): number {
    return this.bytes[this.skip(1)]!;
  }

  uint32(): number {
    return this.view.getUint32(this.skip(4), true);
  }

  /** Exact up to 2^53. */
  varint(): number {
    let value = 0;
    for (let weight = 1; weight <= 2 ** 63; weight *= 128) {
      const byte = this.byte();
      value += (byte & 0x7f) * weight;
      if (byte < 0x80) return value;
    }
    throw new PjError("corrupt", "a varint is longer than ten bytes");
  }

  zigzag(): bigint {
    const start = this.offset;
    this.varint();
    let value = 0n;
    for (let at = this.offset - 1; at >= start; at--) value = (value << 7n) | BigInt(this.bytes[at]! & 0x7f);
    return (value >> 1n) ^ -(value & 1n);
  }
}
