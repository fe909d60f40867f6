import { type ColumnValues, getBit, type PrimitiveType, type Table, type Value, type ValueArray } from "@pj/base";
import { exportNames, joinValues, sliceValues } from "@pj/format-kit/internal/table";
import { ByteWriter, type ColumnSource, ParquetWriter } from "hyparquet-writer";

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
    const columnData = names.map((name, i) => columnSource(name, group, i, table.fields[i - 1]?.type ?? "int64"));
    // Both calls are synchronous, as the bytes go to memory.
    void writer.write({ columnData, rowGroupSize: MOST_GROUP_ROWS });
    yield takeBytes();
  }
  void writer.finish();
  yield takeBytes();
}

/** One column of a row group, as hyparquet-writer takes it. */
export function columnSource(name: string, group: readonly Run[], index: number, type: PrimitiveType): ColumnSource {
  const data = cellsOf(group, index, type);
  // The writer's dictionaries take -0 for 0.
  const encoding = type.startsWith("float") && hasNegativeZero(data) ? ("PLAIN" as const) : undefined;
  return { name, data: data as unknown[], encoding };
}

/** Rows `start` up to `end` of a batch. */
interface Run {
  readonly columns: readonly ColumnValues[];
  readonly start: number;
  readonly end: number;
}

/** Cuts a table into row groups, whatever the size of its batches. Time is the first column. */
function* rowGroups(table: Table): Generator<Run[], void> {
  const groupRows = Math.min(MOST_GROUP_ROWS, Math.ceil(MOST_GROUP_VALUES / (table.fields.length + 1)));
  let group: Run[] = [];
  let rowCount = 0;
  for (const { times, columns } of table.batches()) {
    for (let start = 0, end = 0; start < times.length; start = end) {
      end = Math.min(times.length, start + groupRows - rowCount);
      group.push({ columns: [{ values: times }, ...columns], start, end });
      rowCount += end - start;
      if (rowCount < groupRows) continue;
      yield group;
      [group, rowCount] = [[], 0];
    }
  }
  if (rowCount > 0) yield group;
}

/** hyparquet-writer takes nulls, bools and uint32 only in plain arrays, which are several times slower than typed ones. */
function cellsOf(group: readonly Run[], index: number, type: PrimitiveType): ValueArray | (Value | null)[] {
  if (type !== "bool" && type !== "uint32" && group.every(({ columns }) => !columns[index]!.validity)) {
    return joinValues(
      type,
      group.map(({ columns, start, end }) => sliceValues(columns[index]!.values, start, end)),
    );
  }
  const cells: (Value | null)[] = [];
  for (const { columns, start, end } of group) {
    const { values, validity } = columns[index]!;
    for (let row = start; row < end; row++) {
      cells.push(validity && !getBit(validity, row) ? null : type === "bool" ? values[row] !== 0 : values[row]!);
    }
  }
  return cells;
}

function hasNegativeZero(cells: ArrayLike<Value | null>): boolean {
  for (let i = 0; i < cells.length; i++) if (Object.is(cells[i], -0)) return true;
  return false;
}
