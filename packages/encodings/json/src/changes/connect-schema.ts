// The schema that Kafka Connect wraps around a JSON message, as far as it gives a table's columns their types.
import type { PrimitiveType } from "@pj/base";
import type { Key } from "../rows/key-tree.js";

/** A schema comes from the input, so nothing in it can be counted on. */
export interface ConnectSchema {
  readonly type?: unknown;
  readonly name?: unknown;
  readonly field?: unknown;
  readonly fields?: unknown;
  readonly items?: ConnectSchema | null;
  readonly values?: ConnectSchema | null;
  readonly parameters?: { readonly scale?: unknown } | null;
}

/** Bytes in base64, with the scale in the schema; and a struct of a scale and such bytes. */
export const DECIMAL = "org.apache.kafka.connect.data.Decimal";
/** See `DECIMAL`. */
export const VARIABLE_DECIMAL = "io.debezium.data.VariableScaleDecimal";

const TYPES = new Map<unknown, PrimitiveType>([
  ...(["int8", "int16", "int32", "int64", "string"] as const).map((type) => [type, type] as const),
  ["float", "float32"],
  ["double", "float64"],
  ["boolean", "bool"],
  ["bytes", "string"],
]);

/** The members of a struct. */
export function fieldsOf(schema: ConnectSchema | undefined): ConnectSchema[] {
  const fields = Array.isArray(schema?.fields) ? (schema.fields as (ConnectSchema | null)[]) : [];
  return fields.filter((field): field is ConnectSchema => typeof field?.field === "string");
}

/** The schema of a table's row, from the text of its envelope's. */
export function rowSchemaOf(text: Uint8Array | undefined): ConnectSchema | undefined {
  try {
    const envelope = text && (JSON.parse(new TextDecoder().decode(text)) as ConnectSchema);
    return fieldsOf(envelope).find(({ field }) => field === "after" || field === "before");
  } catch {
    return undefined;
  }
}

/** The schema of a place in a row. */
export function schemaAt(row: ConnectSchema | undefined, { parent, name }: Key): ConnectSchema | undefined {
  if (!parent) return row;
  const above = schemaAt(row, parent);
  return above?.items ?? above?.values ?? fieldsOf(above).find(({ field }) => field === name);
}

/** The type of a schema's field, or nothing for one that holds others. */
export function typeOf({ type, name, parameters }: ConnectSchema): PrimitiveType | undefined {
  if (name === DECIMAL) return Number(parameters?.scale) === 0 ? "int64" : "float64";
  return name === VARIABLE_DECIMAL ? "float64" : TYPES.get(type);
}
