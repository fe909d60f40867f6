import { type ColumnValues, getBit, type PrimitiveType, type Table, type Value } from "@pj/base";
import { exportNames } from "@pj/format-kit/table";
import { ByteWriter, ParquetWriter } from "hyparquet-writer";

type SchemaElement = ParquetWriter["schema"][number];
type ColumnType = Omit<SchemaElement, "name">;

function integer(bitWidth: 8 | 16 | 32 | 64, isSigned: boolean): ColumnType {
  return {
    type: bitWidth === 64 ? "INT64" : "INT32",
    converted_type: `${isSigned ? "INT" : "UINT"}_${bitWidth}`,
    logical_type: { type: "INTEGER", bitWidth, isSigned },
  };
}

const COLUMN_TYPES: Record<PrimitiveType, ColumnType> = {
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

export function* writeParquet(table: Table): Generator<Uint8Array, void> {
  const { names, metadata } = exportNames(table.fields);
  const types = [TIME_TYPE, ...table.fields.map(({ type }) => COLUMN_TYPES[type])];
  const columns = types.map((type, i): SchemaElement => ({ name: names[i]!, repetition_type: "OPTIONAL", ...type }));
  const bytes = new ByteWriter();
  const writer = new ParquetWriter({
    writer: bytes,
    schema: [{ name: "schema", num_children: columns.length }, ...columns],
    kvMetadata: metadata.size > 0 ? Array.from(metadata, ([key, value]) => ({ key, value })) : undefined,
  });
  const takeBytes = (): Uint8Array => {
    const written = bytes.getBytes().slice();
    bytes.index = 0;
    return written;
  };

  for (const group of rowGroups(table)) {
    const columnData = group.map((data, i) => {
      // The writer's dictionaries take -0 for 0.
      const encoding = data.some((value) => Object.is(value, -0)) ? ("PLAIN" as const) : undefined;
      return { name: names[i]!, data, encoding };
    });
    // Both calls are synchronous, as the bytes go to memory.
    void writer.write({ columnData, rowGroupSize: MOST_GROUP_ROWS });
    yield takeBytes();
  }
  void writer.finish();
  yield takeBytes();
}

/** Cuts a table into row groups, whatever the size of its batches. hyparquet-writer takes nulls only in plain arrays. */
function* rowGroups(table: Table): Generator<(Value | null)[][], void> {
  const isBool = [false, ...table.fields.map(({ type }) => type === "bool")];
  const groupRows = Math.min(MOST_GROUP_ROWS, Math.ceil(MOST_GROUP_VALUES / isBool.length));
  let group = isBool.map((): (Value | null)[] => []);
  for (const { times, columns } of table.batches()) {
    for (let start = 0; start < times.length;) {
      const end = Math.min(times.length, start + groupRows - group[0]!.length);
      for (const [i, column] of [{ values: times }, ...columns].entries())
        pushRows(group[i]!, column, isBool[i]!, start, end);
      start = end;
      if (group[0]!.length < groupRows) continue;
      yield group;
      group = group.map(() => []);
    }
  }
  if (group[0]!.length > 0) yield group;
}

function pushRows(
  to: (Value | null)[],
  { values, validity }: ColumnValues,
  isBool: boolean,
  start: number,
  end: number,
): void {
  for (let row = start; row < end; row++) {
    to.push(validity && !getBit(validity, row) ? null : isBool ? values[row] !== 0 : values[row]!);
  }
}
