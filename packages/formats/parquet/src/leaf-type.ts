// Maps Parquet's types to those of fields.
import { createValueArray, MIN_TIMESTAMP, type PrimitiveType, type ValueArray, viewOf } from "@pj/base";
import { decimalText, hexText, TextCache, widenFloat16 } from "@pj/format-kit";
import type { LeafColumn } from "@pj/format-kit/flatten";
import type { SchemaElement } from "hyparquet";
import type { ByteStrings } from "./page/delta.js";
import type { Stored } from "./page/values.js";

/** What a column's values become. A decimal is decoded as text, and an INT96 beyond int64 as `MIN_TIMESTAMP`. */
export interface LeafType extends Pick<LeafColumn, "type" | "unit" | "isTimestamp"> {
  readonly isDecimal?: boolean;
  /** Byte strings take the place of the texts in a plain array, which is sliced, joined and picked from in the same way. */
  readonly isBinary?: boolean;
  convert(this: void, stored: Stored): ValueArray;
}

const UNITS = { MILLIS: "ms", MICROS: "us", NANOS: "ns" } as const;
const JULIAN_DAY_OF_1970 = 2_440_588n;
const NS_PER_DAY = 86_400_000_000_000n;
const WIDEST_DECIMAL_BYTES = 64;

const asStored = (stored: Stored): ValueArray => stored as ValueArray;

const BINARY: LeafType = {
  type: "string",
  isBinary: true,
  // The bytes are copied, because a page's buffer does not outlast the page.
  convert: (stored) => Array.from(entriesOf(stored), (bytes) => new Uint8Array(bytes)) as unknown as string[],
};

/** Goes by a column's logical type or, in older files, its converted type. Gives `undefined` if it cannot be stored. */
export function leafTypeOf(element: SchemaElement): LeafType | undefined {
  const { type, logical_type: logical, converted_type: converted } = element;
  const annotation = logical?.type ?? converted ?? "";
  if (annotation === "DECIMAL") return decimalType(element);
  if (annotation === "NULL") return undefined;
  switch (type) {
    case "BOOLEAN":
      return { type: "bool", convert: asStored };
    case "FLOAT":
      return { type: "float32", convert: asStored };
    case "DOUBLE":
      return { type: "float64", convert: asStored };
    case "INT32":
    case "INT64":
      return timeType(element) ?? integerType(element);
    case "INT96":
      return {
        type: "int64",
        unit: "ns",
        isTimestamp: true,
        convert: (stored) => BigInt64Array.from(entriesOf(stored), int96Time),
      };
    case "BYTE_ARRAY":
      return /^(STRING|UTF8|ENUM|JSON)$/.test(annotation) ? { type: "string", convert: texts } : BINARY;
    default:
      if (type === "FIXED_LEN_BYTE_ARRAY" && !annotation && element.type_length! > 0) return BINARY;
      if (annotation === "UUID" && element.type_length === 16) {
        return { type: "string", convert: (stored) => Array.from(entriesOf(stored), uuidText) };
      }
      if (annotation !== "FLOAT16" || element.type_length !== 2) return undefined;
      return {
        type: "float32",
        convert: (stored) =>
          Float32Array.from(entriesOf(stored), (bytes) => widenFloat16(bytes[0]! | (bytes[1]! << 8))),
      };
  }
}

function integerType({ type: stored, logical_type: logical, converted_type: converted }: SchemaElement): LeafType {
  const isInteger = logical?.type === "INTEGER";
  const isUnsigned = isInteger ? !logical.isSigned : converted?.startsWith("UINT_");
  const stated = isInteger ? logical.bitWidth : Number(/INT_(\d+)$/.exec(converted ?? "")?.[1]);
  const bits = stored === "INT64" ? 64 : stated === 8 || stated === 16 ? stated : 32;
  const type = `${isUnsigned ? "uint" : "int"}${bits}` as PrimitiveType;
  if (bits >= 32 && !isUnsigned) return { type, convert: asStored };
  const convert = (from: Stored): ValueArray => {
    const values = createValueArray(type, asStored(from).length) as Int32Array;
    values.set(from as Int32Array);
    return values;
  };
  return { type, convert };
}

function timeType({ type, logical_type: logical, converted_type: converted }: SchemaElement): LeafType | undefined {
  const convert = type === "INT64" ? asStored : (stored: Stored) => BigInt64Array.from(stored as Int32Array, BigInt);
  if ((logical?.type ?? converted) === "DATE") return { type: "int64", unit: "d", convert };
  const isLogical = logical?.type === "TIME" || logical?.type === "TIMESTAMP";
  const [kind, unit] = isLogical ? [logical.type, logical.unit] : (converted ?? "").split("_");
  if (kind !== "TIME" && kind !== "TIMESTAMP") return undefined;
  return { type: "int64", unit: UNITS[unit as keyof typeof UNITS], isTimestamp: kind === "TIMESTAMP", convert };
}

function decimalType({ type, logical_type: logical, scale: legacyScale }: SchemaElement): LeafType | undefined {
  const scale = (logical?.type === "DECIMAL" ? logical.scale : legacyScale) ?? 0;
  if (!Number.isInteger(scale) || !/^INT(32|64)$|BYTE_ARRAY$/.test(type ?? "")) return undefined;
  const convert = (stored: Stored): string[] =>
    "starts" in stored
      ? Array.from(entriesOf(stored), (bytes) =>
          bytes.length > WIDEST_DECIMAL_BYTES ? "NaN" : decimalText(bytes, false, scale),
        )
      : Array.from(stored as Int32Array, (digits) => `${digits}e${-scale}`);
  return { type: "string", isDecimal: true, convert };
}

function* entriesOf(stored: Stored): Generator<Uint8Array> {
  const { bytes, starts, ends } = stored as ByteStrings;
  for (let i = 0; i < starts.length; i++) yield bytes.subarray(starts[i], ends[i]);
}

function texts(stored: Stored): string[] {
  const { bytes, starts, ends } = stored as ByteStrings;
  const cache = new TextCache();
  return Array.from(starts, (start, i) => cache.text(bytes, start, ends[i]!));
}

/** An INT96 is the nanoseconds since midnight, then the Julian day. */
function int96Time(bytes: Uint8Array): bigint {
  const view = viewOf(bytes);
  const time = (BigInt(view.getInt32(8, true)) - JULIAN_DAY_OF_1970) * NS_PER_DAY + view.getBigInt64(0, true);
  return BigInt.asIntN(64, time) === time ? time : MIN_TIMESTAMP;
}

function uuidText(bytes: Uint8Array): string {
  const hex = hexText(bytes);
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
