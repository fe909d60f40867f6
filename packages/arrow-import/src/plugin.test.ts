import * as arrow from "apache-arrow";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { damaged } from "../../format-kit/test/damaged.js";
import { ALL_FIELDS, readWith, rowBatches, tableOf, writeWith } from "../../format-kit/test/tables.js";
import { countingTable, nestedTable, NESTED_ROWS, compressed, timed } from "../test/tables.js";
import * as plugin from "./plugin.js";

const read = readWith.bind(null, plugin);

it("gives back every type, null and time that it exported, also a field named time", async () => {
  await fc.assert(
    fc.asyncProperty(rowBatches, async (batches) => {
      const { rows, types, host } = await read(await writeWith(plugin, tableOf(batches)));
      expect(rows).toEqual(batches.flat());
      expect(Object.entries(types)).toEqual(ALL_FIELDS.map(({ path, type }) => [path, type]));
      expect([host.warnings, host.metadata.size]).toEqual([[], 0]);
    }),
  );
});

it("exports a file that apache-arrow reads, with nanosecond times and unique names", async () => {
  const table = arrow.tableFromIPC(
    await writeWith(plugin, tableOf([[{ time: 5n, fields: { string: "é", time: 3 } }]])),
  );
  expect(String(table.schema.fields[0])).toBe("time: Timestamp<NANOSECOND>");
  expect(table.get(0)!.toJSON()).toMatchObject({ string: "é", time_2: 3, bool: null });
});

describe.each(["stream", "file"] as const)("an IPC %s", (format) => {
  it("flattens nested columns, resolves dictionaries, and names those that it leaves out", async () => {
    const { fields, host } = await read(arrow.tableToIPC(nestedTable(), format));
    expect(fields).toEqual(NESTED_ROWS);
    expect(host.warnings).toMatchObject([{ code: "unsupported", message: expect.stringMatching(/"blob".*Binary/) }]);
  });

  it.each(["LZ4_FRAME", "ZSTD"] as const)("may be compressed with %s", async (codec) => {
    const plain = countingTable(2, 300);
    expect((await read(compressed(plain, format, codec))).rows).toEqual((await read(arrow.tableToIPC(plain))).rows);
  });

  it("ends in rows or a clear error, whatever the damage", async () => {
    for (const bytes of [arrow.tableToIPC(nestedTable(), format), compressed(countingTable(2, 40), format, "ZSTD")]) {
      await fc.assert(
        fc.asyncProperty(damaged(bytes), async (file) => {
          const { result, longestRead } = await read(file);
          expect(result.ok ? "ok" : result.error.code).toMatch(
            /^(ok|corrupt|truncated|unsupported|unknown-format|empty|limit)$/,
          );
          expect(longestRead).toBeLessThanOrEqual(file.length);
        }),
      );
    }
  });
});

it("converts half floats, decimals, dates and times", async () => {
  const column = (type: arrow.DataType, data: ArrayBufferView) =>
    arrow.makeVector(arrow.makeData({ type, length: 1, data } as never));
  const table = timed({
    half: column(new arrow.Float16(), Uint16Array.of(0xc100)),
    decimal: column(new arrow.Decimal(2, 10, 128), Int32Array.of(-110, -1, -1, -1)),
    day: column(new arrow.DateDay(), Int32Array.of(20_000)),
    clock: column(new arrow.TimeMillisecond(), Int32Array.of(1500)),
    later: column(new arrow.TimestampMicrosecond(), BigInt64Array.of(2n ** 60n + 1n)),
  });
  expect((await read(arrow.tableToIPC(table))).fields).toEqual([
    { half: -2.5, decimal: -1.1, day: 20_000n, clock: 1500n, later: 2n ** 60n + 1n },
  ]);
  expect((await read(arrow.tableToIPC(table), { timeColumn: "day" })).rows[0]!.time).toBe(
    20_000n * 86_400n * 10n ** 9n,
  );
});

it("reads the columns beside one whose type apache-arrow does not know", async () => {
  const [text, binary] = [new arrow.Utf8(), new arrow.Binary()].map((type) => {
    const odd = arrow.makeVector(
      arrow.makeData({ type: type as arrow.Utf8, length: 1, valueOffsets: [0, 1], data: [7] }),
    );
    return arrow.tableToIPC(timed({ odd, a: arrow.vectorFromArray([1]) }));
  });
  // The two differ only in the type's number. A list view, number 25, has as many buffers.
  const { fields, host } = await read(text!.map((byte, i) => (byte === binary![i] ? byte : 25)));
  expect(fields).toEqual([{ a: 1 }]);
  expect(host.warnings).toMatchObject([{ code: "unsupported", message: expect.stringMatching(/"odd".*ListView/) }]);
});

