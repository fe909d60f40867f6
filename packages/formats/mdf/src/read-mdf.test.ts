import { RecordingHost } from "@pj/base/testing";
import { describe, expect, test } from "vitest";
import { f64, join, load, loggerFile, MdfBuilder, ramp, sized, TIME, u16, u32, u64, u8 } from "../test/build-mdf.js";

/** Loads one group whose records are a time and then these bytes. */
function loadGroup(makeChannels, values, more = {}) {
  const file = new MdfBuilder();
  const channels = [TIME, ...makeChannels(file).map((channel) => ({ at: 8, ...channel }))];
  const bytes = 8 + values[0].length - (more.invalidationBytes ?? 0);
  file.dataGroup(
    file.group({ channels, count: values.length, bytes, ...more }),
    join(values.map((value, i) => [f64(i), value])),
  );
  return load(file.bytes);
}

test("a group is a topic, timed by the file's start and its master, with types and units", async () => {
  const file = new MdfBuilder(1_700_000_000_000_000_001n);
  const channels = [
    TIME,
    { name: "big", at: 8, bits: 64, unit: "m" },
    { name: "nibble", at: 16, bit: 4, bits: 4, type: 2 },
    { name: "be", at: 17, bits: 16, type: 1 },
  ];
  file.dataGroup(
    file.group({ name: "Engine", channels, count: 1, bytes: 19 }),
    join(f64(0.25), u64(2n ** 63n + 1n), u8(0xe0, 1, 2)),
  );
  const { host, codes } = await load(file.bytes);
  expect(host.rows("Engine")).toEqual([
    { time: 1_700_000_000_250_000_001n, fields: { big: 2n ** 63n + 1n, nibble: -2, be: 258 } },
  ]);
  expect([host.types("Engine"), host.units("Engine"), codes]).toEqual([
    { big: "uint64", nibble: "int8", be: "uint16" },
    { big: "m" },
    [],
  ]);
});

test.each([
  ["its unit", "ms", undefined, 3_000_000n],
  ["`timeUnit`", "s", "ns", 3n],
])("a master that does not count seconds is read by %s", async (_, unit, timeUnit, time) => {
  const file = new MdfBuilder();
  file.dataGroup(
    file.group({
      channels: [
        { ...TIME, unit },
        { name: "v", at: 8 },
      ],
      count: 1,
      bytes: 9,
    }),
    join(f64(3), u8(7)),
  );
  expect((await load(file.bytes, { timeUnit })).host.rows("group_0")).toEqual([{ time, fields: { v: 7 } }]);
});

test.each([
  ["linear", 1, [-40, 0.5], [], [-40, -39.5, -35]],
  ["rational", 2, [1, 0, 2, 0, 0, 2], [], [1, 1.5, 51]],
  ["algebraic", 3, [], ["-2^X + max(X, 2) * (1 + 1)"], [3, 2, -1004]],
  ["interpolated", 4, [0, 10, 4, 30], [], [10, 15, 30]],
  ["nearest", 5, [0, 10, 4, 30], [], [10, 10, 30]],
  ["range", 6, [0, 1, 5, -1], [], [5, 5, -1]],
])("a conversion that is %s gives physical values", async (_, kind, values, texts, wanted) => {
  const { column, host } = await loadGroup(
    (file) => [{ name: "v", conversion: file.conversion(kind, values, texts, "V") }],
    [u8(0), u8(1), u8(10)],
  );
  expect([column("group_0", "v"), host.units("group_0")]).toEqual([wanted, { v: "V" }]);
});

test("a table of texts adds NAME.name, and a text among scaled values is no number", async () => {
  const { host } = await loadGroup(
    (file) => [
      { name: "gear", conversion: file.conversion(7, [0, 255], ["N", "fault", ""]) },
      { name: "volts", conversion: file.conversion(7, [255], ["none", file.conversion(1, [0, 2])]) },
    ],
    [u8(3), u8(255)],
  );
  expect(host.rows("group_0").map(({ fields }) => fields)).toEqual([
    { gear: 3, volts: 6 },
    { gear: 255, "gear.name": "fault", "volts.name": "none" },
  ]);
});

test("a channel whose formula cannot be read is left out, and not given raw", async () => {
  const { host, codes } = await loadGroup(
    (file) => [{ name: "v", conversion: file.conversion(3, [], ["exit(X)"]) }, { name: "w" }],
    [u8(1)],
  );
  expect([host.rows("group_0")[0].fields, codes]).toEqual([{ w: 1 }, ["corrupt"]]);
});

test("an invalidation bit makes a value null", async () => {
  const { column } = await loadGroup(() => [{ name: "v", invalidBit: 1 }], [u8(5, 1), u8(6, 2)], {
    invalidationBytes: 1,
  });
  expect(column("group_0", "v")).toEqual([5, undefined]);
});

