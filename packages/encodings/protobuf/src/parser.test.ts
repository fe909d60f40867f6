import { create, toBinary } from "@bufbuild/protobuf";
import * as wkt from "@bufbuild/protobuf/wkt";
import { RecordingHost } from "@pj/base/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { damaged } from "../../../format-kit/test/damaged.js";
import { bind, channelOf } from "../test/channel.js";
import { createParser } from "./index.js";

const signed = fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n);
const unsigned = fc.bigInt(0n, 2n ** 64n - 1n);
const uint32 = fc.integer({ min: 0, max: 2 ** 32 - 1 });
const VALUES: Record<string, fc.Arbitrary<unknown>> = {
  // The serializer takes -0 for the default, and leaves it out.
  double: fc.double().map((value) => value + 0),
  float: fc.float().map((value) => value + 0),
  int32: fc.integer(),
  sint32: fc.integer(),
  sfixed32: fc.integer(),
  uint32,
  fixed32: uint32,
  int64: signed,
  sint64: signed,
  sfixed64: signed,
  uint64: unsigned,
  fixed64: unsigned,
  bool: fc.boolean(),
  string: fc.string({ unit: "grapheme" }),
  Mode: fc.constantFrom(0, -1),
};

const tryToBind = (channel: ReturnType<typeof channelOf>) =>
  createParser(channel, new RecordingHost().parserView("t"), {});

describe.each(["proto2", "proto3", "editions"])("%s", (syntax) => {
  it("gives back every type that an independent serializer wrote, single or repeated", async () => {
    const types = Object.keys(VALUES);
    const lines = types.flatMap((type, i) => [`${type} s${i}`, `repeated ${type} r${i}`]);
    const { fieldsOf } = await bind(channelOf({ "p.All": lines }, syntax), { arrayLimit: 3 });
    const members = types.flatMap((type, i) => [
      [`s${i}`, VALUES[type]],
      [`r${i}`, fc.array(VALUES[type]!, { maxLength: 5 })],
    ]);
    fc.assert(
      fc.property(fc.record(Object.fromEntries(members)), (message) => {
        const expected = Object.entries(message).flatMap(([name, value]) =>
          Array.isArray(value) ? value.slice(0, 3).map((item, i) => [`${name}[${i}]`, item]) : [[name, value]],
        );
        expect(fieldsOf(message)).toEqual(Object.fromEntries(expected));
      }),
    );
  });

  it("makes an unset field null if it has presence, and zero if not", async () => {
    const types = { "p.A": ["int32 a", "string s", "p.B set", "p.B unset", "oneof int32 o"], "p.B": ["bool b"] };
    const { fieldsOf } = await bind(channelOf(types, syntax));
    fieldsOf({ a: 1, s: "x", set: { b: true }, unset: { b: true }, choice: { case: "o", value: 1 } });
    expect(fieldsOf({ set: {} })).toEqual(syntax !== "proto3" ? {} : { a: 0, s: "", "set.b": false });
  });
});

it("keys maps by their keys, however many they have", async () => {
  const types = { "p.A": ["map string double volts", "map sint64 p.B parts"], "p.B": ["int32 x"] };
  const { fieldsOf, push, host, codes } = await bind(channelOf(types), { arrayLimit: 2 });
  const fields = fieldsOf({ volts: { left: 1.5, right: 0, spare: 3 }, parts: { "-7": { x: 2 } } });
  expect([fields, codes()]).toEqual([{ "volts.left": 1.5, "volts.right": 0, "volts.spare": 3, "parts.-7.x": 2 }, []]);
  push([0x12, 6, 0x12, 2, 8, 9, 8, 2, 0x12, 0]);
  expect(host.rows("t")[1]!.fields).toEqual({ "parts.1.x": 9, "parts.0.x": 0 });
});

it("merges a message that is sent in parts", async () => {
  const types = {
    "p.A": ["p.B b", "repeated p.B list", "oneof p.B first", "oneof int32 second", "bytes raw"],
    "p.B": ["int32 x", "int32 y"],
  };
  const { fieldsOf } = await bind(channelOf(types));
  const early = {
    b: { x: 1, y: 1 },
    list: [{ x: 3 }],
    choice: { case: "first", value: { x: 5 } },
    raw: Uint8Array.of(1, 2),
  };
  const late = { b: { y: 2 }, list: [{ y: 4 }], choice: { case: "second", value: 6 }, raw: Uint8Array.of(7) };
  const list = { "list[0].x": 3, "list[0].y": 0, "list[1].x": 0, "list[1].y": 4 };
  expect(fieldsOf(early, late)).toEqual({ "b.x": 1, "b.y": 2, ...list, second: 6, "raw[0]": 7 });
});

