import { ByteWriter, ParquetWriter, type parquetWriteBuffer } from "hyparquet-writer";

type Options = Parameters<typeof parquetWriteBuffer>[0];
type Element = ParquetWriter["schema"][number];

export const int32 = (name: string, more: Partial<Element> = {}): Element => ({
  name,
  type: "INT32",
  repetition_type: "OPTIONAL",
  ...more,
});

export const group = (name: string, num_children: number, more: Partial<Element> = {}): Element => ({
  name,
  num_children,
  repetition_type: "OPTIONAL",
  ...more,
});

export const listOf = (name: string, element: Element[]) => [
  group(name, 1, { converted_type: "LIST" }),
  group("list", 1, { repetition_type: "REPEATED" }),
  ...element,
];

/** Writes a file with hyparquet-writer. `schema` has no root; `edit` may change the footer before it is written. */
export function fileOf(options: Options & { schema: Element[] }, edit?: (footer: ParquetWriter) => unknown) {
  const bytes = new ByteWriter();
  const schema = [{ name: "root", num_children: options.columnData.length }, ...structuredClone(options.schema)];
  const writer = new ParquetWriter({ ...options, schema, writer: bytes, statistics: false });
  void writer.write(options);
  edit?.(writer);
  void writer.finish();
  return bytes.getBytes().slice();
}

export const NESTED = {
  schema: [
    ...listOf("points", [group("element", 2), int32("x"), ...listOf("tags", [int32("element")])]),
    group("pose", 1),
    int32("yaw"),
    group("volts", 1, { converted_type: "MAP" }),
    group("key_value", 2, { repetition_type: "REPEATED" }),
    int32("key", { type: "BYTE_ARRAY", converted_type: "UTF8", repetition_type: "REQUIRED" }),
    int32("value"),
    int32("blob", { type: "BYTE_ARRAY" }),
  ],
  columnData: [
    {
      name: "points",
      data: [[{ x: 1, tags: [7, null, 8] }, null, { x: 2, tags: [] }], null, [{ x: null, tags: [9] }]],
    },
    { name: "pose", data: [null, { yaw: 3 }, { yaw: null }] },
    { name: "volts", data: [{ a: 1 }, {}, { b: 2, a: 3 }] },
    { name: "blob", data: [Uint8Array.of(1), null, null] },
  ],
};

export const NESTED_ROWS = [
  { "points[0].x": 1, "points[0].tags[0]": 7, "points[0].tags[2]": 8, "points[2].x": 2, "volts.a": 1 },
  { "pose.yaw": 3 },
  { "points[0].tags[0]": 9, "volts.a": 3, "volts.b": 2 },
];
