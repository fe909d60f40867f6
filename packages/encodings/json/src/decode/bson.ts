import { hexText } from "@pj/format-kit/internal/decoding";
import { checkDepth, type FlatRows } from "../rows/flat-rows.js";
import type { Key } from "../rows/key-tree.js";
import { ByteCursor } from "./byte-cursor.js";
import type { MessageDecoder } from "./message-decoder.js";

const DECIMAL_BIAS = 6176n;

/** The double nearest to an IEEE 754 decimal128 with a binary coefficient. */
function decimalToNumber(high: bigint, low: bigint): number {
  const sign = high >> 63n ? -1 : 1;
  const combination = (high >> 58n) & 0x1fn;
  if (combination >= 0x1en) return combination === 0x1en ? sign * Infinity : Number.NaN;
  // This form implies a coefficient of more than 34 digits, which counts as zero.
  if (combination >= 0x18n) return sign < 0 ? -0 : 0;
  const coefficient = (BigInt.asUintN(49, high) << 64n) | low;
  return sign * Number(`${coefficient}e${BigInt.asUintN(14, high >> 49n) - DECIMAL_BIAS}`);
}

/** Reads BSON documents. A date becomes milliseconds, and an object id its hex digits. */
export class BsonDecoder implements MessageDecoder {
  readonly #rows: FlatRows;
  readonly #in = new ByteCursor("BSON");

  constructor(rows: FlatRows) {
    this.#rows = rows;
  }

  decode(payload: Uint8Array): Uint8Array {
    this.#in.open(payload);
    do this.#document(this.#rows.startRow(true), false, 1);
    while (this.#in.at < payload.length);
    return payload;
  }

  #int32(): number {
    return this.#in.view.getInt32(this.#in.take(4), true);
  }

  #zeroEnded(): string {
    const input = this.#in;
    const text = input.text(input.bytes.indexOf(0, input.at) - input.at);
    input.at++;
    return text;
  }

  #string(): string {
    const text = this.#in.text(this.#int32() - 1);
    if (this.#in.byte() !== 0) throw this.#in.fault("a string does not end where its length says");
    return text;
  }

  #document(parent: Key, isArray: boolean, depth: number): void {
    checkDepth(depth);
    const end = this.#in.at + this.#int32();
    for (let i = 0, type; (type = this.#in.byte()) !== 0; i++) {
      const name = this.#zeroEnded();
      this.#value(isArray ? this.#rows.element(parent, i) : this.#rows.tree.member(parent, name, i), type, depth);
    }
    if (this.#in.at !== end) throw this.#in.fault("a document does not end where its length says");
  }

  #value(key: Key, type: number, depth: number): void {
    const input = this.#in;
    const rows = this.#rows;
    const { view } = input;
    switch (type) {
      case 0x01:
        return rows.set(key, view.getFloat64(input.take(8), true));
      case 0x02:
      case 0x0d: // Code.
      case 0x0e: // A symbol.
        return rows.set(key, this.#string());
      case 0x03:
      case 0x04:
        return this.#document(key, type === 0x04, depth + 1);
      case 0x05: {
        const length = this.#int32();
        input.take(1);
        return rows.setBytes(key, input.bytes, input.take(length), length);
      }
      case 0x07: {
        const id = input.bytes.subarray(input.take(12), input.at);
        return rows.set(key, hexText(id));
      }
      case 0x08:
        return rows.set(key, input.byte() !== 0);
      case 0x09:
      case 0x12:
        return rows.setInteger(key, view.getBigInt64(input.take(8), true));
      case 0x0b:
        return rows.set(key, `/${this.#zeroEnded()}/${this.#zeroEnded()}`);
      case 0x10:
        return rows.set(key, this.#int32());
      case 0x11:
        return rows.setInteger(key, view.getBigUint64(input.take(8), true));
      case 0x13: {
        const at = input.take(16);
        return rows.set(key, decimalToNumber(view.getBigUint64(at + 8, true), view.getBigUint64(at, true)));
      }
      case 0x06: // Undefined.
      case 0x0a: // Null.
      case 0x7f: // The greatest key.
      case 0xff: // The least key.
        return;
      default:
        throw input.fault(`the type 0x${type.toString(16)} is unknown or obsolete`);
    }
  }
}
