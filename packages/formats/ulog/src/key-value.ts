// Decodes the body of an info or parameter record.
import { type TypedValue, viewOf } from "@pj/base";
import { hexText, valueAt } from "@pj/format-kit";
import { textBeforeNul } from "@pj/format-kit/columns";
import { type Declaration, isString, parseDeclaration } from "./declaration.js";

/** The content of an info or parameter record. */
export interface KeyValue {
  readonly key: Declaration;
  readonly bytes: Uint8Array;
}

/** Splits the length of a key (uint8), the key and the value. Gives `undefined` if the key cannot be read. */
export function splitKeyValue(body: Uint8Array): KeyValue | undefined {
  const keyEnd = 1 + body[0]!;
  const key = parseDeclaration(textBeforeNul(body.subarray(1, keyEnd)));
  return key && { key, bytes: body.subarray(keyEnd) };
}

/** A scalar keeps its type. An array of `char` is text, bytes are in hexadecimal, and other arrays are lists. */
export function decodeValue({ key, bytes }: KeyValue): TypedValue {
  const { scalar } = key;
  const view = viewOf(bytes);
  if (isString(key)) return { type: "string", value: textBeforeNul(bytes) };
  if (scalar && key.length === undefined) return { type: scalar.type, value: valueAt(view, 0, scalar.type) };
  if (!scalar || scalar.type === "uint8") {
    return { type: "string", value: hexText(bytes) };
  }
  const length = Math.floor(bytes.length / scalar.bytes);
  return {
    type: "string",
    value: Array.from({ length }, (_, i) => valueAt(view, i * scalar.bytes, scalar.type)).join(", "),
  };
}