test("strings of fixed and variable length, arrays and structures become fields", async () => {
  const { host } = await loadGroup(
    (file) => [
      { name: "latin", type: 6, bits: 24 },
      { name: "note", at: 11, type: 7, bits: 64, role: 1, data: file.block("SD", [], sized("no"), sized("Überhitzt")) },
      { name: "cell", at: 19, parts: file.block("CA", [0], u8(0, 0), u16(1), u32(0, 1, 0), u64(2)) },
      {
        name: "pos",
        at: 19,
        type: 10,
        bits: 16,
        parts: file.channels([
          { name: "pos.x", at: 19 },
          { name: "y", at: 20 },
        ]),
      },
    ],
    [join(u8(0xb0, 0x43, 0), u64(6), u8(8, 9))],
  );
  expect(host.rows("group_0")[0].fields).toEqual({
    latin: "°C",
    note: "Überhitzt",
    "cell[0]": 8,
    "cell[1]": 9,
    "pos.x": 8,
    "pos.y": 9,
  });
});

test.each([
  ["one block", (_, data) => data],
  ["a list whose blocks cut records", (file, data) => file.list(data, 100)],
  ["a deflated block", (file, data) => file.zipped(data)],
  [
    "a list of transposed blocks",
    (file, data) => file.block("HL", [file.list(data, 250, (part) => file.zipped(part, 12))], u64(0)),
  ],
])("records in %s are all read", async (_, store) => {
  const { column, codes } = await load(ramp(100, store).bytes);
  expect([column("g", "v"), codes]).toEqual([[...Array(100).keys()], []]);
});

describe("a logger's file, unsorted and never finalised,", () => {
  const bytes = loggerFile([
    [0x100, u16(1250)],
    [0x18fef100, u8(1, 2, 3)],
    [0x100, u16(1300)],
  ]);

  test("gives raw frames and a hint", async () => {
    const { host, codes } = await load(bytes);
    expect([host.topicNames, codes]).toEqual([["CAN1/0x100", "CAN1/0x18FEF100"], ["no-dbc"]]);
    expect(host.rows("CAN1/0x18FEF100")).toEqual([
      { time: 2_000_000_000n, fields: { length: 3, "data[0]": 1, "data[1]": 2, "data[2]": 3 } },
    ]);
  });

  test("gives signals with a DBC file, also if zeros follow its last record", async () => {
    const dbc = [{ name: "a.dbc", data: Buffer.from('BO_ 256 Pack: 2 X\n SG_ Volts : 0|16@1+ (0.01,0) [0|0] "V" X') }];
    const { column, codes } = await load(join(bytes, Buffer.alloc(999)), { dbc });
    expect([column("Pack", "Volts"), codes]).toEqual([[12.5, 13], ["unknown-frame"]]);
  });
});

describe("opened lazily,", () => {
  async function loadNeeding(bytes, range) {
    const skipped = [];
    const deferral = { neededOf: () => range, skip: (_, rows) => skipped.push(rows) };
    const { column, host } = await load(bytes, {}, Object.assign(new RecordingHost(), { deferral }));
    return {
      values: column("g", "v"),
      host,
      skipped,
      skippedCount: skipped.reduce((sum, { rowCount }) => sum + rowCount, 0),
    };
  }

  test("a group is listed without its rows", async () => {
    const { values, host, skipped, skippedCount } = await loadNeeding(ramp(500).bytes, undefined);
    expect([values, host.types("g"), skippedCount]).toEqual([[], { v: "uint32" }, 500]);
    expect([skipped[0].range.min, skipped.at(-1).range.max]).toEqual([0n, 499_000_000_000n]);
  });

  test.each([
    [10, 12, [9, 10, 11, 12, 13]],
    [-5, 0.5, [0, 1]],
    [498.5, 900, [498, 499]],
    [700, 900, [499]],
  ])("the range from %d to %d gives its rows and their neighbours", async (from, to, wanted) => {
    const { values, skippedCount } = await loadNeeding(ramp(500).bytes, {
      min: BigInt(from * 1e9),
      max: BigInt(to * 1e9),
    });
    expect([values, skippedCount]).toEqual([wanted, 500 - wanted.length]);
  });

  test("a group whose time does not rise is read whole", async () => {
    const { bytes } = ramp(500, (_, data) => join(data.subarray(3000), data.subarray(0, 3000)));
    expect((await loadNeeding(bytes, { min: 0n, max: 1n })).values).toHaveLength(500);
  });
});

test("MDF 3 is refused with what to do", async () => {
  expect((await load(join("MDF     3.30    ".padEnd(300, "\0")))).result.error).toMatchObject({
    code: "unsupported",
    message: expect.stringContaining("convert"),
  });
});
