import idl from "@foxglove/omgidl-parser";
import serialization from "@foxglove/omgidl-serialization";
import { expect, test } from "vitest";
import { bind, channelOf, DIAGNOSTICS, TRANSFORMS } from "../test/channel.js";

// Each of these gives whole words, as XCDR2 aligns to four bytes at most.
const word = (value) => Buffer.from(Uint32Array.of(value).buffer);
const double = (value) => Buffer.from(Float64Array.of(value).buffer);
const text = (letters) => Buffer.concat([word(4), Buffer.from(`${letters}\0`)]);
const joined = (...parts) => Buffer.concat(parts);
const sized = (...parts) => joined(word(joined(...parts).length), ...parts);
const list = (...entries) => sized(word(entries.length), ...entries);

const NESTED = { "p/A": "int32 n\nfloat64 x\nfloat64[] xs\nstring[2] names\np/B b", "p/B": "int32 n" };

async function read(types, form, body) {
  const { push, fields } = await bind(channelOf("cdr", types));
  const pushed = push(joined(Buffer.from([0, form, 0, 0]), body));
  return pushed.ok ? fields()[0] : pushed.error.message;
}

const members = (b) => [word(1), double(2.5), word(1), double(3.5), sized(text("abc"), text("def")), b];

test.each([
  [0x07, joined],
  [0x11, joined],
  [0x09, sized],
  [0x15, sized],
])("form %d is read, keyed arrays too", async (form, struct) => {
  expect(await read(NESTED, form, struct(...members(struct(word(4)))))).toEqual({
    n: 1,
    x: 2.5,
    "xs[0]": 3.5,
    "names[0]": "abc",
    "names[1]": "def",
    "b.n": 4,
  });
  const header = struct(struct(word(5), word(6)), text("map"));
  const link = struct(header, text("arm"), struct(struct(double(7))));
  expect(await read(TRANSFORMS, form, struct(list(link)))).toEqual({
    "map.arm.header.stamp.sec": 5,
    "map.arm.header.stamp.nanosec": 6,
    "map.arm.translation.x": 7,
  });
  const status = struct(word(2), text("gps"), text("bad"), text("id1"), list(struct(text("fix"), text("1.5"))));
  expect(await read(DIAGNOSTICS, form, struct(header, list(status)))).toMatchObject({ "gps.level": 2, "gps.fix": 1.5 });
});

test("a mixture of final and appendable structs is told by its size", async () => {
  expect(await read(NESTED, 0x07, joined(...members(sized(word(9)))))).toMatchObject({ x: 2.5, "b.n": 9 });
  expect(await read(NESTED, 0x09, sized(...members(word(9))))).toMatchObject({ x: 2.5, "b.n": 9 });
});

test("a message that fits no dialect is refused, and not misread", async () => {
  expect(await read(NESTED, 0x07, joined(...members(word(1)), word(2), word(3), word(4)))).toContain("does not fit");
});

test("Foxglove's writer, which gives no array its size, is read", async () => {
  const schema = "struct B { long n; }; struct A { sequence<string> names; sequence<B> bs; double x; };";
  const writer = new serialization.MessageWriter("A", idl.parseIDL(schema), { kind: 0x11 });
  const channel = {
    topic: "/t",
    encoding: "cdr",
    typeName: "A",
    schemaEncoding: "omgidl",
    schema: Buffer.from(schema),
  };
  const { push, fields } = await bind(channel);
  push(writer.writeMessage({ names: ["a"], bs: [{ n: 3 }], x: 1.5 }));
  expect(fields()).toEqual([{ "names[0]": "a", "bs[0].n": 3, x: 1.5 }]);
});

test("a wstring is UTF-16 with a count of bytes", async () => {
  const wide = joined(word(4), Buffer.from("é雪", "utf16le"));
  expect(await read({ "p/A": "wstring w\nint32 n" }, 0x07, joined(wide, word(1)))).toEqual({ w: "é雪", n: 1 });
});
