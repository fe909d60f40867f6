// The buffers of one Arrow array, in a form that both our IPC reader and apache-arrow's batches give.
import type { BitView } from "@pj/base";
import { assertValid } from "@pj/format-kit";
import type { NestedColumn } from "@pj/format-kit/flatten";
import type { DataType } from "apache-arrow";

/**
 * The buffers of one Arrow array, none of them checked yet. As in apache-arrow's `Data`, `offset` applies only to
 * bitmaps; the other buffers already start at the first entry.
 */
export interface ArrayData {
  readonly type: DataType;
  readonly length: number;
  readonly offset: number;
  readonly nullBitmap?: Uint8Array | undefined;
  readonly valueOffsets?: ArrayBufferView | undefined;
  readonly values?: ArrayBufferView | undefined;
  readonly variadicBuffers?: readonly Uint8Array[] | undefined;
  readonly children: readonly ArrayData[];
  /** What the values of a dictionary-encoded array point into. */
  readonly entries?: Dictionary | undefined;
}

/** The entries of a dictionary. */
export interface Dictionary {
  readonly column: NestedColumn;
  readonly length: number;
}

interface ArrayClass<T> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): T;
}

/** The first `length` values of a buffer. They are copied only if they are not aligned. */
export function viewAs<T>(Class: ArrayClass<T>, buffer: ArrayBufferView = new Uint8Array(), length?: number): T {
  const count = length ?? Math.floor(buffer.byteLength / Class.BYTES_PER_ELEMENT);
  const byteLength = count * Class.BYTES_PER_ELEMENT;
  assertValid(byteLength <= buffer.byteLength, "a buffer is too short for its column");
  if (buffer.byteOffset % Class.BYTES_PER_ELEMENT === 0) return new Class(buffer.buffer, buffer.byteOffset, count);
  return new Class(buffer.buffer.slice(buffer.byteOffset, buffer.byteOffset + byteLength), 0, count);
}

/** One bit for each entry of an array. */
export function bitsOf(data: ArrayData, buffer: ArrayBufferView | undefined): BitView {
  return { bytes: viewAs(Uint8Array, buffer, Math.ceil((data.offset + data.length) / 8)), bitOffset: data.offset };
}

/** Where each entry of a list or a string starts, checked to rise and to end within `end`. */
export function offsetsOf(data: ArrayData, isLarge: boolean, end: number): Int32Array {
  if (data.length === 0) return new Int32Array(1);
  const words = viewAs(Int32Array, data.valueOffsets, (data.length + 1) * (isLarge ? 2 : 1));
  const offsets = isLarge
    ? new Int32Array(data.length + 1).map((_, i) => (words[2 * i + 1] === 0 ? words[2 * i]! : -1))
    : words;
  let rises = offsets[0]! >= 0 && offsets[data.length]! <= end;
  for (let i = 0; i < data.length; i++) rises &&= offsets[i]! <= offsets[i + 1]!;
  assertValid(rises, "the offsets of a column are out of order or out of range");
  return offsets;
}
