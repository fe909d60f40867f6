// Decodes MessagePack. An item's first byte gives its type and, for small ones, its value or length too.
import type { ByteCursor } from "@pj/format-kit";
import { checkDepth, type FlatRows } from "../rows/flat-rows.js";
import type { Key } from "../rows/key-tree.js";
import { type MessageDecoder, openMessage, readUnsigned } from "./message-decoder.js";

const TIMESTAMP_EXTENSION = 0xff;

const isMap = (head = 0): boolean => head >> 4 === 0x8 || head === 0xde || head === 0xdf;
const isArray = (head = 0): boolean => head >> 4 === 0x9 || head === 0xdc || head === 0xdd;

/** Reads MessagePack. A timestamp becomes nanoseconds. */
export class MessagePackDecoder implements MessageDecoder {
  readonly #rows: FlatRows;
  #in!: ByteCursor;

  constructor(rows: FlatRows) {
    this.#rows = rows;
  }

  decode(payload: Uint8Array): Uint8Array {
    const input = (this.#in = openMessage(payload, "MessagePack"));
    const length = isArray(payload[0]) ? this.#count(input.uint8()) : -1;
    if (length === 0 || (length > 0 && isMap(payload[input.offset]))) {
      for (let i = 0; i < length; i++) this.#row(1);
    } else {
      input.offset = 0;
      do this.#row(0);
      while (isMap(payload[0]) && isMap(payload[input.offset]));
    }
    if (input.left > 0) throw input.fault("more follows the message");
    return payload;
  }

  #row(depth: number): void {
    this.#value(this.#rows.startRow(isMap(this.#in.bytes[this.#in.offset])), depth);
  }

  /** The number of entries in the map or array that starts with `head`. */
  #count(head: number): number {
    return head < 0xa0 ? head & 0x0f : readUnsigned(this.#in, head & 1 ? 4 : 2);
  }

  #value(key: Key, depth: number): void {
    const input = this.#in;
    const rows = this.#rows;
    const head = input.uint8();
    if (isMap(head)) {
      checkDepth(depth + 1);
      for (let i = 0, count = this.#count(head); i < count; i++) {
        this.#value(rows.tree.member(key, this.#name(), i), depth + 1);
      }
    } else if (isArray(head)) {
      checkDepth(depth + 1);
      for (let i = 0, count = this.#count(head); i < count; i++) this.#value(rows.element(key, i), depth + 1);
    } else if (head >= 0xc4 && head <= 0xc6) {
      const length = readUnsigned(input, 1 << (head - 0xc4));
      rows.setBytes(key, input.bytes, input.skip(length), length);
    } else if (head >= 0xc7 && head <= 0xc9) this.#extension(key, readUnsigned(input, 1 << (head - 0xc7)));
    else if (head >= 0xd4 && head <= 0xd8) this.#extension(key, 1 << (head - 0xd4));
    else if (head !== 0xc0) {
      const value = this.#scalar(head);
      if (typeof value === "bigint") rows.setInteger(key, value);
      else rows.set(key, value);
    }
  }

  #name(): string {
    return String(this.#scalar(this.#in.uint8()));
  }

  #scalar(head: number): number | bigint | boolean | string {
    const input = this.#in;
    if (head < 0x80 || head >= 0xe0) return (head << 24) >> 24;
    if (head >> 5 === 0b101) return this.#string(head & 0x1f);
    if (head >= 0xd9 && head <= 0xdb) return this.#string(readUnsigned(input, 1 << (head - 0xd9)));
    if (head === 0xca) return input.float32();
    if (head === 0xcb) return input.float64();
    if (head >= 0xcc && head <= 0xce) return readUnsigned(input, 1 << (head - 0xcc));
    if (head === 0xcf) return input.uint64();
    if (head === 0xd0) return input.int8();
    if (head === 0xd1) return input.int16();
    if (head === 0xd2) return input.int32();
    if (head === 0xd3) return input.int64();
    if (head === 0xc2 || head === 0xc3) return head === 0xc3;
    throw input.fault(`the type 0x${head.toString(16)} is out of place`);
  }

  #extension(key: Key, length: number): void {
    const { view } = this.#in;
    const type = this.#in.uint8();
    const at = this.#in.skip(length);
    let seconds: bigint;
    let nanoseconds = 0;
    if (type !== TIMESTAMP_EXTENSION) return this.#rows.leaveOut(key, `the MessagePack extension ${type}`);
    if (length === 4) seconds = BigInt(view.getUint32(at));
    else if (length === 8)
      [seconds, nanoseconds] = [BigInt.asUintN(34, view.getBigUint64(at)), view.getUint32(at) >>> 2];
    else if (length === 12) [seconds, nanoseconds] = [view.getBigInt64(at + 4), view.getUint32(at)];
    else throw this.#in.fault(`a timestamp has ${length} bytes`);
    this.#rows.setInteger(key, seconds * 1_000_000_000n + BigInt(nanoseconds));
  }

  #string(byteLength: number): string {
    return this.#rows.texts.text(this.#in.bytes, this.#in.skip(byteLength), this.#in.offset);
  }
}
