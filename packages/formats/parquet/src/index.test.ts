import { brotliCompressSync, gzipSync } from "node:zlib";
import { crc32 } from "@foxglove/crc";
import fc from "fast-check";
import { parquetMetadata, parquetReadObjects } from "hyparquet";
import { ByteWriter, parquetWriteBuffer } from "hyparquet-writer";
import { describe, expect, it } from "vitest";
import { damaged } from "../../../format-kit/test/damaged.js";
import { ALL_FIELDS, readWith, rowBatches, tableOf, writeWith } from "../../../format-kit/test/tables.js";
import { fileOf, group, int32, listOf, NESTED, NESTED_ROWS } from "../test/files.js";
import * as plugin from "./index.js";

const read = (bytes: Uint8Array, options = {}) => readWith(plugin, bytes, { rowTime: true, ...options });

describe("an export", () => {
  it("gives back every type, null and time, also a field named time", async () => {
    await fc.assert(
      fc.asyncProperty(rowBatches, async (batches) => {
        const { rows, types, codes } = await read(await writeWith(plugin, tableOf(batches)), { rowTime: false });
        expect([rows, codes]).toEqual([batches.flat(), []]);
        expect(Object.keys(types).map((path) => ({ path, type: types[path] }))).toEqual(ALL_FIELDS);
      }),
    );
  });

  it("has row groups of bounded size, whatever its batches", async () => {
    const batch = { times: new BigInt64Array(70_000).map((_, i) => BigInt(i)), columns: [] };
    const file = await writeWith(plugin, { fields: [], batches: () => [batch, batch] });
    const { row_groups: groups, schema } = parquetMetadata(file);
    expect(groups.map((rowGroup) => rowGroup.num_rows)).toEqual([131_072n, 8928n]);
    expect(schema[1]).toMatchObject({ name: "time", logical_type: { type: "TIMESTAMP", unit: "NANOS" } });
  });
});

it.each([1 << 20, 8])("flattens lists, structs and maps from pages of %i bytes", async (pageSize) => {
  const { fields, host } = await read(fileOf({ ...NESTED, pageSize, rowGroupSize: 2 }));
  expect(fields).toEqual(NESTED_ROWS);
  expect(host.warnings).toMatchObject([{ code: "unsupported", message: expect.stringContaining('"blob"') }]);
  expect(host.objectTopics).toMatchObject([{ name: "t/blob", objects: [{ time: 0n, payload: Uint8Array.of(1) }] }]);
});

it("reads the lists of older writers", async () => {
  const repeated = { repetition_type: "REPEATED" } as const;
  const modern = [...listOf("a", [int32("element", { repetition_type: "REQUIRED" })])];
  const file = fileOf({ schema: modern, columnData: [{ name: "a", data: [[1, 2], [], null] }] }, (footer) => {
    footer.schema = [footer.schema[0]!, footer.schema[1]!, int32("array", repeated)];
  });
  expect((await read(file)).fields).toEqual([{ "a[0]": 1, "a[1]": 2 }, {}, {}]);
});

const bigEndian = (value: number) => [0, 0, value >> 8, value & 255];
const lz4Literals = (bytes: Uint8Array) => [0xf0, bytes.length - 15, ...bytes];

it.each([
  ["UNCOMPRESSED", (bytes: Uint8Array) => bytes],
  ["GZIP", gzipSync],
  ["BROTLI", brotliCompressSync],
  [
    "ZSTD",
    (bytes: Uint8Array) => [0x28, 0xb5, 0x2f, 0xfd, 0, 0x50, (bytes.length << 3) | 1, bytes.length >> 5, 0, ...bytes],
  ],
  ["LZ4_RAW", lz4Literals],
  ["LZ4", lz4Literals],
  ["LZ4", (bytes: Uint8Array) => [...bigEndian(bytes.length), ...bigEndian(bytes.length + 2), ...lz4Literals(bytes)]],
] as const)("reads the codec %s (%#)", async (codec, compress) => {
  const data = [1, 2, 3, 4, 5, 6];
  const compressors = { [codec]: (bytes: Uint8Array) => Uint8Array.from(compress(bytes)) };
  const file = fileOf({
    schema: [int32("a")],
    columnData: [{ name: "a", data, encoding: "PLAIN" }],
    codec,
    compressors,
  });
  expect((await read(file)).fields).toEqual(data.map((a) => ({ a })));
});

