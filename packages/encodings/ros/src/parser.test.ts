import { type Channel } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { damaged } from "../../../format-kit/test/damaged.js";
import { bind, channelOf, DIAGNOSTICS, encoderOf, HEADER, JOINTS, load, TRANSFORMS } from "../test/channel.js";
import { createParser } from "./index.js";

const tryToBind = (channel: Channel) => createParser(channel, new RecordingHost().parserView("/t"), {});

const IDL = `${"=".repeat(80)}
IDL: p/msg/A
#include "builtin_interfaces/msg/Time.idl"
module p { module msg {
  typedef double double__2[2];
  module A_Constants { const uint8 K = 1; };
  struct Nothing { uint8 structure_needs_at_least_one_member; };
  struct A { builtin_interfaces::msg::Time stamp; p::msg::Nothing n; octet o; double__2 d; sequence<int16, 3> s; string<9> t; };
}; };
${"=".repeat(80)}
IDL: builtin_interfaces/msg/Time
module builtin_interfaces { module msg { struct Time { int32 sec; uint32 nanosec; }; }; };
`;
const idlChannel = { ...channelOf("cdr", { "p/msg/A": IDL }), schemaEncoding: "ros2idl" };

describe("schemas", () => {
  it("may have comments, constants, defaults, bounds and short type names", async () => {
    const text = `# note\r\nstring S="a # b"\nint8 K = 1\nint8 J=-1\nstring<=5[<=2] a ["x=y"]\nint8 b 3 # c=d\nInner i`;
    const { push, fields } = await bind(channelOf("cdr", { "p/msg/A": text, "q/msg/Inner": "bool on true" }));
    push([0, 1, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 120, 0, 4, 1]);
    expect(fields()).toEqual([{ "a[0]": "x", b: 4, "i.on": true }]);
  });

  it("give the same fields in IDL as in msg", async () => {
    const text = "builtin_interfaces/Time stamp\np/Nothing n\nbyte o\nfloat64[2] d\nint16[] s\nstring t";
    const encode = encoderOf("cdr", { "p/A": text, "p/Nothing": "int8 K=1" });
    const { push, fields } = await bind(idlChannel);
    push(encode({ stamp: { sec: 1, nanosec: 2 }, n: {}, o: 200, d: [3, 4], s: [5], t: "x" }));
    expect(fields()).toEqual([{ "stamp.sec": 1, "stamp.nanosec": 2, o: 200, "d[0]": 3, "d[1]": 4, "s[0]": 5, t: "x" }]);
  });

  it("are not needed for a common type, in whichever version fits the messages", async () => {
    const range = "std_msgs/Header header\nuint8 r\nfloat32 f\nfloat32 min\nfloat32 max\nfloat32 range";
    for (const [text, last] of [
      [range, "range"],
      [`${range}\nfloat32 variance`, "variance"],
    ] as const) {
      const { push, fields } = await bind({ topic: "/t", encoding: "cdr", typeName: "sensor_msgs/msg/Range" });
      push(encoderOf("cdr", { "p/A": text, ...HEADER })({ [last]: 1.5 }));
      expect(Object.entries(fields()[0]!).at(-1)).toEqual([last, 1.5]);
    }
  });

  it.each([
    [{ topic: "/t", encoding: "cdr", typeName: "mine/msg/Secret" }, "unsupported", "not a common ROS type"],
    [{ ...idlChannel, schemaEncoding: "jsonschema" }, "unsupported", "jsonschema"],
    [channelOf("cdr", { "p/A": "q/B b" }), "bad-schema", '"q/B"'],
    [channelOf("cdr", { "p/A": "int8 a\n???" }), "bad-schema", "line 2"],
    [channelOf("cdr", { "p/A": "p/A a" }), "bad-schema", "contains itself"],
  ])("that cannot be used give an error with the cause (%#)", async (channel, code, cause) => {
    expect(await tryToBind(channel)).toMatchObject({ error: { code, message: expect.stringContaining(cause) } });
  });
});

