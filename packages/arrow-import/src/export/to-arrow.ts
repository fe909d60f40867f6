// Turns tables and series into apache-arrow's objects.
import {
  type BitView,
  type ColumnValues,
  createBits,
  type FieldSpec,
  getBit,
  isArrayOfType,
  PjError,
  type PrimitiveType,
  type SeriesArrays,
  setBit,
  type Table,
  type TableBatch,
} from "@pj/base";
import { exportNames, metadataOfField } from "@pj/format-kit/flatten";
import * as arrow from "apache-arrow";

const ARROW_TYPES: Record<PrimitiveType, new () => arrow.DataType> = {
  float32: arrow.Float32,
  float64: arrow.Float64,
  int8: arrow.Int8,
  int16: arrow.Int16,
  int32: arrow.Int32,
  int64: arrow.Int64,
  uint8: arrow.Uint8,
  uint16: arrow.Uint16,
  uint32: arrow.Uint32,
  uint64: arrow.Uint64,
  bool: arrow.Bool,
  string: arrow.Utf8,
};

/** A topic, or any series side by side, as an Arrow table: `time`, then a column for each field. Numbers are not copied. */
export function tableToArrow(table: Table): arrow.Table {
  const schema = schemaOf(table.fields);
  return new arrow.Table(
    schema,
    Array.from(table.batches(), (batch) => recordBatchOf(schema, batch)),
  );
}

/** One series as an Arrow table of two columns: `time`, and one named by the field's path. */
export function seriesToArrow(field: FieldSpec, { times, values }: SeriesArrays): arrow.Table {
  if (!isArrayOfType(field.type, values))
    throw new PjError("type-mismatch", `the values of "${field.path}" are not ${field.type}`);
  return tableToArrow({ fields: [field], batches: () => [{ times, columns: [{ values }] }] });
}

export function schemaOf(fields: readonly FieldSpec[]): arrow.Schema {
  const { names, metadata } = exportNames(fields);
  // No zone: with one, DuckDB would round the column to microseconds.
  const time = new arrow.Field(names[0]!, new arrow.TimestampNanosecond(), false);
  const columns = fields.map(
    (field, i) => new arrow.Field(names[i + 1]!, new ARROW_TYPES[field.type](), true, metadataOfField(field)),
  );
  return new arrow.Schema([time, ...columns], metadata);
}

export function recordBatchOf(schema: arrow.Schema, { times, columns }: TableBatch): arrow.RecordBatch {
  const children = [{ values: times }, ...columns].map((column, i) =>
    dataOf(schema.fields[i]!.type as arrow.DataType, column),
  );
  return new arrow.RecordBatch(
    schema,
    arrow.makeData({ type: new arrow.Struct(schema.fields), length: times.length, children }),
  );
}

// Built from buffers, as apache-arrow's builders go value by value and generate code.
function dataOf(type: arrow.DataType, { values, validity }: ColumnValues): arrow.Data {
  const { length } = values;
  const common = { length, nullCount: validity ? -1 : 0, nullBitmap: validity && fromFirstBit(validity, length) };
  if (Array.isArray(values)) return arrow.makeData({ type: type as arrow.Utf8, ...common, ...encodeTexts(values) });
  const data = arrow.DataType.isBool(type) ? packBits(length, (i) => values[i] !== 0) : values;
  return arrow.makeData({ type: type as arrow.Int, ...common, data });
}

function fromFirstBit(bits: BitView, length: number): Uint8Array {
  if (bits.bitOffset % 8 !== 0) return packBits(length, (i) => getBit(bits, i));
  return bits.bytes.subarray(bits.bitOffset / 8, Math.ceil((bits.bitOffset + length) / 8));
}

function packBits(length: number, isSet: (index: number) => boolean): Uint8Array {
  const bits = createBits(length);
  for (let i = 0; i < length; i++) if (isSet(i)) setBit(bits, i);
  return bits.bytes;
}

function encodeTexts(texts: readonly string[]): { valueOffsets: Int32Array; data: Uint8Array } {
  const encoder = new TextEncoder();
  const valueOffsets = new Int32Array(texts.length + 1);
  // A UTF-16 unit takes three bytes at most.
  const data = new Uint8Array(3 * texts.reduce((sum, text) => sum + text.length, 0));
  let end = 0;
  for (const [i, text] of texts.entries())
    valueOffsets[i + 1] = end += encoder.encodeInto(text, data.subarray(end)).written;
  return { valueOffsets, data: data.slice(0, end) };
}
