// Gives the values of an Arrow array that has no children.
import { type BitView, createValueArray, getBit, isValid, type PrimitiveType, type ValueArray } from "@pj/base";
import { assertValid, decimalText, TextCache, widenFloat16 } from "@pj/format-kit";
import type { LeafColumn } from "@pj/format-kit/flatten";
import { DataType, DateUnit, Precision } from "apache-arrow";
import { type ArrayData, bitsOf, offsetsOf, viewAs } from "./array-data.js";

const VIEW_BYTES = 16;
const MOST_INLINE_BYTES = 12;

/** The values of an array. Numbers of the twelve types are views of Arrow's own buffer. */
export function leafValues(
  data: ArrayData,
  type: PrimitiveType,
  validity?: BitView,
): Pick<LeafColumn, "values" | "exact"> {
  const { type: from, length } = data;
  if (type === "string") return { values: DataType.isUtf8View(from) ? viewedTexts(data, validity) : texts(data) };
  if (type === "bool") {
    const bits = bitsOf(data, data.values);
    return { values: new Uint8Array(length).map((_, i) => (getBit(bits, i) ? 1 : 0)) };
  }
  if (DataType.isDecimal(from)) {
    const width = from.bitWidth / 8;
    const bytes = viewAs(Uint8Array, data.values, length * width);
    const exact = Array.from({ length }, (_, i) =>
      decimalText(bytes.subarray(i * width, (i + 1) * width), true, from.scale),
    );
    return { values: Float64Array.from(exact, Number), exact };
  }
  if (DataType.isFloat(from) && from.precision === Precision.HALF) {
    return { values: Float32Array.from(viewAs(Uint16Array, data.values, length), widenFloat16) };
  }
  if ((DataType.isDate(from) && from.unit === DateUnit.DAY) || (DataType.isTime(from) && from.bitWidth === 32)) {
    return { values: BigInt64Array.from(viewAs(Int32Array, data.values, length), BigInt) };
  }
  const Class = createValueArray(type, 0).constructor as typeof Int8Array;
  return { values: viewAs<ValueArray>(Class, data.values, length) };
}

function texts(data: ArrayData): string[] {
  const bytes = viewAs(Uint8Array, data.values);
  const offsets = offsetsOf(data, DataType.isLargeUtf8(data.type), bytes.length);
  const cache = new TextCache();
  return Array.from({ length: data.length }, (_, i) => cache.text(bytes, offsets[i]!, offsets[i + 1]!));
}

/** The entries of a binary array, as views of its buffers. */
export function byteStrings(data: ArrayData, validity?: BitView): (Uint8Array | undefined)[] {
  const { type, length } = data;
  const slice = (bytes: Uint8Array, start: number, end: number): Uint8Array => bytes.subarray(start, end);
  if (DataType.isBinaryView(type)) return readViews(data, validity, slice);
  const width = DataType.isFixedSizeBinary(type) ? type.byteWidth : undefined;
  const bytes = viewAs(Uint8Array, data.values, width && width * length);
  const offsets = width
    ? new Int32Array(length + 1).map((_, i) => i * width)
    : offsetsOf(data, DataType.isLargeBinary(type), bytes.length);
  return Array.from({ length }, (_, i) =>
    !isValid(validity, i) ? undefined : slice(bytes, offsets[i]!, offsets[i + 1]!),
  );
}

function viewedTexts(data: ArrayData, validity?: BitView): string[] {
  const cache = new TextCache();
  return readViews(data, validity, (bytes, start, end) => cache.text(bytes, start, end)).map((text) => text ?? "");
}

/** A view is a length, then either the value itself or its first four bytes, its buffer and its offset there. */
function readViews<T>(
  data: ArrayData,
  validity: BitView | undefined,
  decode: (bytes: Uint8Array, start: number, end: number) => T,
): (T | undefined)[] {
  const words = viewAs(Int32Array, data.values, (data.length * VIEW_BYTES) / 4);
  const bytes = viewAs(Uint8Array, words);
  // Any number of views may show one long value, which must not be decoded for each.
  const decoded = new Map<string, T>();
  return Array.from({ length: data.length }, (_, i) => {
    if (!isValid(validity, i)) return undefined;
    const [length, bufferIndex, offset] = [words[4 * i]!, words[4 * i + 2]!, words[4 * i + 3]!];
    const inline = i * VIEW_BYTES + 4;
    if (length >= 0 && length <= MOST_INLINE_BYTES) return decode(bytes, inline, inline + length);
    const buffer = data.variadicBuffers?.[bufferIndex];
    assertValid(
      buffer && length > 0 && offset >= 0 && offset + length <= buffer.length,
      "a string lies outside its buffer",
    );
    const key = `${bufferIndex} ${offset} ${length}`;
    if (!decoded.has(key)) decoded.set(key, decode(buffer, offset, offset + length));
    return decoded.get(key);
  });
}
