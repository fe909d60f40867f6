// Turns bytes at a known offset into a number, a bool or text.
import type { PrimitiveType } from "@pj/base";

/** The types whose values all have one size. */
export type FixedType = Exclude<PrimitiveType, "string">;

/** How many bytes a value of each type takes. */
export const BYTES_OF_TYPE: Readonly<Record<FixedType, number>> = {
  bool: 1,
  int8: 1,
  uint8: 1,
  int16: 2,
  uint16: 2,
  int32: 4,
  uint32: 4,
  float32: 4,
  int64: 8,
  uint64: 8,
  float64: 8,
};

/** The value at `at`, for a reader whose types come from a schema. Any byte but 0 is a true bool. */
export function valueAt(view: DataView, at: number, type: FixedType, littleEndian = true): number | bigint | boolean {
  switch (type) {
    case "float64":
      return view.getFloat64(at, littleEndian);
    case "float32":
      return view.getFloat32(at, littleEndian);
    case "int32":
      return view.getInt32(at, littleEndian);
    case "uint32":
      return view.getUint32(at, littleEndian);
    case "uint8":
      return view.getUint8(at);
    case "int8":
      return view.getInt8(at);
    case "int16":
      return view.getInt16(at, littleEndian);
    case "uint16":
      return view.getUint16(at, littleEndian);
    case "int64":
      return view.getBigInt64(at, littleEndian);
    case "uint64":
      return view.getBigUint64(at, littleEndian);
    case "bool":
      return view.getUint8(at) !== 0;
  }
}

/** Two lower-case digits for each byte. */
export function hexText(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The value of an IEEE 754 half-precision float, given its 16 bits. */
export function widenFloat16(bits: number): number {
  const exponent = (bits >> 10) & 0x1f;
  const fraction = bits & 0x3ff;
  const sign = bits & 0x8000 ? -1 : 1;
  if (exponent === 0x1f) return fraction === 0 ? sign * Infinity : NaN;
  return sign * (exponent === 0 ? fraction * 2 ** -24 : (0x400 + fraction) * 2 ** (exponent - 25));
}

/** The text of a decimal whose digits are a two's complement integer. `Number` of it is the nearest double. */
export function decimalText(bytes: Uint8Array, littleEndian: boolean, scale: number): string {
  let digits = 0n;
  for (let i = 0; i < bytes.length; i++)
    digits = (digits << 8n) | BigInt(bytes[littleEndian ? bytes.length - 1 - i : i]!);
  return `${BigInt.asIntN(8 * bytes.length, digits)}e${-scale}`;
}

const UTF8 = new TextDecoder("utf-8", { ignoreBOM: true });

/** UTF-8 text, up to its first NUL if it has one, as a C array of `char` holds it. */
export function textBeforeNul(bytes: Uint8Array): string {
  const end = bytes.indexOf(0);
  return UTF8.decode(end < 0 ? bytes : bytes.subarray(0, end));
}
