// Writes a table as Parquet, with hyparquet-writer.
import type { FieldSpec, PrimitiveType, TableWriter } from "@pj/base";
import { exportNames } from "@pj/format-kit/flatten";
import { ByteWriter, ParquetWriter } from "hyparquet-writer";
import { ARROW_SCHEMA_KEY, writeArrowSchema } from "./arrow-schema.js";
import { HeldColumn } from "./held-column.js";
import { writePlainChunk } from "./plain-chunk.js";

type SchemaElement = ParquetWriter["schema"][number];
type ColumnType = Omit<SchemaElement, "name">;

// No logical type: hyparquet-writer gives its bit width the wrong Thrift type, and other readers refuse the file.
function integer(bitWidth: 8 | 16 | 32 | 64, isSigned: boolean): ColumnType {
  return {
    type: bitWidth === 64 ? "INT64" : "INT32",
    converted_type: `${isSigned ? "INT" : "UINT"}_${bitWidth}`,
  };
}

/** How each type is stored. */
export const COLUMN_TYPES: Record<PrimitiveType, ColumnType> = {
  float32: { type: "FLOAT" },
  float64: { type: "DOUBLE" },
  int8: integer(8, true),
  int16: integer(16, true),
  int32: { type: "INT32" },
  int64: { type: "INT64" },
  uint8: integer(8, false),
  uint16: integer(16, false),
  uint32: integer(32, false),
  uint64: integer(64, false),
  bool: { type: "BOOLEAN" },
  string: { type: "BYTE_ARRAY", converted_type: "UTF8", logical_type: { type: "STRING" } },
};

// Not marked as UTC: DuckDB would then round the column to microseconds.
const TIME_TYPE: ColumnType = {
  type: "INT64",
  repetition_type: "REQUIRED",
  logical_type: { type: "TIMESTAMP", unit: "NANOS", isAdjustedToUTC: false },
};

const MOST_GROUP_ROWS = 131_072;
const MOST_GROUP_VALUES = 2_097_152;

/** A column is sparse if no more than one row in this many has a value. */
const SPARSE_ROWS = 16;

/**
 * Cuts rows into row groups, whatever the size of their batches. Time is the first column. A group grows a step at a
 * time, and a step of full columns fills it. Sparse ones take many, which keeps the footer of a wide table small.
 */
export async function createParquetWriter(fields: readonly FieldSpec[]): Promise<TableWriter> {
  const writer = new ParquetWriter({ writer: new ByteWriter(), ...(await describeFile(fields)) });
  const stepRows = Math.min(MOST_GROUP_ROWS, Math.ceil(MOST_GROUP_VALUES / (fields.length + 1)));
  const newColumns = (): HeldColumn[] => [new HeldColumn("int64"), ...fields.map(({ type }) => new HeldColumn(type))];
  let [held, rowCount] = [newColumns(), 0];

  function* flush(): Generator<Uint8Array, void> {
    if (rowCount === 0) return;
    writeGroup(writer, held, (column) => column.valueCount * SPARSE_ROWS <= rowCount);
    [held, rowCount] = [newColumns(), 0];
    yield takeBytes(writer);
  }
  return {
    *write({ times, columns }) {
      for (let start = 0, end = 0; start < times.length; start = end) {
        end = Math.min(times.length, start + stepRows - (rowCount % stepRows));
        for (const [i, column] of held.entries()) column.add(columns[i - 1] ?? { values: times }, start, end);
        rowCount += end - start;
        if (rowCount % stepRows > 0) continue;
        const cells = held.reduce((sum, { valueCount }) => sum + Math.min(rowCount, valueCount * SPARSE_ROWS), 0);
        if (2 * cells >= MOST_GROUP_VALUES || rowCount + stepRows > MOST_GROUP_ROWS) yield* flush();
      }
    },
    flush,
    *finish() {
      yield* flush();
      void writer.finish();
      yield takeBytes(writer);
    },
  };
}

async function describeFile(fields: readonly FieldSpec[]): Promise<Pick<ParquetWriter, "schema" | "kvMetadata">> {
  const { names, metadata } = exportNames(fields);
  const types = [TIME_TYPE, ...fields.map(({ type }) => COLUMN_TYPES[type])];
  const columns = types.map((type, i): SchemaElement => ({ name: names[i]!, repetition_type: "OPTIONAL", ...type }));
  if (fields.some(({ unit }) => unit)) metadata.set(ARROW_SCHEMA_KEY, await writeArrowSchema(names, fields, metadata));
  return {
    schema: [{ name: "schema", num_children: columns.length }, ...columns],
    kvMetadata: metadata.size > 0 ? Array.from(metadata, ([key, value]) => ({ key, value })) : undefined,
  };
}

/** Takes what a writer has written. It gets a new buffer, so that it keeps none as large as a row group. */
export function takeBytes(writer: ParquetWriter): Uint8Array {
  const full = writer.writer;
  writer.writer = Object.assign(new ByteWriter(), { offset: full.offset });
  return full.getBytes();
}

/**
 * Writes a row group to memory, with a column for each of the schema's. Those that `isPlain` picks get no dictionary and no
 * statistics, and lie after the others, as the footer allows.
 */
export function writeGroup(
  writer: ParquetWriter,
  held: readonly HeldColumn[],
  isPlain: (column: HeldColumn) => boolean,
  offsetIndex = true,
): void {
  const { writer: bytes, schema, row_groups: groups } = writer;
  const [start, { rowCount }] = [bytes.offset, held[0]!];
  const columnData = held.flatMap((column, i) =>
    isPlain(column) ? [] : [{ ...column.toSource(schema[i + 1]!.name), offsetIndex }],
  );
  if (columnData.length > 0) void writer.write({ columnData, rowGroupSize: rowCount });
  else writer.num_rows += BigInt(rowCount);
  const written = (columnData.length > 0 ? groups.pop()!.columns : []).values();
  const columns = held.map((column, i) =>
    isPlain(column) ? writePlainChunk(bytes, schema[i + 1]!, column) : written.next().value!,
  );
  groups.push({
    columns,
    num_rows: BigInt(rowCount),
    total_byte_size: columns.reduce((sum, chunk) => sum + chunk.meta_data!.total_uncompressed_size, 0n),
    total_compressed_size: BigInt(bytes.offset - start),
  });
}