it("follows an edition's features for presence, packing and delimiting", async () => {
  const types = { "p.A": ["int32 unset", "repeated int32 r", "p.B b"], "p.B": ["int32 x"] };
  const message = { r: [1, 2], b: { x: 3 } };
  const sent = { "r[0]": 1, "r[1]": 2, "b.x": 3 };
  const usual = channelOf(types, "editions");
  const changed = channelOf(types, "editions", {
    fieldPresence: wkt.FeatureSet_FieldPresence.IMPLICIT,
    repeatedFieldEncoding: wkt.FeatureSet_RepeatedFieldEncoding.EXPANDED,
    messageEncoding: wkt.FeatureSet_MessageEncoding.DELIMITED,
  });
  expect([...changed.encode(message)]).toEqual([0x10, 1, 0x10, 2, 0x1b, 0x08, 3, 0x1c]);
  expect((await bind(usual)).fieldsOf(message)).toEqual(sent);
  expect((await bind(changed)).fieldsOf(message)).toEqual({ ...sent, unset: 0 });
});

it("reads groups, skips unknown fields, and warns of a field of another type", async () => {
  const { fieldsOf, push, host, codes } = await bind(
    channelOf({ "p.A": ["group p.B g", "int32 a"], "p.B": ["int32 x"] }, "proto2"),
  );
  expect(fieldsOf({ g: { x: 1 }, a: 2 })).toEqual({ "g.x": 1, a: 2 });
  push([0x1b, 8, 1, 0x1c, 0x22, 1, 0, 0x10, 3, 0x15, 0, 0, 0, 0]);
  expect([host.rows("t")[1]!.fields, codes()]).toEqual([{ a: 3 }, ["schema-mismatch"]]);
});

it("makes a lazy image of a Foxglove RawImage, at the time of its stamp", async () => {
  const lines = [
    "google.protobuf.Timestamp timestamp",
    "bytes data",
    "fixed32 width",
    "fixed32 height",
    "string encoding",
    "fixed32 step",
  ];
  const { fieldsOf, host } = await bind(channelOf({ "foxglove.RawImage": lines }), { timeField: "header" });
  const layout = { width: 5, height: 6, encoding: "rgb8" };
  const fields = fieldsOf({ timestamp: { seconds: 2n }, data: new Uint8Array(90), ...layout, step: 15 });
  expect(fields).toEqual({ "timestamp.seconds": 2n, "timestamp.nanos": 0, ...layout, step: 15 });
  const objects = [{ time: 2_000_000_000n, slice: { byteOffset: 6, byteLength: 90 } }];
  expect(host.objectTopics).toMatchObject([{ name: "t", metadata: { kind: "image", ...layout, stride: 15 }, objects }]);
});

it("names objects by path where a message can have several", async () => {
  const { fieldsOf, host } = await bind(channelOf({ "p.A": ["repeated bytes tiles"] }));
  fieldsOf({ tiles: [new Uint8Array(65), new Uint8Array(65)] });
  expect(host.objectTopics.map(({ name }) => name)).toEqual(["t/tiles[0]", "t/tiles[1]"]);
});

it("resolves relative type names from the innermost scope out, in files that name no imports", async () => {
  const field = (name, number, typeName) => ({ name, number, label: 1, type: 11, typeName });
  const leaf = (name, member) => ({ name, field: [{ name: member, number: 1, label: 1, type: 5 }] });
  const fields = [field("a", 1, "Part"), field("b", 2, "q.Part"), field("c", 3, "google.protobuf.Duration")];
  // A map's entry type, which has the name of the type of its values.
  const key = { name: "key", number: 1, label: 1, type: 5 };
  const entry = { name: "Pose", field: [key, field("value", 2, "Pose")], options: { mapEntry: true } };
  const map = { ...field("pose", 4, "Pose"), label: 3 };
  const root = { name: "Root", field: [...fields, map], nestedType: [leaf("Part", "inner"), entry] };
  const file = [
    { name: "p.proto", package: "p", messageType: [leaf("Part", "outer"), leaf("Pose", "x"), root] },
    { name: "q.proto", package: "q", messageType: [leaf("Part", "other")] },
  ];
  const schema = toBinary(wkt.FileDescriptorSetSchema, create(wkt.FileDescriptorSetSchema, { file }));
  const { push, host } = await bind({ ...channelOf({ "p.Root": [] }), schema });
  push([0x0a, 2, 8, 1, 0x12, 2, 8, 2, 0x1a, 2, 8, 3, 0x22, 6, 8, 7, 0x12, 2, 8, 4]);
  expect(host.rows("t")[0]!.fields).toEqual({
    "a.inner": 1,
    "b.other": 2,
    "c.seconds": 3n,
    "c.nanos": 0,
    "pose.7.x": 4,
  });
});

