// Reads BSON with MongoDB's own library, and flattens the documents that it gives.
import { messageOf, viewOf } from "@pj/base";
import { badMessage, tooDeep } from "@pj/format-kit";
import { Binary, BSONRegExp, BSONValue, Code, DBRef, Decimal128, deserialize, ObjectId, Timestamp, UUID } from "bson";
import { checkDepth, type FlatRows } from "../rows/flat-rows.js";
import type { Key } from "../rows/key-tree.js";
import type { MessageDecoder } from "./message-decoder.js";

const OPTIONS = { useBigInt64: true, bsonRegExp: true, validation: { utf8: false } };

/** Reads documents one after another. A date becomes milliseconds, and an object id its hex digits. */
export class BsonDecoder implements MessageDecoder {
  readonly #rows: FlatRows;
  #payload: Uint8Array = new Uint8Array();

  constructor(rows: FlatRows) {
    this.#rows = rows;
  }

  decode(payload: Uint8Array): Uint8Array {
    this.#payload = payload;
    let at = 0;
    do {
      const end = at + (at + 4 <= payload.length ? viewOf(payload).getUint32(at, true) : 0);
      this.#value(this.#rows.startRow(true), parse(payload.subarray(at, end)), 0);
      at = end;
    } while (at < payload.length);
    return payload;
  }

  #value(key: Key, value: unknown, depth: number): void {
    const rows = this.#rows;
    if (typeof value === "bigint") return rows.setInteger(key, value);
    if (typeof value === "number" || typeof value === "string" || typeof value === "boolean")
      return rows.set(key, value);
    if (typeof value !== "object" || value === null) return;
    if (value instanceof Date) return rows.set(key, value.getTime());
    if (value instanceof BSONValue) return this.#wrapped(key, value, depth);
    checkDepth(depth + 1);
    if (Array.isArray(value)) return value.forEach((item, i) => this.#value(rows.element(key, i), item, depth + 1));
    Object.entries(value).forEach(([name, item], i) => this.#value(rows.tree.member(key, name, i), item, depth + 1));
  }

  #wrapped(key: Key, value: BSONValue, depth: number): void {
    const rows = this.#rows;
    // Of all byte strings, only a UUID is a copy, and no view of the message.
    if (value instanceof UUID) this.#value(key, [...value.buffer], depth);
    else if (value instanceof Binary) {
      const { byteOffset, length } = value.buffer;
      rows.setBytes(key, this.#payload, byteOffset - this.#payload.byteOffset, length);
    } else if (value instanceof Timestamp) rows.setInteger(key, value.toBigInt());
    else if (value instanceof Decimal128) rows.set(key, Number(value.toString()));
    else if (value instanceof ObjectId) rows.set(key, value.toHexString());
    else if (value instanceof BSONRegExp) rows.set(key, `/${value.pattern}/${value.options}`);
    else if (value instanceof Code) rows.set(key, value.code);
    else if (value instanceof DBRef) this.#value(key, value.toJSON(), depth);
  }
}

function parse(document: Uint8Array): object {
  try {
    return deserialize(document, OPTIONS);
  } catch (thrown) {
    // The library has no limit on nesting but the stack's.
    if (/call stack|too much recursion/.test(messageOf(thrown))) throw tooDeep();
    throw badMessage(`it is not BSON: ${messageOf(thrown)}`);
  }
}
