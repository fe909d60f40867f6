// The end of a Parquet file: its metadata in Thrift, the length of that (uint32), and `PAR1`.
import { type ByteSource, LIMITS, PjError } from "@pj/base";
import { assertValid, ByteCursor } from "@pj/format-kit";
import { type FileMetaData, parquetMetadata } from "hyparquet";
import { decodeThrift } from "./thrift.js";

const MAGIC_BYTES = 4;
const TAIL_BYTES = 8;

/** Reads the schema and the row groups, which a file has only at its end. */
export async function readFooter(source: ByteSource): Promise<FileMetaData> {
  if (source.size === 0) throw new PjError("empty-file", "it is empty");
  const tailOffset = Math.max(0, source.size - TAIL_BYTES);
  const tail = await source.read(tailOffset, source.size - tailOffset);
  const magic = String.fromCharCode(...tail.subarray(-MAGIC_BYTES));
  if (magic === "PARE") throw new PjError("unsupported", "it is encrypted; decrypt it with the tool that wrote it");
  if (magic !== "PAR1" || tailOffset < MAGIC_BYTES) {
    const head = String.fromCharCode(...(await source.read(0, Math.min(MAGIC_BYTES, source.size))));
    if (!"PAR1".startsWith(head))
      throw new PjError("unknown-format", "it is not Parquet, and in no other known format");
    const cause = `it stops at byte ${source.size} without the footer that holds its schema`;
    throw new PjError("truncated", `${cause}, so it was cut off or its writer was not closed; write it again`);
  }
  const length = new ByteCursor(tail).uint32();
  assertValid(
    length <= tailOffset - MAGIC_BYTES,
    `its footer, which ends at byte ${source.size}, has an impossible length`,
  );
  if (length > LIMITS.fileMessageBytes) {
    throw new PjError("limit", "its footer is over the limit of 256 MiB; write it with larger row groups");
  }
  const footer = await source.read(tailOffset - length, length + TAIL_BYTES);
  const metadata = decodeThrift(footer.subarray(0, length), () => parquetMetadata(footer, { geoparquet: false }));
  assertValid(hasRightTypes(metadata), `its footer, which ends at byte ${source.size}, is damaged`);
  return metadata;
}

/** Thrift gives each value the type that its own bytes say, so damage can turn a list into a string. */
function hasRightTypes({ schema, row_groups: groups, key_value_metadata: pairs = [] }: FileMetaData): boolean {
  return (
    [schema, groups, pairs].every((list) => Array.isArray(list)) &&
    schema.every(({ type_length: length = 0 }) => Number.isInteger(length)) &&
    groups.every(({ columns, num_rows: rows }) => Array.isArray(columns) && typeof rows === "bigint" && rows >= 0) &&
    pairs.every(({ key, value = "" }) => typeof key === "string" && typeof value === "string")
  );
}