it.each([
  ["DELTA_BINARY_PACKED", "INT32", fc.integer()],
  ["DELTA_BINARY_PACKED", "INT64", fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n)],
  ["BYTE_STREAM_SPLIT", "DOUBLE", fc.double()],
  ["RLE_DICTIONARY", "INT32", fc.nat(40)],
  ["RLE", "BOOLEAN", fc.boolean()],
  ["DELTA_LENGTH_BYTE_ARRAY", "STRING", fc.string()],
  ["DELTA_BYTE_ARRAY", "STRING", fc.stringMatching(/^[ab]{0,5}$/)],
] as const)("decodes %s of %s as hyparquet does", async (encoding, type, values) => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.option<unknown>(values), { minLength: 1 }),
      fc.constantFrom(1, 2, 30),
      async (some, repeats) => {
        const data = Array.from({ length: repeats }, () => some).flat();
        const file = parquetWriteBuffer({ columnData: [{ name: "a", data, type, encoding }] });
        const theirs = (await parquetReadObjects({ file })).map((row) => row["a"] as unknown);
        const ours = (await read(new Uint8Array(file))).fields.map((row) => row["a"] ?? null);
        expect([ours, theirs]).toEqual([data, data]);
      },
    ),
  );
});

it("converts decimals, half floats, dates and UUIDs", async () => {
  const bytes = (name: string, length: number, more: object) =>
    int32(name, { type: "FIXED_LEN_BYTE_ARRAY", type_length: length, ...more });
  const decimal = { converted_type: "DECIMAL", scale: 2, precision: 9 } as const;
  const id = "00112233-4455-6677-8899-aabbccddeeff";
  const schema = [
    int32("small", decimal),
    bytes("wide", 9, decimal),
    bytes("half", 2, { logical_type: { type: "FLOAT16" } }),
    int32("day", { converted_type: "DATE" }),
    bytes("id", 16, { logical_type: { type: "UUID" } }),
  ];
  const row = { small: -1.1, wide: -123.45, half: 2.5, day: 20_000, id };
  const { fields } = await read(
    fileOf({ schema, columnData: Object.entries(row).map(([name, value]) => ({ name, data: [value] })) }),
  );
  expect(fields).toEqual([{ ...row, day: 20_000n }]);
});

it("takes INT96 as a timestamp, and leaves out one that does not fit", async () => {
  const int96 = (day: number) => new Uint8Array(Int32Array.of(7, 0, day).buffer);
  const schema = [int32("when", { type: "FIXED_LEN_BYTE_ARRAY", type_length: 12 })];
  const file = fileOf({ schema, columnData: [{ name: "when", data: [int96(2_440_589), int96(0)] }] }, (footer) => {
    footer.schema[1]!.type = footer.row_groups[0]!.columns[0]!.meta_data!.type = "INT96";
  });
  const { rows, codes } = await read(file, { rowTime: false });
  expect([rows, codes]).toEqual([[{ time: 86_400_000_000_007n, fields: {} }], ["bad-cell", "bad-time"]]);
});

it.each([
  { rowGroupSize: 10, readsAtOnce: true },
  { rowGroupSize: 260, readsAtOnce: false },
])("fetches groups of $rowGroupSize long rows in one read: $readsAtOnce", async ({ rowGroupSize, readsAtOnce }) => {
  const data = Array.from({ length: 2 * rowGroupSize }, (_, i) => String(i).padEnd(100_000));
  const columnData = [{ name: "a", data }];
  const file = parquetWriteBuffer({ columnData, codec: "UNCOMPRESSED", rowGroupSize, pageSize: 50_000 });
  const { fields, longestRead } = await read(new Uint8Array(file));
  expect(fields.map(({ a }) => a.trim())).toEqual(data.map((text) => text.trim()));
  expect(longestRead >= rowGroupSize * 100_000).toBe(readsAtOnce);
});

it("reads a large row group in pieces, and keeps the file's metadata", async () => {
  const data = Array.from({ length: 2000 }, (_, i) => String(i).padEnd(1000));
  const file = parquetWriteBuffer({
    columnData: [{ name: "a", data }],
    codec: "UNCOMPRESSED",
    rowGroupSize: 2000,
    pageSize: 50_000,
    kvMetadata: [{ key: "robot", value: "r2" }],
  });
  const { fields, longestRead, host } = await read(new Uint8Array(file));
  expect([fields.length, fields.at(-1), host.metadata.get("robot"), host.doneShare]).toEqual([
    2000,
    { a: data.at(-1) },
    "r2",
    1,
  ]);
  expect(longestRead).toBeLessThan(file.byteLength / 4);
});

