import { unwrap } from "@pj/base";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bind } from "../test/channel.js";

const IDL = `module demo {
  enum Mode { IDLE, RUN, STOP };
  @bit_bound(8) enum Gear { LOW, HIGH };
  @final struct Point { float x; double y; };
  @appendable struct Label { short size; string text; };
  @final union Reading switch (long) { case 1: double volts; case 2: case 3: string note; default: Point place; };
  @appendable union Order switch (Gear) { case HIGH: long speed; };
  @mutable struct State {
    @id(10) long long count; @optional double wind; @id(70000) string name; sequence<Point> path; Label label;
    long grid[2][2]; sequence<long> ticks; sequence<double> gains; Gear gear; @optional Point home;
  };
  @final struct Report {
    @optional long lost; @optional double kept; sequence<Reading> readings; Order order; State state;
    sequence<Mode> modes; string tags[1][2]; octet last;
  };
};
`;

// A Report as Cyclone DDS 0.10 serializes it from that IDL, in either byte order.
const LITTLE = [
  "0001000000000000000004402c0000000300000001000000000000000000294003000000020000006e000000090000000000c040",
  "0000000000001c400800000001000000280000009c0000000a000030010000000000200070110150030000006f6b000071110150",
  "10000000010000000000803f0000000000000040721101400f0000000b0000000300000003000000686900007311014010000000",
  "01000000020000000300000004000000741101600200000005000000060000007511017001000000000000000000e03f76110100",
  "01000000771101400c0000000000004100000000000022400800000001000000020000000e000000020000006100000002000000",
  "620007",
].join("");
const BIG = [
  "0001000040040000000000000000002c0000000300000001402900000000000000000003000000026e0000000000000940c00000",
  "401c0000000000000000000801000000000000280000009c3000000a002000000000000150011170000000036f6b000050011171",
  "00000010000000013f8000004000000000000000400111720000000f0000000b0003000000000003686900004001117300000010",
  "000000010000000200000003000000046001117400000002000000050000000670011175000000013fe000000000000000011176",
  "01000000400111770000000c4100000040220000000000000000000800000001000000020000000e000000026100000000000002",
  "620007",
].join("");

const STATE = {
  count: 9_007_199_254_740_993n,
  name: "ok",
  "path[0].x": 1,
  "path[0].y": 2,
  "label.size": 3,
  "label.text": "hi",
  "grid[0][0]": 1,
  "grid[0][1]": 2,
  "grid[1][0]": 3,
  "grid[1][1]": 4,
  "ticks[0]": 5,
  "ticks[1]": 6,
  "gains[0]": 0.5,
  gear: 1,
  "home.x": 8,
  "home.y": 9,
};
const REPORT = {
  kept: 2.5,
  "readings[0]._d": 1,
  "readings[0].volts": 12.5,
  "readings[1]._d": 3,
  "readings[1].note": "n",
  "readings[2]._d": 9,
  "readings[2].place.x": 6,
  "readings[2].place.y": 7,
  "order._d": 1,
  "order.speed": 40,
  ...Object.fromEntries(Object.entries(STATE).map(([path, value]) => [`state.${path}`, value])),
  "modes[0]": 2,
  "tags[0][0]": "a",
  "tags[0][1]": "b",
  last: 7,
};

const bindIdl = (typeName, idl = IDL, options?) =>
  bind({ topic: "/t", encoding: "cdr", typeName, schemaEncoding: "omgidl", schema: Buffer.from(idl) }, options);

async function read(typeName, hex, idl?, options?) {
  const { push, fields, codes } = await bindIdl(typeName, idl, options);
  unwrap(push(Buffer.from(hex.replaceAll(" ", ""), "hex")));
  return { ...fields()[0], ...(codes().length > 0 && { codes: codes() }) };
}

test.each([
  ["little", `00070000${LITTLE}`],
  ["big", `00060000${BIG}`],
])("unions, optional members, mutable structs and matrices are read, %s-endian", async (_, hex) => {
  expect(await read("demo::Report", hex)).toEqual(REPORT);
});

test("a mutable struct may be the outermost", async () => {
  const start = LITTLE.indexOf("9c000000");
  expect(await read("::demo::State", `000b0000${LITTLE.slice(start, start + 2 * 160)}`)).toEqual(STATE);
});

test("elements past the array limit are stepped over, whatever they hold", async () => {
  const fields = await read("demo::Report", `00070000${LITTLE}`, IDL, { arrayLimit: 1 });
  expect([fields["readings[1]._d"], fields["order.speed"], fields.last]).toEqual([undefined, 40, 7]);
});

test("a member that is absent is null, also after a message that had it", async () => {
  const { push, fields } = await bindIdl("A", "@final struct A { @optional long a; long b; };");
  for (const hex of ["00070000010000000500000006000000", "000700000000000007000000"])
    unwrap(push(Buffer.from(hex, "hex")));
  expect(fields()).toEqual([{ a: 5, b: 6 }, { b: 7 }]);
});

test("an appendable struct may be shorter or longer than its schema", async () => {
  const idl = "@extensibility(APPENDABLE) struct B { long a; long b; }; @final struct A { B inner; long z; };";
  expect(await read("A", "00070000 04000000 01000000 09000000", idl)).toEqual({ "inner.a": 1, z: 9 });
  expect(await read("A", "00070000 0c000000 01000000 02000000 03000000 09000000", idl)).toEqual({
    "inner.a": 1,
    "inner.b": 2,
    z: 9,
  });
});

test("XCDR1 lists a mutable struct's members as parameters, each aligned from its own start", async () => {
  const idl = "@mutable struct A { double a; @optional long b; @id(70000) short c; };";
  const list = "00000800 000000000000f83f  01000000  63000400 ffffffff  017f0800 70110100 02000000 0700 0000  027f0000";
  expect(await read("A", `00030000 ${list}`, idl)).toEqual({ a: 1.5, c: 7 });
});

test("XCDR1 gives an optional member of a final struct a parameter's header", async () => {
  const idl = "struct A { @optional long a; @optional long b; long c; };";
  expect(await read("A", "00010000 00000000 01000400 05000000 06000000", idl)).toEqual({ b: 5, c: 6 });
});

test("an empty struct takes no byte outside ROS", async () => {
  expect(await read("A", "00010000 0102", "struct E {}; struct A { octet a; E e; octet b; };")).toEqual({ a: 1, b: 2 });
});

test("hashed ids are refused, since members would be lost in silence", async () => {
  await expect(bindIdl("A", "@mutable @autoid(HASH) struct A { long a; };")).rejects.toThrow("hashed ids");
});

test("a damaged message is read or refused, and never throws", async () => {
  const { push } = await bindIdl("demo::Report");
  const whole = Buffer.from(`00070000${LITTLE}`, "hex");
  const edits = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 4 });
  fc.assert(
    fc.property(edits, fc.nat(8), (changes, cut) => {
      const bytes = Buffer.from(whole.subarray(0, whole.length - cut * cut));
      for (const [at, byte] of changes) bytes[at] = byte;
      const pushed = push(bytes);
      expect(pushed.ok || pushed.error.code).toBeOneOf([true, "bad-message"]);
    }),
  );
});