it("says why a schema cannot be used", async () => {
  const channel = channelOf({ "p.A": ["int32 a"] });
  const error = (code: string, cause: string) => ({ error: { code, message: expect.stringContaining(cause) } });
  expect(await tryToBind({ ...channel, typeName: "p.Z" })).toMatchObject(error("bad-schema", "p.Z"));
  expect(await tryToBind({ ...channel, schema: new Uint8Array() })).toMatchObject(
    error("unsupported", "descriptor set"),
  );
  const chain = Array.from({ length: 129 }, (_, i) => [`p.T${i}`, i < 128 ? [`p.T${i + 1} next`] : []]);
  expect(await tryToBind(channelOf(Object.fromEntries(chain)))).toMatchObject(error("limit", "128"));
});

it("follows a recursive type for 128 levels and no more, also in fields that it skips", async () => {
  const channel = channelOf({ "p.Node": ["int32 v", "p.Node next"] });
  const { fieldsOf, push } = await bind(channel);
  const nested = (depth: number): object => (depth === 1 ? { v: 9 } : { next: nested(depth - 1) });
  const deepest = channel.encode(nested(64));
  expect(fieldsOf(nested(64))[`${"next.".repeat(63)}v`]).toBe(9);
  const wrap = (bytes: number[]) => [0x12, (bytes.length & 127) | 128, bytes.length >> 7, ...bytes];
  const at128 = Array.from({ length: 64 }).reduce(wrap, [...deepest]);
  expect(push(at128).ok).toBe(true);
  for (const payload of [wrap(at128), new Uint8Array(100_000).fill(0x1b)]) {
    expect(push(payload)).toMatchObject({ error: { code: "limit" } });
  }
});

describe("damage", () => {
  const types = {
    "p.A": [
      "repeated p.A kids",
      "map string p.A named",
      "repeated sint64 n",
      "oneof bytes raw",
      "oneof p.A o",
      "double d",
      "string s",
    ],
  };
  const channel = channelOf(types);

  it("to a message gives one row or a bad-message, and does not affect the next", async () => {
    const leaf = { n: [1n, -(2n ** 60n), 3n], choice: { case: "raw", value: new Uint8Array(4) }, d: 1.5, s: "text" };
    const message = { kids: [leaf, {}, {}], named: { a: leaf }, choice: { case: "o", value: leaf } };
    const { host, push, fieldsOf } = await bind(channel, { arrayLimit: 2 });
    const whole = fieldsOf(message);
    fc.assert(
      fc.property(damaged(channel.encode(message)), (payload) => {
        const before = host.rows("t").length;
        const result = push(payload);
        expect([host.rows("t").length - before, result.ok || result.error.code]).toEqual(
          result.ok ? [1, true] : [0, "bad-message"],
        );
        expect(fieldsOf(message)).toEqual(whole);
      }),
    );
  });

  it("to a schema gives a parser or an error", async () => {
    const payload = channel.encode({ kids: [{ d: 1 }], named: { a: {} }, n: [1n], s: "x" });
    await fc.assert(
      fc.asyncProperty(damaged(channel.schema), async (schema) => {
        const parser = await tryToBind({ ...channel, schema });
        const result = parser.ok ? parser.value.parse({ time: 0n, payload }) : parser;
        expect(result.ok ? "ok" : result.error.code).toMatch(/^(ok|unsupported|bad-schema|bad-message)$/);
      }),
    );
  });
});

it("reads an extension from another file as a field, and passes over custom options", async () => {
  const { DOUBLE, INT32 } = wkt.FieldDescriptorProto_Type;
  const file = [
    { name: "a", package: "p", messageType: [{ name: "A", field: [{ name: "id", number: 1, type: INT32 }] }] },
    {
      name: "b",
      package: "q",
      extension: [
        { name: "volts", number: 100, type: DOUBLE, extendee: ".p.A" },
        { name: "unit", number: 50_000, type: INT32, extendee: ".google.protobuf.FieldOptions" },
      ],
    },
  ];
  const schema = toBinary(wkt.FileDescriptorSetSchema, create(wkt.FileDescriptorSetSchema, { file }));
  const host = new RecordingHost();
  const parser = await createParser(
    { topic: "t", encoding: "protobuf", typeName: "p.A", schema },
    host.parserView("t"),
    {},
  );
  parser.value.parse({ time: 0n, payload: Uint8Array.of(8, 7, 0xa1, 6, 0, 0, 0, 0, 0, 0, 0xf8, 0x3f) });
  expect(host.rows("t")[0].fields).toEqual({ id: 7, volts: 1.5 });
});
