import fc from "fast-check";
import { expect, test } from "vitest";
import { join, load, loggerFile, MdfBuilder, ramp, TIME, u16, u32, u64, u8 } from "../test/build-mdf.js";

const upTo = (count) => [...Array(count).keys()];
const FRAMES = upTo(60).map((i) => [0x100, u16(i)]);

test("a cut in the data costs only the records after it", async () => {
  const { bytes } = ramp(10);
  for (let lost = 1; lost <= 120; lost++) {
    const { column, codes } = await load(bytes.subarray(0, -lost));
    expect([column("g", "v"), [...new Set(codes)]]).toEqual([upTo(Math.floor((120 - lost) / 12)), ["truncated"]]);
  }
});

test("a cut in a logger's file costs only the frame that it is in", async () => {
  const bytes = loggerFile(FRAMES);
  for (let lost = 1; lost < 90; lost++) {
    const { column, codes } = await load(bytes.subarray(0, -lost));
    expect(column("CAN1/0x100", "data[0]")).toEqual(upTo(60 - Math.ceil(lost / 30)));
    expect(codes.length > 1).toBe(lost % 30 !== 0);
  }
});

test("unsorted records resume after damage, each with its own data", async () => {
  const bytes = loggerFile(FRAMES);
  const { host, codes } = await load(bytes.fill(0xee, bytes.length - 900, bytes.length - 850));
  const rows = host.rows("CAN1/0x100");
  expect(rows.map(({ fields }) => fields["data[0]"])).toEqual(
    rows.map(({ time }) => Number(time / 1_000_000_000n) - 1),
  );
  expect([rows.length >= 54, codes.includes("corrupt")]).toEqual([true, true]);
});

test("a damaged block of a list costs only its own records", async () => {
  const starts = [];
  const { bytes } = ramp(30, (file, data) =>
    file.list(data, 120, (part) => starts[starts.push(file.zipped(part)) - 1]),
  );
  const { column, codes } = await load(bytes.fill(7, starts[1] + 52, starts[1] + 60));
  expect([column("g", "v"), codes]).toEqual([upTo(30).filter((i) => i < 10 || i >= 20), ["corrupt"]]);
});

test.each([
  ["data groups", (file) => file.dataGroupAt],
  ["channel groups", (file) => file.groupAt],
  ["channels", (file) => file.bytes.indexOf("##CN")],
  ["data lists", (file) => file.bytes.indexOf("##DL")],
])("a loop among %s, or a link past the end, is counted and loses nothing", async (_, blockOf) => {
  const file = ramp(5, (builder, data) => builder.list(data, 24));
  for (const [to, code] of [
    [blockOf(file), "corrupt"],
    [2 ** 50, "truncated"],
  ]) {
    file.link(blockOf(file), 0, to);
    const { column, codes } = await load(file.bytes);
    expect([column("g", "v"), codes]).toEqual([upTo(5), [code]]);
  }
});

test("a count or a size that the file cannot hold allocates nothing", async () => {
  const counted = ramp(5);
  counted.bytes.set(u64(2 ** 50), counted.groupAt + 80);
  expect((await load(counted.bytes)).column("g", "v")).toEqual(upTo(5));
  const { bytes } = ramp(5, (file, data) => file.zipped(data));
  bytes.set(u64(2 ** 29), bytes.indexOf("##DZ") + 32);
  expect((await load(bytes)).codes).toEqual(["corrupt"]);
});

test("an array of too many fields is refused", async () => {
  const file = new MdfBuilder();
  const parts = file.block("CA", [0], u8(0, 0), u16(4), u32(0, 1, 0), u64(60, 60, 60, 60));
  file.dataGroup(file.group({ channels: [TIME, { name: "v", parts }], bytes: 9 }), u8(0));
  expect((await load(file.bytes)).result.error.code).toBe("limit");
});

function richFile() {
  const file = ramp(20, (builder, data) => builder.list(data, 100, (part) => builder.zipped(part, 12)));
  const channels = [
    { name: "t", role: 3, conversion: file.conversion(1, [0, 0.1]) },
    { name: "a", invalidBit: 0, conversion: file.conversion(8, [0, 3], ["low", file.conversion(3, [], ["2*X"])]) },
    { name: "b", parts: file.block("CA", [0], u8(0, 0), u16(1), u32(0, 1, 0), u64(2)) },
    { name: "c", at: 2, bits: 64, type: 7, role: 1, data: file.block("SD", [], u32(2), "ok") },
  ];
  file.dataGroup(
    file.group({ channels, count: 2, bytes: 10, invalidationBytes: 1 }),
    join(u8(1, 2), u64(0), u8(0, 9, 9), u64(0), u8(1)),
  );
  return file.bytes;
}

test.each([
  ["sorted", richFile()],
  ["unsorted", loggerFile(FRAMES.slice(0, 20))],
])("no change to a file that is %s makes the reader throw or hang", async (_, whole) => {
  expect((await load(whole)).codes.filter((code) => code !== "no-dbc")).toEqual([]);
  const changes = fc.array(fc.tuple(fc.noBias(fc.nat(whole.length - 1)), fc.nat(255)), { minLength: 1, maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(
      changes,
      fc.option(fc.noBias(fc.nat(whole.length)), { freq: 2, nil: undefined }),
      async (list, end) => {
        const bytes = Buffer.from(whole);
        for (const [at, byte] of list) bytes[at] = byte;
        const { result } = await load(bytes.subarray(0, end));
        expect([undefined, "corrupt", "truncated", "limit", "unsupported"]).toContain(result.error?.code);
      },
    ),
  );
});
