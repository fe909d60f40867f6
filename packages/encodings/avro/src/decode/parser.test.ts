import { RecordingHost } from "@pj/base/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { damaged } from "../../../../format-kit/test/damaged.js";
import { record, typeOf } from "../../test/registry.js";
import { createParser } from "../index.js";

async function bind(schema) {
  const host = new RecordingHost();
  const channel = { topic: "t", encoding: "avro", schema: Buffer.from(JSON.stringify(schema)) };
  const created = await createParser(channel, host.parserView("t"), {});
  return { host, created, parse: (payload) => created.value.parse({ time: 1n, payload }) };
}

async function fieldsOf(schema, value) {
  const { host, parse } = await bind(schema);
  expect(parse(typeOf(schema).toBuffer(value))).toEqual({ ok: true });
  return Object.fromEntries(Object.entries(host.rows("t")[0].fields).filter(([, each]) => each !== null));
}

const EVERY_TYPE = record("plant.Pump", {
  on: "boolean",
  count: "int",
  id: "long",
  bar: "float",
  flow: "double",
  name: ["null", "string"],
  mode: { type: "enum", name: "Mode", symbols: ["IDLE", "RUN"] },
  again: "Mode",
  cells: { type: "array", items: record("Cell", { volts: "double" }) },
  limits: { type: "map", values: "int" },
  either: ["null", "int", "string"],
  mac: { type: "fixed", name: "Mac", size: 2 },
});

const pumps = fc.record({
  on: fc.boolean(),
  count: fc.integer(),
  id: fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n),
  bar: fc.float(),
  flow: fc.double(),
  name: fc.option(fc.string({ unit: "grapheme" })),
  mode: fc.constantFrom("IDLE", "RUN"),
  again: fc.constant("RUN"),
  cells: fc.array(fc.record({ volts: fc.double() })),
  limits: fc.dictionary(fc.constantFrom("low", "high"), fc.integer()),
  either: fc.oneof(fc.constant(null), fc.integer(), fc.string()),
  mac: fc.constant(Buffer.of(1, 255)),
});

test("every type reads as avsc wrote it", async () => {
  await fc.assert(
    fc.asyncProperty(pumps, async (pump) => {
      const { name, cells, limits, either, mac: _mac, ...plain } = pump;
      expect(await fieldsOf(EVERY_TYPE, pump)).toEqual({
        ...plain,
        ...(name !== null && { name }),
        ...Object.fromEntries(cells.map(({ volts }, i) => [`cells[${i}].volts`, volts])),
        ...Object.fromEntries(Object.entries(limits).map(([key, value]) => [`limits.${key}`, value])),
        ...(either !== null && { [typeof either === "string" ? "either.string" : "either.int"]: either }),
        "mac[0]": 1,
        "mac[1]": 255,
      });
    }),
  );
});

const decimal = (scale) => ({ type: "bytes", logicalType: "decimal", precision: 38, scale });
const hex = (text) => Buffer.from(text, "hex");

test.for([
  [decimal(2), hex("ff83"), { value: -1.25 }],
  [decimal(0), hex("7fffffffffffffff"), { value: 2n ** 63n - 1n }],
  [decimal(0), hex("008000000000000000"), { "value.exact": "9223372036854775808" }],
  [decimal(20), hex("8000000000000001"), { value: -0.09223372036854775, "value.exact": "-0.09223372036854775807" }],
  [{ type: "long", logicalType: "timestamp-nanos" }, 1750000000123456789n, { value: 1750000000123456789n }],
  [{ type: "string", logicalType: "decimal" }, "unsuited", { value: "unsuited" }],
  [
    { type: "fixed", name: "Id", size: 16, logicalType: "uuid" },
    hex("00112233445566778899aabbccddeeff"),
    { value: "00112233-4455-6677-8899-aabbccddeeff" },
  ],
  [
    record("io.debezium.data.VariableScaleDecimal", { scale: "int", value: "bytes" }),
    { scale: 3, value: hex("04d2") },
    { value: 1.234 },
  ],
])("logical type %# loses no digit", async ([schema, value, fields]) => {
  expect(await fieldsOf(schema, value)).toEqual(fields);
});

test("a block may give its size, and a column is there while it is null", async () => {
  const { host, parse } = await bind(record("R", { a: { type: "array", items: "int" }, b: ["null", "long"] }));
  parse(Uint8Array.of(3, 4, 2, 4, 0, 0));
  expect(host.rows("t")[0].fields).toMatchObject({ "a[0]": 1, "a[1]": 2 });
  expect(host.types("t").b).toBe("int64");
});

test("a message of another schema, or with no end to its nesting, is refused", async () => {
  expect((await bind("int")).parse(Uint8Array.of(2, 2)).error.message).toContain("bytes are left over");
  expect((await bind(record("Loop", { next: "Loop" }))).parse(Uint8Array.of(0)).error.code).toBe("limit");
  expect((await bind(record("R", { a: "Missing" }))).created.error.message).toContain('"Missing" is not defined');
});

test("a count of 2^40 values that take no bytes costs no time", async () => {
  const { parse } = await bind({ type: "array", items: record("Empty", { nothing: "null" }) });
  expect(parse(Uint8Array.of(128, 128, 128, 128, 128, 64, 0)).ok).toBe(true);
});

test("a damaged message gives a row or bad-message", async () => {
  const { parse } = await bind(EVERY_TYPE);
  const bytes = new Uint8Array(typeOf(EVERY_TYPE).toBuffer(fc.sample(pumps, { seed: 1, numRuns: 9 })[8]));
  fc.assert(
    fc.property(damaged(bytes), (payload) => {
      expect([undefined, "bad-message"]).toContain(parse(payload).error?.code);
    }),
  );
});