describe("limits", () => {
  const chain = (length: number, member: (next: string) => string, last: string) =>
    Object.fromEntries(Array.from({ length }, (_, i) => [`p/T${i}`, i + 1 < length ? member(`T${i + 1}`) : last]));
  const limit = (value: string) => ({ error: { code: "limit", message: expect.stringContaining(value) } });

  it("allow a schema of 128 levels and no more", async () => {
    const { push, fields } = await bind(
      channelOf(
        "ros1",
        chain(128, (next) => `${next} n`, "int8 v"),
      ),
    );
    push([5]);
    expect(fields()).toEqual([{ [`${"n.".repeat(127)}v`]: 5 }]);
    for (const length of [129, 20_000]) {
      expect(
        await tryToBind(
          channelOf(
            "ros1",
            chain(length, (next) => `${next} n`, "int8 v"),
          ),
        ),
      ).toMatchObject(limit("128"));
    }
  });

  it.each([64, 0])(
    "follow a recursive type as deep as a message goes, up to 128 (array limit %i)",
    async (arrayLimit) => {
      const { push, fields } = await bind(channelOf("ros1", { "p/Tree": "int8 v\nTree[] kids" }), { arrayLimit });
      const tree = (depth: number) =>
        Array.from({ length: depth }, (_, i) => [i % 100, i + 1 < depth ? 1 : 0, 0, 0, 0]).flat();
      push(tree(2));
      expect(fields()).toEqual([arrayLimit ? { v: 0, "kids[0].v": 1 } : { v: 0 }]);
      expect(push(tree(10_000))).toMatchObject(limit("128"));
    },
  );

  it("stop a message with more than 100,000 fields before it makes any", async () => {
    const { host, push } = await bind(
      channelOf(
        "ros1",
        chain(3, (next) => `${next}[50] n`, "int8[50] v"),
      ),
    );
    expect(push(new Uint8Array(50 ** 3))).toMatchObject(limit("100000"));
    expect(host.types("/t")).toEqual({});
  });

  it("stop an IDL typedef that never ends", async () => {
    const schema = new TextEncoder().encode("module p { typedef X Y; typedef Y X; struct A { X a; }; };");
    expect(await tryToBind({ ...idlChannel, schema })).toMatchObject(limit("128"));
  });

  it("take no time over countless empty structs", async () => {
    const types = { "p/Root": "T0[] many\nint8 v", ...chain(100, (next) => `${next}[60] a\n${next} b`, "") };
    const { push, fields } = await bind(channelOf("ros1", types));
    push([255, 255, 255, 255, 1]);
    expect(fields()).toEqual([{ v: 1 }]);
  });
});

describe("damage", () => {
  const named = { names: ["a", "b"], i: 1n };
  const mixed = { "p/A": "string s\nuint8[] blob\nB[] b\nfloat64[2] f", "p/B": "string[] names\nint64 i" };

  it.each([
    ["ros1", mixed, { s: "x", blob: new Uint8Array(9), b: [named, named, named], f: [1, 2] }],
    ["cdr", mixed, { s: "x", blob: new Uint8Array(9), b: [named, named, named], f: [1, 2] }],
    ["cdr", TRANSFORMS, { transforms: [{ child_frame_id: "a" }, {}, {}] }],
    ["cdr", JOINTS, { name: ["a", "b", "c"], position: [1, 2, 3] }],
    ["cdr", DIAGNOSTICS, { status: [{ name: "a", values: [{ key: "k", value: "1" }, {}, {}] }] }],
  ] as const)("to a %s message gives one row or a bad-message (%#)", async (encoding, types, message) => {
    const { host, push, fields } = await bind(channelOf(encoding, types), { arrayLimit: 2 });
    const whole = encoderOf(encoding, types)(message);
    for (let cut = 0; cut < whole.length; cut++) expect(push(whole.subarray(0, cut)).ok).toBe(false);
    fc.assert(
      fc.property(damaged(whole), (payload) => {
        const before = host.rows("/t").length;
        const result = push(payload);
        expect([host.rows("/t").length - before, result.ok || result.error.code]).toEqual(
          result.ok ? [1, true] : [0, "bad-message"],
        );
      }),
    );
    push(whole);
    const fresh = await bind(channelOf(encoding, types), { arrayLimit: 2 });
    fresh.push(whole);
    expect(Object.values(fields().at(-1)!)).toEqual(Object.values(fresh.fields()[0]!));
  });

  it.each([channelOf("cdr", DIAGNOSTICS), idlChannel])(
    "to a $schemaEncoding schema gives a parser or an error",
    async (channel) => {
      await fc.assert(
        fc.asyncProperty(damaged(channel.schema!), async (schema) => {
          const parser = await tryToBind({ ...channel, schema });
          const result = parser.ok ? parser.value.parse({ time: 0n, payload: new Uint8Array(64) }) : parser;
          expect(result.ok ? "ok" : result.error.code).toMatch(/^(ok|bad-schema|bad-message)$/);
        }),
      );
    },
  );
});

it("leaves stamps that start again as they are, for the host to split", async () => {
  const stamped = (sec) => ({ header: { stamp: { sec, nanosec: 1 } } });
  const types = { "p/A": "std_msgs/Header header", ...HEADER };
  const loaded = await load("cdr", types, [500, 501, 0, 1].map(stamped), { live: true });
  expect(loaded.codes()).toEqual([]);
  expect(loaded.times()).toEqual([500_000_000_001n, 501_000_000_001n, 1n, 1_000_000_001n]);
});
