import {
  bytesSource,
  createBits,
  createValueArray,
  type LoadOptions,
  type Plugin,
  PRIMITIVE_TYPES,
  type PrimitiveType,
  setBit,
  type Table,
  type Value,
} from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import fc from "fast-check";

const integers = (bits: number, signed: boolean) => {
  const min = signed ? -(2n ** BigInt(bits - 1)) : 0n;
  const values = fc.bigInt(min, min + 2n ** BigInt(bits) - 1n);
  return bits === 64 ? values : values.map(Number);
};

function valuesOf(type: PrimitiveType): fc.Arbitrary<Value> {
  if (type === "bool") return fc.boolean();
  if (type === "string") return fc.oneof(fc.string({ unit: "grapheme", maxLength: 4 }), fc.constant("\ufeffa"));
  if (!type.startsWith("float")) return integers(Number(type.replace(/\D+/, "")), type.startsWith("int"));
  return fc.oneof(type === "float32" ? fc.float() : fc.double(), fc.constantFrom(0, -0, NaN));
}

/** A field of each type, named after it, and one named `time`. */
export const ALL_FIELDS = [
  ...PRIMITIVE_TYPES.map((type) => ({ path: type, type })),
  { path: "time", type: "int8" } as const,
];

interface Row {
  time: bigint;
  fields: Record<string, Value>;
}

/** Batches of rows for `ALL_FIELDS`, with nulls. Rows repeat, so that a writer has cause to use dictionaries. */
export const rowBatches: fc.Arbitrary<Row[][]> = fc.array(
  fc
    .tuple(
      fc.array(
        fc.record({
          time: integers(64, true),
          fields: fc.record(Object.fromEntries(ALL_FIELDS.map(({ path, type }) => [path, valuesOf(type)])), {
            requiredKeys: [],
          }),
        }),
        { maxLength: 4 },
      ),
      fc.constantFrom(1, 6),
    )
    .map(([rows, repeats]) => Array.from({ length: repeats }, () => rows as Row[]).flat()),
  { maxLength: 3 },
);

/** A table of `ALL_FIELDS`, whose validity bits do not start at a byte. */
export function tableOf(batches: Row[][]): Table {
  const columnOf = (rows: Row[], path: string, type: PrimitiveType) => {
    const values = createValueArray(type, rows.length);
    const validity = { ...createBits(rows.length + 3), bitOffset: 3 };
    for (const [row, { fields }] of rows.entries()) {
      if (fields[path] === undefined) continue;
      values[row] = (type === "bool" ? Number(fields[path]) : fields[path]) as never;
      setBit(validity, row);
    }
    return rows.every(({ fields }) => path in fields) ? { values } : { values, validity };
  };
  return {
    fields: ALL_FIELDS,
    batches: () =>
      batches.map((rows) => ({
        times: BigInt64Array.from(rows, ({ time }) => time),
        columns: ALL_FIELDS.map(({ path, type }) => columnOf(rows, path, type)),
      })),
  };
}

export async function writeWith(plugin: Plugin, table: Table) {
  const pieces = [];
  for await (const piece of plugin.writeTable!(table)) pieces.push(piece);
  return new Uint8Array(Buffer.concat(pieces));
}

/** Loads a file as the topic `t`, and notes the longest read. */
export async function readWith(plugin: Plugin, bytes: Uint8Array, options: LoadOptions = {}) {
  const host = new RecordingHost();
  const source = bytesSource("t.bin", bytes);
  let longestRead = 0;
  const read = (byteOffset: number, byteLength: number) => {
    longestRead = Math.max(longestRead, byteLength);
    return source.read(byteOffset, byteLength);
  };
  const result = await plugin.readFile!({ ...source, read }, host, options);
  const rows = host.rows("t");
  const codes = host.warnings.map(({ code }) => code);
  return { result, host, rows, fields: rows.map((row) => row.fields), types: host.types("t"), codes, longestRead };
}
