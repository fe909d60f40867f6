import * as arrow from "apache-arrow";

/** Adds a first column `time` of 0, 1, 2, … nanoseconds. */
export function timed(columns: Record<string, arrow.Vector>, first = 0) {
  const { length } = Object.values(columns)[0]!;
  const data = BigInt64Array.from({ length }, (_, i) => BigInt(first + i));
  return new arrow.Table({
    time: arrow.makeVector(arrow.makeData({ type: new arrow.TimestampNanosecond(), length, data })),
    ...columns,
  });
}

/** Batches in which `n` counts the rows, beside a column of zeros. */
export function countingTable(batchCount: number, batchRows: number) {
  const tables = Array.from({ length: batchCount }, (_, batch) => {
    const n = arrow.makeVector(Int32Array.from({ length: batchRows }, (_row, i) => batch * batchRows + i));
    return timed({ n, zero: arrow.makeVector(new Float64Array(batchRows)) }, batch * batchRows);
  });
  return new arrow.Table(tables.flatMap((table) => table.batches));
}

const field = (name: string, type: arrow.DataType) => new arrow.Field(name, type, true);

export function nestedTable() {
  const point = new arrow.Struct([field("x", new arrow.Int16()), field("on", new arrow.Bool())]);
  const entries = new arrow.Struct([field("key", new arrow.Utf8()), field("value", new arrow.Float64())]);
  return timed({
    points: arrow.vectorFromArray(
      [[{ x: 1, on: true }, null, { x: 2, on: null }], null, [{ x: null, on: false }]],
      new arrow.List(field("item", point)),
    ),
    pair: arrow.vectorFromArray(
      [[1, 2], [3, null], null],
      new arrow.FixedSizeList(2, field("item", new arrow.Float32())),
    ),
    mode: arrow.vectorFromArray(["idle", null, "run"], new arrow.Dictionary(new arrow.Utf8(), new arrow.Int8())),
    note: arrow.vectorFromArray(["é", "a text of more than twelve bytes", null], new arrow.Utf8View()),
    large: arrow.vectorFromArray([null, "", "z"], new arrow.LargeUtf8()),
    volts: arrow.vectorFromArray(
      [
        new Map([["a", 1]]),
        null,
        new Map([
          ["b", 2],
          ["a", 3],
        ]),
      ],
      new arrow.Map_(field("entries", entries) as never),
    ),
    blob: arrow.vectorFromArray([Uint8Array.of(1), null, null], new arrow.Binary()),
  });
}

export const NESTED_ROWS = [
  {
    "points[0].x": 1,
    "points[0].on": true,
    "points[2].x": 2,
    "pair[0]": 1,
    "pair[1]": 2,
    mode: "idle",
    note: "é",
    "volts.a": 1,
  },
  { "pair[0]": 3, note: "a text of more than twelve bytes", large: "" },
  { "points[0].on": false, mode: "run", large: "z", "volts.a": 3, "volts.b": 2 },
];

/** The least encoders there are: a run of zeros becomes one block, and anything else is stored. */
const ENCODERS = {
  ZSTD(bytes: Uint8Array) {
    const isRun = bytes.length > 0 && bytes.every((byte) => byte === 0);
    const header = (bytes.length << 3) | (isRun ? 3 : 1);
    return [0x28, 0xb5, 0x2f, 0xfd, 0, 0x50, header, header >> 8, header >> 16, ...(isRun ? [0] : bytes)];
  },
  LZ4_FRAME(bytes: Uint8Array) {
    const extra = bytes.length - 25;
    const isRun = extra >= 0 && bytes.every((byte) => byte === 0);
    const run = () => [
      0x1f,
      0,
      1,
      0,
      ...Array.from({ length: Math.floor(extra / 255) }, () => 255),
      extra % 255,
      0x50,
      0,
      0,
      0,
      0,
      0,
    ];
    const block = isRun ? run() : [...bytes];
    return [
      0x04,
      0x22,
      0x4d,
      0x18,
      0x60,
      0x40,
      0x82,
      block.length,
      block.length >> 8,
      0,
      isRun ? 0 : 0x80,
      ...block,
      0,
      0,
      0,
      0,
    ];
  },
};

/** Has apache-arrow write a table with compressed buffers. It stores a buffer as it is where that is shorter. */
export function compressed(table: arrow.Table, format: "stream" | "file", codec: keyof typeof ENCODERS) {
  arrow.compressionRegistry.set(arrow.CompressionType[codec], {
    encode: (bytes) => Uint8Array.from(ENCODERS[codec](bytes)),
  });
  return arrow.tableToIPC(table, format, arrow.CompressionType[codec]);
}

export const arrowFile = (table: arrow.Table) => arrow.tableToIPC(table, "file");

/** Two boots of four rows. A row's long list and its byte string are filled with its number. */
export function restartingTable() {
  const rows = [0, 1, 2, 3, 4, 5, 6, 7];
  const list = new arrow.List(new arrow.Field("item", new arrow.Float64()));
  return new arrow.Table({
    t: arrow.vectorFromArray(rows.map((row) => row % 4)),
    list: arrow.vectorFromArray(
      rows.map((row) => Array(100).fill(row)),
      list,
    ),
    frame: arrow.vectorFromArray(
      rows.map((row) => new Uint8Array(8).fill(row)),
      new arrow.Binary(),
    ),
  });
}
