import { widenFloat16 } from "@pj/format-kit/internal/decoding";
import { checkDepth, type FlatRows } from "../rows/flat-rows.js";
import type { Key } from "../rows/key-tree.js";
import { ByteCursor } from "./byte-cursor.js";
import { elementTypeOfTag } from "./cbor-typed-arrays.js";
import type { MessageDecoder } from "./message-decoder.js";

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
  readonly #in = new ByteCursor("CBOR");

  constructor(rows: FlatRows) {
    this.#rows = rows;
  }

  decode(payload: Uint8Array): Uint8Array {
    const input = this.#in;
    input.open(payload);
    const major = this.#nextMajor();
    if (major === ARRAY) this.#skipTags();
    const length = major === ARRAY ? this.#count(input.byte()) : -1;
    if (length === 0 || (length > 0 && (payload[input.at] === BREAK || this.#nextMajor() === MAP))) {
      for (let i = 0; this.#hasMore(i, length); i++) this.#row(1);
    } else {
      input.at = 0;
      do this.#row(0);
      while (major === MAP && input.at < payload.length && this.#nextMajor() === MAP);
    }
    input.close();
    return payload;
  }

  #row(depth: number): void {
    this.#value(this.#rows.startRow(this.#nextMajor() === MAP), depth);
  }

  /** The major type of the next item, behind any tags. */
  #nextMajor(): number {
    const start = this.#in.at;
    this.#skipTags();
    const major = this.#in.byte() >> 5;
    this.#in.at = start;
    return major;
  }

  /** Gives the last of the tags, or 0. */
  #skipTags(): number {
    const input = this.#in;
    let tag = 0;
    while ((input.bytes[input.at] ?? 0) >> 5 === TAG) tag = Number(this.#argument(input.byte()));
    return tag;
  }

  #argument(head: number): number | bigint {
    const info = head & 0x1f;
    if (info < 24) return info;
    if (info < 27) return this.#in.unsigned(1 << (info - 24));
    if (info === 27) return this.#in.view.getBigUint64(this.#in.take(8));
    throw this.#in.fault(`the type 0x${head.toString(16)} is out of place`);
  }

  /** A length, which is infinite where a break marks the end. */
  #count(head: number): number {
    return (head & 0x1f) === INDEFINITE ? Infinity : Number(this.#argument(head));
  }

  #hasMore(index: number, count: number): boolean {
    if (count !== Infinity || this.#in.bytes[this.#in.at] !== BREAK) return index < count;
    this.#in.at++;
    return false;
  }

  #value(key: Key, depth: number): void {
    const rows = this.#rows;
    const tag = this.#skipTags();
    const head = this.#in.byte();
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
    return String(this.#scalar(this.#in.byte()));
  }

  #scalar(head: number): number | bigint | boolean | string | null {
    const input = this.#in;
    const major = head >> 5;
    if (major === UNSIGNED || major === NEGATIVE) {
      const size = this.#argument(head);
      return major === UNSIGNED ? size : typeof size === "bigint" ? -1n - size : -1 - size;
    }
    if (major === TEXT) return this.#text(head);
    if (head === 0xfb) return input.view.getFloat64(input.take(8));
    if (head === 0xfa) return input.view.getFloat32(input.take(4));
    if (head === 0xf9) return widenFloat16(input.unsigned(2));
    if (head === 0xf4 || head === 0xf5) return head === 0xf5;
    if (head === 0xf6 || head === 0xf7) return null;
    throw input.fault(`the type 0x${head.toString(16)} is out of place`);
  }

  #text(head: number): string {
    const length = this.#count(head);
    if (length !== Infinity) return this.#in.text(length);
    let text = "";
    while (this.#hasMore(0, length)) text += this.#in.text(this.#chunkLength(TEXT));
    return text;
  }

  #chunkLength(major: number): number {
    const head = this.#in.byte();
    if (head >> 5 !== major) throw this.#in.fault("a string has a part of another type");
    return Number(this.#argument(head));
  }

  #bytes(key: Key, head: number, tag: number): void {
    const input = this.#in;
    const length = this.#count(head);
    if (length === Infinity) {
      while (this.#hasMore(0, length)) input.take(this.#chunkLength(BYTES));
      return this.#rows.leaveOut(key, "a byte string in parts");
    }
    const start = input.take(length);
    const elements = elementTypeOfTag(tag);
    if (elements) {
      if (length % elements.byteLength !== 0) throw input.fault("a typed array ends inside an element");
      for (let i = 0, at = start; at < input.at; i++, at += elements.byteLength) {
        const element = this.#rows.element(key, i);
        if (element === this.#rows.tree.nowhere) break;
        this.#set(element, elements.read(input.view, at));
      }
    } else if ((tag === POSITIVE_BIGNUM || tag === NEGATIVE_BIGNUM) && length <= MOST_BIGNUM_BYTES) {
      const size = input.bytes.subarray(start, input.at).reduce((sum, byte) => (sum << 8n) + BigInt(byte), 0n);
      this.#set(key, tag === POSITIVE_BIGNUM ? size : -1n - size);
    } else this.#rows.setBytes(key, input.bytes, start, length);
  }
}
