import { crc32 } from "@foxglove/crc";
import { type FieldSpec, type PrimitiveType, typeOfValue, type Value } from "@pj/base";

/** One value of a catalog table. */
export type Cell = Value | null;

/** The key, in a catalog table's footer, of the CRC-32 of each chunk of each row group. */
export const CHECKSUMS_KEY = "pj.crc32";

const columns = (types: Record<string, PrimitiveType>, prefix = ""): FieldSpec[] =>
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

/** The first columns of a schema's table of row groups. Each field's statistics and place follow. */
export const GROUP_COLUMNS: readonly FieldSpec[] = columns({
  recording: "int32",
  topic: "string",
  rows: "int32",
  t_min: "int64",
  t_max: "int64",
  segment: "int32",
});

/** The columns that say what a field holds in a row group. */
export function statisticsColumns(index: number, type: PrimitiveType): FieldSpec[] {
  const all = columns({ min: type, max: type, nulls: "int32", nans: "int32", infinities: "uint8" }, `f${index}_`);
  return type.startsWith("float") ? all : all.slice(0, 3);
}

/** The columns that say where a whole row group, its times, or the field with this index lie in a segment. */
export function placeColumns(of: "group" | "time" | number): FieldSpec[] {
  return columns({ offset: "int64", bytes: "uint32", crc: "uint32" }, typeof of === "number" ? `f${of}_` : `${of}_`);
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
