/**
 * Where an archive keeps images and other objects. Payloads lie end to end in blocks, and blocks in a few large files, so
 * that small ones are compressed and fetched together. One table lists the topics, and another the place of every payload.
 */
import type { FieldSpec } from "@pj/base";
import { columns } from "./tables.js";

export const OBJECT_TOPICS_PATH = "catalog/object_topics.parquet";
export const OBJECTS_PATH = "catalog/objects.parquet";

/** A row for each topic of objects. Its objects are `count` rows of the other table from `first_row` on, in time order. */
export const OBJECT_TOPIC_COLUMNS: readonly FieldSpec[] = columns({
  recording: "int32",
  name: "string",
  topic: "string",
  metadata: "string",
  first_row: "int64",
  count: "int64",
  bytes: "int64",
  t_min: "int64",
  t_max: "int64",
});

/** A row for each object. Its block is compressed with Snappy if `block_bytes` is less than `plain_bytes`. */
export const OBJECT_COLUMNS: readonly FieldSpec[] = columns({
  time_ns: "int64",
  file: "int32",
  block_offset: "int64",
  block_bytes: "uint32",
  block_crc: "uint32",
  plain_bytes: "uint32",
  start: "uint32",
  bytes: "uint32",
});

/** One file of payloads. */
export function payloadsPath(file: number): string {
  return `objects/${file}.bin`;
}
