/**
 * The payload of an array that is kept as an object. Archives store these bytes, so both layouts are a stored format.
 *
 * An array of numbers or bools of one type is its elements, little-endian, and its topic names their `elementType`.
 * Any other array is cut into columns, one for each type and pattern, such as `[].pose.x` or `[][]`:
 *
 *     uint32      the size of the header
 *     header      JSON: [pattern, type, count, indexBytes, valueBytes] for each column
 *     per column  for each value, a uint32 for each `[]` of the pattern; none at all if those are just 0, 1, 2, …
 *                 then the values, little-endian, or for strings a JSON array
 */
import { createValueArray, joinBytes, type PrimitiveType, type TypedValue, type Value, viewOf } from "@pj/base";
import { BYTES_OF_TYPE, type FixedType, valueAt } from "../bytes/values.js";

/** Where a value lies in an array: `[7].q[2]` is the pattern `[].q[]` with the indexes 7 and 2. */
export interface ElementPath {
  readonly pattern: string;
  readonly indexes: readonly number[];
}

type ColumnHeader = [pattern: string, type: PrimitiveType, count: number, indexBytes: number, valueBytes: number];

interface Column {
  readonly pattern: string;
  readonly type: PrimitiveType;
  readonly indexes: number[];
  readonly values: Value[];
}

const INDEX = /\[(\d+)\]/g;

/** Parses what follows an array's own path in the path of a field. */
export function elementPathOf(suffix: string): ElementPath {
  const indexes = Array.from(suffix.matchAll(INDEX), ([, digits]) => Number(digits));
  return { pattern: suffix.replace(INDEX, "[]"), indexes };
}

function bytesOf(type: PrimitiveType, values: readonly Value[]): Uint8Array {
  if (type === "string") return new TextEncoder().encode(JSON.stringify(values));
  const typed = createValueArray(type, values.length);
  typed.set(values as never);
  return new Uint8Array(typed.buffer);
}

/** Gathers the values of one array, in any order, and writes them as columns. */
export class ArrayPacker {
  readonly #columns = new Map<string, Column[]>();

  /** Adds the value whose path within the array is `pattern` with `indexes` between its brackets. */
  add(pattern: string, indexes: readonly number[], type: PrimitiveType, value: Value): void {
    let siblings = this.#columns.get(pattern);
    if (!siblings) this.#columns.set(pattern, (siblings = []));
    let column = siblings[0]?.type === type ? siblings[0] : siblings.find((other) => other.type === type);
    if (!column) siblings.push((column = { pattern, type, indexes: [], values: [] }));
    for (let i = 0; i < indexes.length; i++) column.indexes.push(indexes[i]!);
    column.values.push(value);
  }

  /** The payload for `ArrayTopics.keep`. */
  finish(): Uint8Array {
    const headers: ColumnHeader[] = [];
    const parts = [...this.#columns.values()].flat().flatMap(({ pattern, type, indexes, values }) => {
      const isDense = indexes.length === values.length && indexes.every((index, i) => index === i);
      const [indexBytes, valueBytes] = [bytesOf("uint32", isDense ? [] : indexes), bytesOf(type, values)];
      headers.push([pattern, type, values.length, indexBytes.length, valueBytes.length]);
      return [indexBytes, valueBytes];
    });
    const header = new TextEncoder().encode(JSON.stringify(headers));
    return joinBytes([bytesOf("uint32", [header.length]), header, ...parts]);
  }
}

function elementAt(bytes: Uint8Array, type: PrimitiveType, position: number): TypedValue | undefined {
  if (type === "string") {
    const value = (JSON.parse(new TextDecoder().decode(bytes)) as string[])[position];
    return value === undefined ? undefined : { type, value };
  }
  const at = position * BYTES_OF_TYPE[type];
  return at + BYTES_OF_TYPE[type] > bytes.length ? undefined : { type, value: valueAt(viewOf(bytes), at, type) };
}

/** The place among a column's values of the one with these indexes, or -1. */
function positionOf(indexBytes: Uint8Array, indexes: readonly number[]): number {
  if (indexBytes.length === 0) return indexes[0]!;
  const [view, stride] = [viewOf(indexBytes), 4 * indexes.length];
  for (let at = 0; at < indexBytes.length; at += stride) {
    let same = 0;
    while (same < indexes.length && view.getUint32(at + 4 * same, true) === indexes[same]) same++;
    if (same === indexes.length) return at / stride;
  }
  return -1;
}

/** The value that a payload has at a path, if any. It throws if the payload is damaged. */
export function readElement(
  payload: Uint8Array,
  elementType: FixedType | undefined,
  { pattern, indexes }: ElementPath,
): TypedValue | undefined {
  if (elementType) return pattern === "[]" ? elementAt(payload, elementType, indexes[0]!) : undefined;
  let at = 4 + viewOf(payload).getUint32(0, true);
  const headers = JSON.parse(new TextDecoder().decode(payload.subarray(4, at))) as ColumnHeader[];
  for (const [columnPattern, type, , indexBytes, valueBytes] of headers) {
    const position = columnPattern === pattern ? positionOf(payload.subarray(at, at + indexBytes), indexes) : -1;
    at += indexBytes + valueBytes;
    const found = position < 0 ? undefined : elementAt(payload.subarray(at - valueBytes, at), type, position);
    if (found) return found;
  }
  return undefined;
}
