import { expect, test } from "vitest";
import { f64, join, load, MdfBuilder, TIME, u16, u32, u64, u8 } from "../test/build-mdf.js";

/** Loads a group `g` with a channel `v`, which `describe` gives, and a record for each of its `values`. */
function loadChannel(describe, values, options) {
  const file = new MdfBuilder();
  const bytes = values[0].length;
  const channels = [TIME, { name: "v", at: 8, bits: 8 * bytes, ...describe(file) }];
  const group = file.group({ name: "g", count: values.length, bytes: 8 + bytes, channels });
  file.dataGroup(group, join(values.map((value, i) => [f64(i), value])));
  return load(file.bytes, options);
}

/** Loads a group whose master channel has these raw values. */
async function timesOf(describe, values, options) {
  const file = new MdfBuilder();
  const channels = [
    { ...TIME, ...describe(file) },
    { name: "v", at: 8 },
  ];
  const group = file.group({ name: "g", count: values.length, bytes: 9, channels });
  file.dataGroup(group, join(values.map((value, i) => [value, u8(i)])));
  const { host, codes } = await load(file.bytes, options);
  return { times: host.rows("g").map(({ time }) => time), values: host.rows("g").map(({ fields }) => fields.v), codes };
}

const texts = (...all) => all.map((text) => Buffer.from(text.padEnd(4, "\0")));

test("a text is turned into its number, or the default", async () => {
  const describe = (file) => ({ type: 7, conversion: file.conversion(9, [0, 1, -1], ["off", "on"]) });
  expect((await loadChannel(describe, texts("on", "off", "odd"))).column("g", "v")).toEqual([1, 0, -1]);
});

test.each([
  ["the default", "?", ["on", "aus", "?"]],
  ["itself, with no default", 0, ["on", "aus", "odd"]],
])("a text is translated, and an unknown one becomes %s", async (_, fallback, expected) => {
  const describe = (file) => ({ type: 7, conversion: file.conversion(10, [], ["an", "on", "aus", 0, fallback]) });
  expect((await loadChannel(describe, texts("an", "aus", "odd"))).column("g", "v")).toEqual(expected);
});

test("a bit field's name joins the texts of its parts", async () => {
  const masks = [0b0011n, 0b0100n].map((mask) => u64(mask).readDoubleLE());
  const describe = (file) => {
    const [gear, brake] = [file.conversion(7, [1, 2], ["low", "high", 0]), file.conversion(7, [4], ["braking", 0])];
    file.link(gear, 0, file.text("gear"));
    return { conversion: file.conversion(11, masks, [gear, brake]) };
  };
  const { column } = await loadChannel(describe, [u8(0b110), u8(0b001), u8(0)]);
  expect(column("g", "v")).toEqual([6, 1, 0]);
  expect(column("g", "v.name")).toEqual(["gear=high|braking", "gear=low", undefined]);
});

test.each([
  ["-X^2 + 2^3^0", -34],
  ["(X & 0x3) << 2 | 1", 9],
  ["X >> 1 == 3 && X % 4 != 0 || 0", 1],
  ["(X < 6) + (X <= 6) + (X > 5) + (X >= 7)", 2],
  ["power(X1, 2) / max(4, 9) - ln(1) + +cos(PI)", 3],
])("the formula %s gives %d for 6", async (formula, expected) => {
  const { column } = await loadChannel((file) => ({ conversion: file.conversion(3, [], [formula]) }), [u8(6)]);
  expect(column("g", "v")).toEqual([expected]);
});

test.each([
  [
    "a CANopen date, without its flags",
    13,
    join(u16(12_345), u8(30, 0x80 | 14, 0x60 | 9, 7, 25)),
    "2025-07-09T14:30:12.345",
  ],
  ["a CANopen time", 14, join(u32(3_600_001), u16(366)), "1985-01-01T01:00:00.001"],
  ["Latin-1", 6, u8(0xb0, 0x43, 0, 0x78), "°C"],
  ["UTF-16, big-endian", 9, u8(0, 0xb0, 0, 0x43), "°C"],
  ["text with a byte-order mark", 17, u8(0xff, 0xfe, 0xb0, 0, 0x43, 0), "°C"],
])("%s is text", async (_, type, bytes, expected) => {
  expect((await loadChannel(() => ({ type }), [bytes])).column("g", "v")).toEqual([expected]);
});