it("reads a large file in pieces, and never fetches a column that it cannot store", async () => {
  const odd = arrow.makeVector(
    arrow.makeData({ type: new arrow.IntervalYearMonth(), length: 1 << 20, data: new Int32Array(1 << 20) }),
  );
  const list = new arrow.FixedSizeList(1 << 20, new arrow.Field("item", odd.type));
  const spans = arrow.makeVector(arrow.makeData({ type: list, length: 1, child: odd.data[0] }));
  const { fields, longestRead } = await read(arrow.tableToIPC(timed({ spans, a: arrow.vectorFromArray([1]) }), "file"));
  expect(fields).toEqual([{ a: 1 }]);
  expect(longestRead).toBeLessThan(1 << 20);
});

it.each([new arrow.Binary(), new arrow.LargeBinary(), new arrow.BinaryView(), new arrow.FixedSizeBinary(20)])(
  "keeps the values of a column of %s as objects",
  async (type) => {
    const [first, last] = [1, 2].map((byte) => new Uint8Array(20).fill(byte));
    const [t, frame] = [arrow.vectorFromArray([1, 2, 3]), arrow.vectorFromArray([first, null, last], type)];
    const { host } = await read(arrow.tableToIPC(new arrow.Table({ t, frame })));
    const objects = [
      { time: 1_000_000_000n, payload: first },
      { time: 3_000_000_000n, payload: last },
    ];
    expect(host.objectTopics).toEqual([{ name: "t/frame", metadata: { kind: "bytes", field: "frame" }, objects }]);
  },
);

it("counts the decimals that a double cannot hold", async () => {
  const data = new Int32Array(BigInt64Array.of(2n ** 62n + 1n, 0n, 10n ** 18n, 0n, 110n, 0n).buffer);
  const price = arrow.makeVector(arrow.makeData({ type: new arrow.Decimal(2, 30, 128), length: 3, data } as never));
  const { host } = await read(arrow.tableToIPC(new arrow.Table({ t: arrow.vectorFromArray([1, 2, 3]), price })));
  expect(host.warnings).toMatchObject([{ code: "rounded", count: 1 }]);
});

describe("a damaged file", () => {
  const stream = arrow.tableToIPC(countingTable(3, 2));
  const batchBytes = stream.length - arrow.tableToIPC(countingTable(2, 2)).length;
  const secondBatch = stream.length - 8 - 2 * batchBytes;

  it("gives its whole batches when it is cut at any byte", async () => {
    const rows = [1n, 2n, 3n].map((time) => [{ time, fields: {} }]);
    const file = await writeWith(plugin, {
      ...tableOf(rows),
      fields: [],
      batches: () => rows.map(([row]) => ({ times: BigInt64Array.of(row!.time), columns: [] })),
    });
    let mostRows = 0;
    for (let cut = 1; cut < file.length; cut++) {
      const { result, rows: got, codes } = await read(file.subarray(0, cut));
      expect(got).toEqual(rows.flat().slice(0, Math.max(got.length, mostRows)));
      expect([result.ok, codes]).toEqual(got.length > 0 ? [true, ["truncated"]] : [false, []]);
      mostRows = got.length;
    }
    expect(mostRows).toBe(3);
  });

  it.each([0, 0xfe])("goes on after a batch whose start is overwritten with %i, and says where", async (byte) => {
    const { fields, host } = await read(stream.slice().fill(byte, secondBatch, secondBatch + 24));
    expect(fields.map((row) => row["n"])).toEqual([0, 1, 4, 5]);
    expect(host.warnings).toMatchObject([{ code: "corrupt", message: expect.stringContaining(`byte ${secondBatch}`) }]);
  });

  it("is an error if it is empty, not Arrow, or nested past the limit", async () => {
    expect((await read(Buffer.from("only a note"))).result).toMatchObject({ error: { code: "unknown-format" } });
    expect((await read(new Uint8Array())).result).toMatchObject({ error: { code: "empty-file" } });
    const nested = (depth: number): arrow.DataType =>
      depth === 1 ? new arrow.Int8() : new arrow.Struct([new arrow.Field("a", nested(depth - 1))]);
    const schemaOnly = (depth: number) =>
      arrow.tableToIPC(new arrow.Table(new arrow.Schema([new arrow.Field("a", nested(depth))])));
    expect(Object.keys((await read(schemaOnly(128))).types)).toEqual([`a${".a".repeat(127)}`]);
    expect((await read(schemaOnly(129))).result).toMatchObject({
      error: { code: "limit", message: expect.stringContaining("128") },
    });
  });
});
