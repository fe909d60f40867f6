// The one reader of values that follow each other in a record, a page or a message.
import { LIMITS, PjError, viewOf } from "@pj/base";
import { badMessage, tooDeep } from "../errors.js";

const UTF8 = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * A position in some bytes. Each read moves it on, and none passes `end`: that throws a `PjError`, which is `truncated`
 * in a file and `bad-message` in a message. So a length from the input can be passed to `take` unchecked.
 */
export class ByteCursor {
  readonly bytes: Uint8Array;
  readonly view: DataView;
  /** The next byte to read. */
  offset = 0;
  /** Where reading must stop. Lower it to confine reads to a part whose length is known. */
  end: number;
  /** The byte order of the reads that follow. */
  littleEndian = true;
  readonly #encoding: string | undefined;
  #depth = 0;
  /** Bits 32 to 63 of the last varint. */
  #highBits = 0;

  /** If the bytes are a message, `encoding` is what errors call its encoding, such as `CBOR`. */
  constructor(bytes: Uint8Array, encoding?: string) {
    this.bytes = bytes;
    this.view = viewOf(bytes);
    this.end = bytes.length;
    this.#encoding = encoding;
  }

  /** How many bytes lie before `end`. */
  get left(): number {
    return this.end - this.offset;
  }

  /** Steps over some bytes, and gives the offset of the first. */
  skip(byteCount: number): number {
    const start = this.offset;
    if (!(byteCount >= 0 && byteCount <= this.end - start)) throw this.fault("a value runs past the end", "truncated");
    this.offset = start + byteCount;
    return start;
  }

  /** The next bytes, which are not copied. */
  take(byteCount: number): Uint8Array {
    return this.bytes.subarray(this.skip(byteCount), this.offset);
  }

  /** The next bytes as UTF-8. For text that recurs in every message, a {@link TextCache} is quicker. */
  text(byteCount: number): string {
    return UTF8.decode(this.take(byteCount));
  }

  /** This and the like each read one number of their type. */
  uint8(): number {
    return this.bytes[this.skip(1)]!;
  }

  int8(): number {
    return this.view.getInt8(this.skip(1));
  }

  uint16(): number {
    return this.view.getUint16(this.skip(2), this.littleEndian);
  }

  int16(): number {
    return this.view.getInt16(this.skip(2), this.littleEndian);
  }

  uint32(): number {
    return this.view.getUint32(this.skip(4), this.littleEndian);
  }

  int32(): number {
    return this.view.getInt32(this.skip(4), this.littleEndian);
  }

  uint64(): bigint {
    return this.view.getBigUint64(this.skip(8), this.littleEndian);
  }

  int64(): bigint {
    return this.view.getBigInt64(this.skip(8), this.littleEndian);
  }

  float32(): number {
    return this.view.getFloat32(this.skip(4), this.littleEndian);
  }

  float64(): number {
    return this.view.getFloat64(this.skip(8), this.littleEndian);
  }

  /** A uint64 that is a length or an offset. Past 2^53 it is rounded, and too large for any file either way. */
  size64(): number {
    return Number(this.uint64());
  }

  /** The low 32 bits of a varint: seven bits in each byte, the lowest first, while the top bit says that more follow. */
  varint32(): number {
    let low = 0;
    let high = 0;
    for (let shift = 0; shift < 70; shift += 7) {
      const byte = this.uint8();
      const bits = byte & 0x7f;
      if (shift < 32) low |= bits << shift;
      if (shift >= 28) high |= shift === 28 ? bits >> 4 : bits << (shift - 32);
      if (byte >= 0x80) continue;
      this.#highBits = high >>> 0;
      return low >>> 0;
    }
    throw this.fault("a varint is longer than ten bytes");
  }

  /** A varint that is a length or a count. It is exact up to 2^53. */
  varint(): number {
    const low = this.varint32();
    return this.#highBits === 0 ? low : this.#highBits * 2 ** 32 + low;
  }

  /** An unsigned varint of up to 64 bits. */
  varint64(): bigint {
    const low = BigInt(this.varint32());
    return this.#highBits === 0 ? low : (BigInt(this.#highBits) << 32n) | low;
  }

  /** A signed varint as Avro, Protobuf and Thrift have it, in which 0, 1, 2, 3 stand for 0, -1, 1, -2. */
  zigzag64(): bigint {
    const value = this.varint64();
    return (value >> 1n) ^ -(value & 1n);
  }

  /** Goes one level into a nested value. Throws `limit` past `LIMITS.nesting`, before the stack can overflow. */
  enter(): void {
    if (++this.#depth > LIMITS.nesting) throw tooDeep();
  }

  /** Undoes `enter`. */
  leave(): void {
    this.#depth--;
  }

  /** The error to throw for bytes that are wrong here. `code` is for a file; a message's is always `bad-message`. */
  fault(cause: string, code = "corrupt"): PjError {
    if (this.#encoding === undefined) return new PjError(code, cause);
    return badMessage(`it is not ${this.#encoding}: ${cause} at byte ${this.offset}`);
  }
}