describe("a damaged file", () => {
  const twoColumns = {
    schema: [int32("a"), int32("b")],
    columnData: ["a", "b"].map((name) => ({ name, data: [1, 2, 3] })),
    rowGroupSize: 2,
  };

  it("loses only the column that is hit, in its row group", async () => {
    const file = fileOf(twoColumns);
    const at = Number(parquetMetadata(file).row_groups[0]!.columns[1]!.meta_data!.data_page_offset);
    const { fields, host } = await read(file.fill(0xff, at, at + 4));
    expect(fields).toEqual([{ a: 1 }, { a: 2 }, { a: 3, b: 3 }]);
    expect(host.warnings).toMatchObject([{ code: "corrupt", message: expect.stringContaining(`"b" at byte ${at}`) }]);
  });

  it.each([1n, 2n ** 40n])("warns of a row group that claims %i rows in place of 2", async (rowCount) => {
    const { fields, codes } = await read(fileOf(twoColumns, (footer) => (footer.row_groups[0]!.num_rows = rowCount)));
    expect([fields.length, codes[0]]).toEqual([rowCount === 1n ? 2 : 3, "corrupt"]);
  });

  it("is caught by a page's CRC", async () => {
    const plain = fileOf({ schema: [int32("a")], columnData: [{ name: "a", data: [5] }], codec: "UNCOMPRESSED" });
    const bodyEnd = 4 + Number(parquetMetadata(plain).row_groups[0]!.columns[0]!.meta_data!.total_compressed_size);
    // The magic and the header's first three members take ten bytes. The last of them is the body's length, doubled.
    const crc = new ByteWriter();
    crc.appendZigZag(crc32(plain.subarray(bodyEnd - plain[9]! / 2, bodyEnd)) | 0);
    const withCrc = (file: Uint8Array) =>
      Uint8Array.of(...file.subarray(0, 10), 0x15, ...crc.getBytes(), file[10]! - 0x10, ...file.subarray(11));
    expect((await read(withCrc(plain))).fields).toEqual([{ a: 5 }]);
    const { result } = await read(withCrc(plain.with(bodyEnd - 1, 1)));
    expect(result).toMatchObject({ error: { code: "corrupt", message: expect.stringContaining("CRC") } });
  });

  it("survives any change to the type of a value in its metadata", async () => {
    const file = fileOf({
      schema: [int32("a")],
      columnData: [{ name: "a", data: [1, null] }],
      kvMetadata: [{ key: "k", value: "v" }],
    });
    const outcomes = new Set<string>();
    for (const [at, byte] of file.entries()) {
      for (const type of [1, 5, 6, 8]) {
        const { result } = await read(file.with(at, (byte & 0xf0) | type));
        outcomes.add(result.ok ? "ok" : result.error.code);
      }
    }
    expect([...outcomes].toSorted()).toEqual(["corrupt", "ok", "truncated", "unsupported"]);
  });

  it("is told from one that is not Parquet", async () => {
    expect((await read(Buffer.from("only a note"))).result).toMatchObject({ error: { code: "unknown-format" } });
  });

  it("says that it is cut off, at any byte", async () => {
    const file = fileOf(twoColumns);
    expect((await read(new Uint8Array())).result).toMatchObject({ error: { code: "empty-file" } });
    for (let cut = 1; cut < file.length; cut++) {
      const error = { code: "truncated", message: expect.stringContaining(`byte ${cut}`) };
      expect((await read(file.subarray(0, cut))).result).toMatchObject({ error });
    }
  });

  it("may be nested for 128 levels and no more", async () => {
    const nested = (depth: number) =>
      fileOf({ schema: [int32("a")], columnData: [{ name: "a", data: [] }] }, (footer) => {
        footer.schema.splice(1, 0, ...Array.from({ length: depth - 1 }, () => group("a", 1)));
      });
    expect(Object.keys((await read(nested(128))).types)).toEqual([`a${".a".repeat(127)}`]);
    expect((await read(nested(129))).result).toMatchObject({
      error: { code: "limit", message: expect.stringContaining("128") },
    });
  });

  const deltas = {
    columnData: [{ name: "a", data: ["ab", "abc", null], encoding: "DELTA_BYTE_ARRAY" as const }],
    schema: [int32("a", { type: "BYTE_ARRAY", converted_type: "UTF8" })],
  };

  it.each([NESTED, { ...NESTED, codec: "UNCOMPRESSED" as const }, deltas])(
    "ends in rows or a clear error, whatever the damage (%#)",
    async (options) => {
      await fc.assert(
        fc.asyncProperty(damaged(fileOf(options)), async (file) => {
          const { result, longestRead, rows } = await read(file);
          expect(result.ok ? "ok" : result.error.code).toMatch(
            /^(ok|corrupt|truncated|unsupported|unknown-format|empty|limit)$/,
          );
          expect([longestRead <= file.length, rows.length <= 3]).toEqual([true, true]);
        }),
      );
    },
  );
});
