// The Arrow schema that pandas, Polars and pyarrow add to a file's metadata, for what Parquet's own cannot say: which
// columns are durations, and the units of fields.
import { createValueArray, type FieldSpec } from "@pj/base";
import { Flatbuffer } from "@pj/format-kit";
import { type LeafColumn, metadataOfField, type NamedColumn, unitOfField } from "@pj/format-kit/flatten";

/** The key of that schema in a file's metadata. Its value is an IPC message in Base64. */
export const ARROW_SCHEMA_KEY = "ARROW:schema";

// From Arrow's Schema.fbs.
const DURATION = 18;
const TIME_UNITS = ["s", "ms", "us", "ns"] as const;
const FIELD = { typeKind: 2, type: 3, children: 5, metadata: 6 };
const PREFIX_BYTES = 8;

/** What the Arrow schema says of a column. */
export interface ArrowField {
  readonly durationUnit: LeafColumn["unit"];
  readonly unit: string | undefined;
  readonly children: readonly ArrowField[];
}

function readFields(flat: Flatbuffer, table: number, member: number, depth: number): ArrowField[] {
  const text = (pair: number, side: number): string =>
    new TextDecoder().decode(
      new Uint8Array(flat.view.buffer, flat.view.byteOffset + flat.table(pair, side) + 4, flat.vector(pair, side, 1)),
    );
  return flat.tables(table, member, depth).map((field) => {
    const type = flat.byte(field, FIELD.typeKind) === DURATION ? flat.table(field, FIELD.type) : undefined;
    return {
      durationUnit: type === undefined ? undefined : flat.member(type, 0) === 0 ? "ms" : TIME_UNITS[flat.byte(type, 0)],
      unit: unitOfField(new Map(flat.tables(field, FIELD.metadata).map((pair) => [text(pair, 0), text(pair, 1)]))),
      children: readFields(flat, field, FIELD.children, depth + 1),
    };
  });
}

/** The top-level fields of a file's Arrow schema, if it has one. */
export function readArrowFields(metadata: ReadonlyMap<string, string>): ArrowField[] {
  try {
    const message = Uint8Array.from(atob(metadata.get(ARROW_SCHEMA_KEY) ?? ""), (char) => char.charCodeAt(0));
    const flat = new Flatbuffer(message.subarray(PREFIX_BYTES));
    return readFields(flat, flat.table(flat.root, 2), 1, 0);
  } catch {
    // The note is optional, and a file is whole without it.
    return [];
  }
}

/** Adds to columns what their Arrow fields say. Parquet stores a duration as a plain int64. */
export function withArrowFields(
  columns: readonly NamedColumn[],
  fields: readonly ArrowField[],
): readonly NamedColumn[] {
  if (fields.length !== columns.length) return columns;
  return columns.map(({ name, column }, i) => {
    const { unit, durationUnit, children } = fields[i]!;
    if (column.kind === "struct")
      return { name, unit, column: { ...column, members: withArrowFields(column.members, children) } };
    const isPlainInteger = column.kind === "leaf" && column.type === "int64" && !column.unit;
    return { name, unit, column: isPlainInteger ? { ...column, unit: durationUnit } : column };
  });
}

/** The value for {@link ARROW_SCHEMA_KEY}. `names` are those of the time and of each field. */
export async function writeArrowSchema(
  names: readonly string[],
  fields: readonly FieldSpec[],
  metadata: Map<string, string>,
): Promise<string> {
  const arrow = await import("apache-arrow");
  const typeOf = ({ type }: FieldSpec): InstanceType<typeof arrow.Field>["type"] => {
    if (type === "string") return new arrow.Utf8();
    return type === "bool" ? new arrow.Bool() : arrow.makeVector(createValueArray(type, 0) as Float64Array).type;
  };
  const columns = [
    new arrow.Field(names[0]!, new arrow.TimestampNanosecond(), false),
    ...fields.map((field, i) => new arrow.Field(names[i + 1]!, typeOf(field), true, metadataOfField(field))),
  ];
  const writer = new arrow.RecordBatchStreamWriter().reset(undefined, new arrow.Schema(columns, metadata));
  return btoa(Array.from(writer.finish().toUint8Array(true), (byte) => String.fromCharCode(byte)).join(""));
}
