// The columns of the catalog's Parquet tables, which the writer and the reader share.
import { crc32 } from "@foxglove/crc";
import { type FieldSpec, type PrimitiveType, typeOfValue, type Value } from "@pj/base";

/** One value of a catalog table. */
export type Cell = Value | null;

/** The key, in a catalog table's footer, of the CRC-32 of each chunk of each row group. */
export const CHECKSUMS_KEY = "pj.crc32";

/** Columns, from their types by name. */
export const columns = (types: Record<string, PrimitiveType>, prefix = ""): FieldSpec[] =>
  Object.entries(types).map(([name, type]) => ({ path: prefix + name, type }));

/** The columns that every segment starts with. */
export const SEGMENT_COLUMNS: readonly FieldSpec[] = columns({ recording: "int32", time_ns: "int64" });

/** A row for each recording. Its id is its row's index. */
export const RECORDING_COLUMNS: readonly FieldSpec[] = columns({
  recording: "int32",
  name: "string",
  t_min: "int64",
  t_max: "int64",
  t_start: "int64",
  schemas: "string",
  warnings: "string",
});

/** A row for each key of each recording. */
export const METADATA_COLUMNS: readonly FieldSpec[] = columns({
  recording: "int32",
  key: "string",
  type: "string",
  value: "string",
});

const place = (prefix: string): FieldSpec[] => columns({ offset: "int64", bytes: "uint32", crc: "uint32" }, prefix);

/** The columns of a schema's table of row groups, in the runs that are read together. */
export const GROUP_COLUMNS: Readonly<Record<"rows" | "group" | "time", readonly FieldSpec[]>> = {
  rows: columns({
    recording: "int32",
    topic: "string",
    rows: "int32",
    t_min: "int64",
    t_max: "int64",
    segment: "int32",
  }),
  group: place("group_"),
  time: place("time_"),
};

/** The kinds of value that have their own columns for min and max. */
export type Kind = "float" | "int" | "uint" | "text";

/** The columns of a schema's table of fields, in the runs that are read together. */
export const FIELD_COLUMNS: Readonly<Record<"key" | "counts" | "place" | Kind, readonly FieldSpec[]>> = {
  key: columns({ field: "int32", row_group: "int32" }),
  counts: columns({ nulls: "int32", nans: "int32", infinities: "uint8" }),
  place: place(""),
  float: columns({ min: "float64", max: "float64" }),
  int: columns({ min_int64: "int64", max_int64: "int64" }),
  uint: columns({ min_uint64: "uint64", max_uint64: "uint64" }),
  text: columns({ min_text: "string", max_text: "string" }),
};

/** In the order of their columns. */
export const KINDS: readonly Kind[] = ["float", "int", "uint", "text"];

/** A double holds every value of the narrower types exactly. */
export function kindOf(type: PrimitiveType): Kind {
  return type === "string" ? "text" : type === "int64" ? "int" : type === "uint64" ? "uint" : "float";
}

/** Metadata is spread over some tables by key, so that a search for one key reads only one of them. */
export function metadataBucketOf(key: string): number {
  return crc32(new TextEncoder().encode(key)) % 16;
}

/** The table of one bucket of metadata. */
export function metadataPath(bucket: number): string {
  return `catalog/metadata/${bucket}.parquet`;
}

/** A metadata value as its `type` and `value` cells. */
export function encodeValue(value: Value): [type: string, text: string] {
  return [typeOfValue(value), Object.is(value, -0) ? "-0" : String(value)];
}

/** The inverse of {@link encodeValue}. */
export function decodeValue(type: string, text: string): Value {
  if (type === "string") return text;
  if (type === "bool") return text === "true";
  return type === "float64" ? Number(text) : BigInt(text);
}
