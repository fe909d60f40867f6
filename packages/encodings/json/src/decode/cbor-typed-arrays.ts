// The tags of CBOR that mark a byte string as an array of numbers.
import { BYTES_OF_TYPE, type FixedType, valueAt, widenFloat16 } from "@pj/format-kit";

/** How to read the elements of a typed array. */
export interface ElementType {
  readonly byteLength: number;
  read(view: DataView, at: number): number | bigint | boolean;
}

/** Unsigned, signed and float, each by its size. A tag's bits are `010fsell`: float, signed, little-endian and size (RFC 8746). */
const TYPES: readonly (readonly (FixedType | "float16")[])[] = [
  ["uint8", "uint16", "uint32", "uint64"],
  ["int8", "int16", "int32", "int64"],
  ["float16", "float32", "float64"],
];

/** The elements of the typed array that a tag marks, if it marks one. Plain bytes, tag 64, stay a byte string. */
export function elementTypeOfTag(tag: number): ElementType | undefined {
  const type = tag > 64 && tag < 88 ? TYPES[(tag - 64) >> 3]![tag & 3] : undefined;
  const littleEndian = (tag & 4) !== 0;
  if (type === "float16") return { byteLength: 2, read: (view, at) => widenFloat16(view.getUint16(at, littleEndian)) };
  return type && { byteLength: BYTES_OF_TYPE[type], read: (view, at) => valueAt(view, at, type, littleEndian) };
}
