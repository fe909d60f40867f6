// Decodes CBOR. An item starts with a byte that has its major type in the top three bits, and in the other five a small
// value, or how many bytes of value follow.
import { type ByteCursor, widenFloat16 } from "@pj/format-kit";
import { checkDepth, type FlatRows } from "../rows/flat-rows.js";
import type { Key } from "../rows/key-tree.js";
import { elementTypeOfTag } from "./cbor-typed-arrays.js";
import { type MessageDecoder, openMessage, readUnsigned } from "./message-decoder.js";

const UNSIGNED = 0;
const NEGATIVE = 1;
const BYTES = 2;
const TEXT = 3;
const ARRAY = 4;
const MAP = 5;
const TAG = 6;
const INDEFINITE = 31;
const BREAK = 0xff;
const POSITIVE_BIGNUM = 2;
const NEGATIVE_BIGNUM = 3;
/** A longer bignum is past the range of a double. */
const MOST_BIGNUM_BYTES = 128;

/** Reads CBOR (RFC 8949), with bignums and typed arrays. Any other tag is passed over, and its content read as it is. */
export class CborDecoder implements MessageDecoder {
  readonly #rows: FlatRows;
  #in!: ByteCursor;

  constructor(rows: FlatRows) {
    this.#rows = rows;
  }

  decode(payload: Uint8Array): Uint8Array {
    const input = (this.#in = openMessage(payload, "CBOR"));
    const major = this.#nextMajor();
    if (major === ARRAY) this.#skipTags();
    const length = major === ARRAY ? this.#count(input.uint8()) : -1;
    if (length === 0 || (length > 0 && (payload[input.offset] === BREAK || this.#nextMajor() === MAP))) {
      for (let i = 0; this.#hasMore(i, length); i++) this.#row(1);
    } else {
      input.offset = 0;
      do this.#row(0);
      while (major === MAP && input.offset < payload.length && this.#nextMajor() === MAP);
    }
    if (input.left > 0) throw input.fault("more follows the message");
    return payload;
  }

  #row(depth: number): void {
    this.#value(this.#rows.startRow(this.#nextMajor() === MAP), depth);
  }

  /** The major type of the next item, behind any tags. */
  #nextMajor(): number {
    const start = this.#in.offset;
    this.#skipTags();
    const major = this.#in.uint8() >> 5;
    this.#in.offset = start;
    return major;
  }

  /** Gives the last of the tags, or 0. */
  #skipTags(): number {
    const input = this.#in;
    let tag = 0;
    while ((input.bytes[input.offset] ?? 0) >> 5 === TAG) tag = Number(this.#argument(input.uint8()));
    return tag;
  }

  #argument(head: number): number | bigint {
    const info = head & 0x1f;
    if (info < 24) return info;
    if (info < 27) return readUnsigned(this.#in, 1 << (info - 24));
    if (info === 27) return this.#in.uint64();
    throw this.#in.fault(`the type 0x${head.toString(16)} is out of place`);
  }

  /** A length, which is infinite where a break marks the end. */
  #count(head: number): number {
    return (head & 0x1f) === INDEFINITE ? Infinity : Number(this.#argument(head));
  }

  #hasMore(index: number, count: number): boolean {
    if (count !== Infinity || this.#in.bytes[this.#in.offset] !== BREAK) return index < count;
    this.#in.offset++;
    return false;
  }

  #value(key: Key, depth: number): void {
    const rows = this.#rows;
    const tag = this.#skipTags();
    const head = this.#in.uint8();
    const major = head >> 5;
    if (major === MAP || major === ARRAY) {
      checkDepth(depth + 1);
      for (let i = 0, count = this.#count(head); this.#hasMore(i, count); i++) {
        this.#value(major === MAP ? rows.tree.member(key, this.#name(), i) : rows.element(key, i), depth + 1);
      }
    } else if (major === BYTES) this.#bytes(key, head, tag);
    else this.#set(key, this.#scalar(head));
  }

  #set(key: Key, value: number | bigint | boolean | string | null): void {
    if (typeof value === "bigint") this.#rows.setInteger(key, value);
    else if (value !== null) this.#rows.set(key, value);
  }

  #name(): string {
    this.#skipTags();
    return String(this.#scalar(this.#in.uint8()));
  }

  #scalar(head: number): number | bigint | boolean | string | null {
    const input = this.#in;
    const major = head >> 5;
    if (major === UNSIGNED || major === NEGATIVE) {
      const size = this.#argument(head);
      return major === UNSIGNED ? size : typeof size === "bigint" ? -1n - size : -1 - size;
    }
    if (major === TEXT) return this.#text(head);
    if (head === 0xfb) return input.float64();
    if (head === 0xfa) return input.float32();
    if (head === 0xf9) return widenFloat16(input.uint16());
    if (head === 0xf4 || head === 0xf5) return head === 0xf5;
    if (head === 0xf6 || head === 0xf7) return null;
    throw input.fault(`the type 0x${head.toString(16)} is out of place`);
  }

  #text(head: number): string {
    const length = this.#count(head);
    if (length !== Infinity) return this.#string(length);
    let text = "";
    while (this.#hasMore(0, length)) text += this.#string(this.#chunkLength(TEXT));
    return text;
  }

  #chunkLength(major: number): number {
    const head = this.#in.uint8();
    if (head >> 5 !== major) throw this.#in.fault("a string has a part of another type");
    return Number(this.#argument(head));
  }

  #bytes(key: Key, head: number, tag: number): void {
    const input = this.#in;
    const length = this.#count(head);
    if (length === Infinity) {
      while (this.#hasMore(0, length)) input.skip(this.#chunkLength(BYTES));
      return this.#rows.leaveOut(key, "a byte string in parts");
    }
    const start = input.skip(length);
    const elements = elementTypeOfTag(tag);
    if (elements) {
      if (length % elements.byteLength !== 0) throw input.fault("a typed array ends inside an element");
      for (let i = 0, at = start; at < input.offset; i++, at += elements.byteLength) {
        this.#set(this.#rows.element(key, i), elements.read(input.view, at));
      }
    } else if ((tag === POSITIVE_BIGNUM || tag === NEGATIVE_BIGNUM) && length <= MOST_BIGNUM_BYTES) {
      const size = input.bytes.subarray(start, input.offset).reduce((sum, byte) => (sum << 8n) + BigInt(byte), 0n);
      this.#set(key, tag === POSITIVE_BIGNUM ? size : -1n - size);
    } else this.#rows.setBytes(key, input.bytes, start, length);
  }

  #string(byteLength: number): string {
    return this.#rows.texts.text(this.#in.bytes, this.#in.skip(byteLength), this.#in.offset);
  }
}
