import { encode as encodeMessagePack, ExtData } from "@msgpack/msgpack";
import { Binary, Decimal128, ObjectId, serialize, UUID } from "bson";
import { encode as encodeCbor } from "cbor-x";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "../../test/run.js";

const hex = (digits) => Buffer.from(digits.replaceAll(" ", ""), "hex");
const ENCODERS = {
  json: (value) =>
    Buffer.from(JSON.stringify(value, (_, v) => (typeof v === "bigint" ? `<${v}>` : v)).replace(/"<(-?\d+)>"/g, "$1")),
  cbor: (value) => Buffer.from(encodeCbor(value)),
  msgpack: (value) => encodeMessagePack(value, { useBigInt64: true, maxDepth: 1000 }),
  bson: (value) => serialize(value),
};

/** The slow, obvious way. */
function flatten(value, path = "") {
  if (Array.isArray(value)) return value.flatMap((item, i) => flatten(item, `${path}[${i}]`));
  if (typeof value !== "object") return [[path, value]];
  return Object.entries(value ?? {}).flatMap(([key, item]) => flatten(item, path ? `${path}.${key}` : key));
}

const key = fc.stringMatching(/^[a-zé"\\ ]{1,4}$/);
const large = fc.bigInt({ min: 2n ** 53n + 1n, max: 2n ** 63n - 1n });
const leaf = fc.oneof(
  fc.double({ noNaN: true, min: -1e15, max: 1e15 }).map((number) => number + 0),
  fc.integer(),
  large,
  large.map((integer) => -integer),
  fc.string({ unit: "grapheme" }),
  fc.constantFrom(true, false, null),
);
const { object } = fc.letrec((tie) => ({
  object: fc.dictionary(key, tie("value"), { maxKeys: 4, noNullPrototype: true }),
  value: fc.oneof({ maxDepth: 3 }, leaf, fc.array(tie("value"), { maxLength: 4 }), tie("object")),
}));

describe.each(Object.entries(ENCODERS))("%s", (encoding, encode) => {
  test("gives the values that an independent encoder was given", async () => {
    await fc.assert(
      fc.asyncProperty(object, async (message) => {
        const expected = Object.fromEntries(flatten(message));
        expect((await parse(encoding, [encode(message), encode(message)])).fields).toEqual([expected, expected]);
      }),
    );
  });

  test("a message that is cut or changed gives rows or a refusal, and spoils no later one", async () => {
    const edit = fc.tuple(
      fc.nat(),
      fc.oneof(fc.nat(255), fc.constantFrom(0, 0x5b, 0x7b, 0x7f, 0x9b, 0xbf, 0xdd, 0xff)),
    );
    await fc.assert(
      fc.asyncProperty(object, fc.array(edit, { maxLength: 3 }), fc.nat(300), async (message, edits, end) => {
        const bytes = Uint8Array.from(encode(message));
        for (const [at, byte] of edits) bytes[at % bytes.length] = byte;
        const { fields, failures } = await parse(encoding, [bytes.subarray(0, end), encode({ LAST_ONE: 1 })]);
        expect(fields.at(-1)).toEqual({ LAST_ONE: 1 });
        expect(failures).toEqual(fields.length === 1 ? ["bad-message"] : []);
      }),
    );
  });

  test("nesting may reach the limit but not pass it", async () => {
    const nested = (depth) => (depth === 0 ? 1 : { a: nested(depth - 1) });
    expect(await parse(encoding, [encode(nested(128)), encode(nested(129))])).toMatchObject({
      times: [100n],
      failures: ["limit"],
    });
  });

  test("__proto__ is only a name", async () => {
    const { fields } = await parse(encoding, [encode(JSON.parse('{"__proto__": {"x": 1}, "constructor": 2}'))]);
    expect(fields).toEqual([{ "__proto__.x": 1, constructor: 2 }]);
  });

  test.skipIf(encoding === "bson")("an array of objects is a batch, and any other value is named value", async () => {
    const { fields } = await parse(encoding, [[{ a: 1 }, { a: 2 }], [3, 4], 5, []].map(encode));
    expect(fields).toEqual([{ a: 1 }, { a: 2 }, { "value[0]": 3, "value[1]": 4 }, { value: 5 }, {}]);
  });

  test("objects one after another are rows", async () => {
    expect((await parse(encoding, [Buffer.concat([{ a: 1 }, { a: 2 }].map(encode))])).fields).toEqual([
      { a: 1 },
      { a: 2 },
    ]);
  });
});

test.each([
  ["json", "[".repeat(100_000), "limit"],
  ["cbor", hex("81".repeat(100_000)), "limit"],
  ["msgpack", hex("91".repeat(100_000)), "limit"],
  ["cbor", hex("c1".repeat(100_000)), "bad-message"],
  ["cbor", hex("9b ffffffffffffffff 01"), "bad-message"],
  ["cbor", hex("5b ffffffffffffffff 01"), "bad-message"],
  ["msgpack", hex("dd ffffffff 01"), "bad-message"],
  ["msgpack", hex("db ffffffff 01"), "bad-message"],
  ["bson", hex("ffffff7f 00"), "bad-message"],
  ["bson", hex("0d000000 05 6100 fbffffff 00 00"), "bad-message"],
])("%s refuses wild lengths and depths (%#)", async (encoding, payload, code) => {
  expect(await parse(encoding, [payload])).toMatchObject({ times: [], failures: [code] });
});

test("JSON may have NaN, a mark, a last comma and a zero at its end", async () => {
  const { fields } = await parse("json", ['\uFEFF{"a": NaN, "b": -Infinity, "c": inf, "d": [1,],}\0']);
  expect(fields).toEqual([{ a: Number.NaN, b: -Infinity, c: Infinity, "d[0]": 1 }]);
});

test.each(["", "hello", "1 2", '{"a" 1}', '{"a":1', '{"a":1}x', '{"a":"\\q"}', '{"a":truth}', "[{},", '"\\'])(
  "JSON is not %j",
  async (payload) => expect(await parse("json", [payload])).toMatchObject({ times: [], failures: ["bad-message"] }),
);

test.each([
  ["f9 3e00", { value: 1.5 }],
  ["f9 fc00", { value: -Infinity }],
  ["1b ffffffffffffffff", { value: 2n ** 64n - 1n }],
  ["c2 49 010000000000000000", { value: 2 ** 64 }],
  ["7f 62 6162 61 63 ff", { value: "abc" }],
  ["d9d9f7 bf 01 9f 20 ff ff", { "1[0]": -1 }],
  ["d855 48 0000c03f 000000c0", { "value[0]": 1.5, "value[1]": -2 }],
  ["d849 42 ff00", { "value[0]": -256 }],
])("CBOR %s is read", async (digits, fields) => expect((await parse("cbor", [hex(digits)])).fields).toEqual([fields]));

test("MessagePack timestamps are nanoseconds, and other extensions are left out", async () => {
  const dates = { a: new Date(1.75e12), b: new Date(1.75e12 + 5), c: new Date(-1.75e12), d: new ExtData(3, hex("00")) };
  expect(await parse("msgpack", [encodeMessagePack(dates)])).toMatchObject({
    fields: [{ a: 1750n * 10n ** 15n, b: 1750n * 10n ** 15n + 5_000_000n, c: -1750n * 10n ** 15n }],
    codes: ["unsupported"],
  });
});

test("BSON dates, ids and decimals are read", async () => {
  const id = "0123456789abcdef01234567";
  const message = serialize({
    a: new Date(5),
    b: new ObjectId(id),
    c: Decimal128.fromString("-12.5"),
    d: new Binary(hex("07")),
  });
  expect((await parse("bson", [message])).fields).toEqual([{ a: 5, b: id, c: -12.5, "d[0]": 7 }]);
});

test("a byte string past the array limit becomes an object", async () => {
  const payload = encodeMessagePack({ n: 1, data: hex("aabbcc") });
  const { host, fields } = await parse("msgpack", [payload], { arrayLimit: 2 });
  expect(fields).toEqual([{ n: 1 }]);
  const slice = { byteOffset: payload.length - 3, byteLength: 3 };
  expect(host.objectTopics).toMatchObject([{ name: "log/data", objects: [{ time: 100n, slice }] }]);
});

test("a long BSON byte string is stored from its place in the message", async () => {
  const payload = Buffer.concat([hex("00"), serialize({ data: new Binary(hex("aabbcc")) })]).subarray(1);
  const { host } = await parse("bson", [payload], { arrayLimit: 2 });
  expect(host.objectTopics).toMatchObject([
    { objects: [{ slice: { byteOffset: payload.length - 4, byteLength: 3 } }] },
  ]);
});

test("a BSON UUID is its bytes", async () => {
  const id = new UUID("00112233-4455-4677-8899-aabbccddeeff");
  expect(Object.values((await parse("bson", [serialize({ id })])).fields[0])).toEqual([...id.buffer]);
});

test("bytes of a string that are not UTF-8 are counted", async () => {
  const { host, fields } = await parse("msgpack", [hex("81 a1 73 a2 61 ff")]);
  expect([fields, host.warnings]).toMatchObject([[{ s: "a\uFFFD" }], [{ code: "bad-text", count: 1 }]]);
});