test("an array past the limit has fields for its first elements, and is kept whole in physical values", async () => {
  const describe = (file) => ({
    bits: 8,
    parts: file.block("CA", [0], u8(0, 0), u16(1), u32(0, 1, 0), u64(4)),
    conversion: file.conversion(1, [0, 0.5]),
  });
  const { host, codes } = await loadChannel(describe, [u8(2, 4, 6, 8)], { arrayLimit: 2 });
  expect([host.rows("g")[0].fields, codes]).toEqual([{ "v[0]": 1, "v[1]": 2 }, ["array-clamped"]]);
  const [{ payload }] = host.objectTopics.find(({ name }) => name === "g/v[float64]").objects;
  expect([...new Float64Array(payload.slice().buffer)]).toEqual([1, 2, 3, 4]);
});

test("a master that counts nanoseconds since 1970 keeps every digit", async () => {
  const stamps = [1_750_000_000_000_000_001n, 1_750_000_000_000_000_002n];
  const scaled = (file) => ({ type: 0, conversion: file.conversion(1, [0, 1e-9]) });
  const raws = stamps.map((stamp) => u64(stamp));
  expect((await timesOf(scaled, raws)).times).toEqual(stamps);
  expect((await timesOf(() => ({ type: 0, unit: "ns" }), raws)).times).toEqual(stamps);
  expect((await timesOf(() => ({ type: 0 }), raws, { timeUnit: "ns" })).times).toEqual(stamps);
});

test("a record whose time cannot be stored costs only itself", async () => {
  const seconds = [1.75e9, NaN, 1.75e9 + 0.25, 1e30, 1.75e9 + 0.5].map((each) => f64(each));
  const { times, values, codes } = await timesOf(() => ({}), seconds);
  expect(times.map((time) => time - 1_750_000_000_000_000_000n)).toEqual([0n, 250_000_000n, 500_000_000n]);
  expect([values, codes]).toEqual([[0, 2, 4], ["bad-time"]]);
});

test("a column's invalidation bits may lie in blocks of their own, and a block with none is valid", async () => {
  const file = new MdfBuilder();
  const values = [0, 2].map((first) =>
    file.block("DV", [], f64(first), u8(10 + first), f64(first + 1), u8(11 + first)),
  );
  const bits = file.block("DI", [], u8(0, 1));
  const list = file.block("LD", [0, ...values, bits, 0], u32(0x8000_0001, 2), u64(2));
  const channels = [TIME, { name: "v", at: 8, invalidBit: 0 }];
  file.dataGroup(file.group({ name: "g", count: 4, bytes: 9, invalidationBytes: 1, channels }), list);
  const { column, codes } = await load(file.bytes);
  expect([column("g", "v"), codes]).toEqual([[10, undefined, 12, 13], []]);
});

test("the file's comment and its properties become metadata", async () => {
  const file = new MdfBuilder();
  const properties =
    '<tree name="Device"><e name="serial">A&amp;B&#x21;</e><e name="none"/></tree><e name="driver">Kim</e>';
  const xml = `<HDcomment><TX>cold &lt; 0 &#176;C</TX><common_properties>${properties}</common_properties></HDcomment>`;
  file.link(64, 5, file.block("MD", [], xml, u8(0)));
  const { host } = await load(file.bytes);
  expect(Object.fromEntries(host.metadata)).toEqual({
    mdf_version: "4.10",
    program: "test",
    comment: "cold < 0 °C",
    "Device.serial": "A&B!",
    driver: "Kim",
  });
});
