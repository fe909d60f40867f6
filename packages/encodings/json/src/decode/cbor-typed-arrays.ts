import { widenFloat16 } from "@pj/format-kit/internal/decoding";

/** How to read the elements of a typed array. */
export interface ElementType {
  readonly byteLength: number;
  read(view: DataView, at: number): number | bigint;
}

type Read = (view: DataView, at: number, isLittle: boolean) => number | bigint;

/** Unsigned, signed and float, each by its size. The low bits of a tag index this table, as RFC 8746 lays them out. */
const READS: readonly (readonly (Read | undefined)[])[] = [
  [
    (v, at) => v.getUint8(at),
    (v, at, le) => v.getUint16(at, le),
    (v, at, le) => v.getUint32(at, le),
    (v, at, le) => v.getBigUint64(at, le),
  ],
  [
    (v, at) => v.getInt8(at),
    (v, at, le) => v.getInt16(at, le),
    (v, at, le) => v.getInt32(at, le),
    (v, at, le) => v.getBigInt64(at, le),
  ],
  [
    (v, at, le) => widenFloat16(v.getUint16(at, le)),
    (v, at, le) => v.getFloat32(at, le),
    (v, at, le) => v.getFloat64(at, le),
  ],
];

/** The elements of the typed array that a tag marks, if it marks one. Plain bytes, tag 64, stay a byte string. */
export function elementTypeOfTag(tag: number): ElementType | undefined {
  const kind = (tag - 64) >> 3;
  const read = tag > 64 && tag < 88 ? READS[kind]![tag & 3] : undefined;
  return read && { byteLength: (kind === 2 ? 2 : 1) << (tag & 3), read: (view, at) => read(view, at, (tag & 4) !== 0) };
}
