import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bind, channelOf, type Encoding, encoderOf, HEADER, load } from "../test/channel.js";

const VALUES: Record<string, fc.Arbitrary<unknown>> = {
  bool: fc.boolean(),
  int8: fc.integer({ min: -128, max: 127 }),
  int16: fc.integer({ min: -32768, max: 32767 }),
  uint16: fc.nat(65535),
  int32: fc.integer(),
  uint32: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
  int64: fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n),
  uint64: fc.bigInt(0n, 2n ** 64n - 1n),
  float32: fc.float(),
  float64: fc.double(),
  string: fc.string(),
};

/** The text of a random type, with an arbitrary for its messages. */
function randomType(known: Record<string, fc.Arbitrary<unknown>>) {
  const member = fc.tuple(fc.constantFrom(...Object.keys(known)), fc.constantFrom("", "", "[]", "[2]", "[4]"));
  return fc.array(member, { minLength: 1, maxLength: 6 }).map((members) => {
    const values = members.map(([type, array], i) => {
      const length = array === "[]" ? { maxLength: 5 } : { minLength: Number(array[1]), maxLength: Number(array[1]) };
      return [`m${i}`, array ? fc.array(known[type]!, length) : known[type]!];
    });
    const text = members.map(([type, array], i) => `${type}${array} m${i}`).join("\n");
    return { text, message: fc.record(Object.fromEntries(values)) };
  });
}

const recordings = randomType(VALUES).chain((inner) =>
  randomType({ ...VALUES, "p/Inner": inner.message }).chain((outer) =>
    fc.record({
      types: fc.constant({ "p/Outer": outer.text, "p/Inner": inner.text }),
      messages: fc.array(outer.message, { minLength: 1, maxLength: 3 }),
    }),
  ),
);

function flatten(value: unknown, path: string, limit: number): [string, unknown][] {
  if (Array.isArray(value)) return value.slice(0, limit).flatMap((item, i) => flatten(item, `${path}[${i}]`, limit));
  if (typeof value !== "object") return [[path, value]];
  return Object.entries(value!).flatMap(([name, item]) => flatten(item, path ? `${path}.${name}` : name, limit));
}

describe.each<Encoding>(["ros1", "cdr"])("%s", (encoding) => {
  it("gives back what an independent serializer wrote, up to the array limit", async () => {
    await fc.assert(
      fc.asyncProperty(recordings, async ({ types, messages }) => {
        const { fields, codes } = await load(encoding, types, messages, { arrayLimit: 3 });
        expect(fields()).toEqual(messages.map((message) => Object.fromEntries(flatten(message, "", 3))));
        expect(codes()).not.toContain("trailing-bytes");
      }),
    );
  });

  it("reads messages that repeat a layout as it reads any other", async () => {
    const like = (value, other) => {
      if (typeof value === "string") return "z".repeat(Buffer.byteLength(value));
      if (typeof value !== "object") return other ?? value;
      if (Array.isArray(value)) return value.map((item, i) => like(item, other?.[i]));
      return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, like(item, other?.[name])]));
    };
    await fc.assert(
      fc.asyncProperty(recordings, async ({ types, messages: firsts }) => {
        const messages = firsts.flatMap((first) => [first, first, ...firsts.map((other) => like(first, other))]);
        const { fields } = await load(encoding, types, messages, { arrayLimit: 4 });
        expect(fields()).toEqual(messages.map((message) => Object.fromEntries(flatten(message, "", 4))));
      }),
    );
  });

  it("tells messages of one size apart by the lengths in them", async () => {
    const [first, second] = [
      { a: [1, 2], b: [3] },
      { a: [4], b: [5, 6] },
    ];
    const { fields } = await load(encoding, { "p/A": "int32[] a\nint32[] b" }, [first, first, first, second]);
    expect(fields().at(-1)).toEqual({ "a[0]": 4, "b[0]": 5, "b[1]": 6 });
  });

  it("names a clamped array and the flag", async () => {
    const { host } = await load(encoding, { "p/A": "int8[] a" }, [{ a: [1, 2, 3] }, { a: [1, 2, 3] }], {
      arrayLimit: 2,
    });
    expect(host.warnings).toEqual([
      { code: "array-clamped", message: expect.stringMatching(/\/t\/a.*`arrayLimit`/), count: 2 },
    ]);
  });

  it("gives a row for a message with no fields", async () => {
    const { push, fields, codes } = await bind(channelOf(encoding, { "p/Nothing": "" }));
    push(encoding === "cdr" ? [0, 1, 0, 0, 0] : []);
    expect([fields(), codes()]).toEqual([[{}], []]);
  });

  it("stores nothing of a bad message, not even its fields or objects", async () => {
    const types = { "p/A": "uint8[] blob\nint32 a\nstring s" };
    const { host, push, fields } = await bind(channelOf(encoding, types));
    const payload = encoderOf(encoding, types)({ blob: new Uint8Array(100), a: 1, s: "text" });
    expect(push(payload.subarray(0, -2))).toMatchObject({ error: { code: "bad-message" } });
    expect([fields(), host.types("/t"), host.objectTopics]).toEqual([[], {}, []]);
    push(payload);
    expect(fields()).toEqual([{ a: 1, s: "text" }]);
  });

  it("warns of a message that is longer than its schema", async () => {
    const { push, codes } = await bind(channelOf(encoding, { "p/A": "int32 a" }));
    push(encoderOf(encoding, { "p/A": "int32 a\nint32 b" })({ a: 1, b: 2 }));
    expect(codes()).toEqual(["trailing-bytes"]);
  });
});

it("reads big-endian CDR, aligned from the end of its header", async () => {
  const { push, fields } = await bind(channelOf("cdr", { "p/A": "uint8 a\nfloat64 b\nwstring w\nstring s" }));
  const wide = [0, 0, 0, 1, 0, 0, 0x20, 0xac];
  push([0, 0, 0, 0, 9, 0, 0, 0, 0, 0, 0, 0, 0x3f, 0xf8, 0, 0, 0, 0, 0, 0, ...wide, 0, 0, 0, 3, 0xc3, 0xa9, 0]);
  expect(fields()).toEqual([{ a: 9, b: 1.5, w: "€", s: "é" }]);
});

it("refuses other forms of CDR, which it would misread", async () => {
  const { push } = await bind(channelOf("cdr", { "p/A": "int32 a" }));
  expect(push([0, 4, 0, 0, 1, 0, 0, 0])).toMatchObject({
    error: { message: expect.stringContaining("header of CDR") },
  });
});

it("reads ROS 1's time, duration, byte and char", async () => {
  const message = { t: { sec: 2 ** 32 - 1, nsec: 5 }, d: { sec: -1, nsec: 6 }, b: -1, c: 255 };
  const { fields } = await load("ros1", { "p/A": "time t\nduration d\nbyte b\nchar c" }, [message]);
  expect(fields()).toEqual([{ "t.sec": 2 ** 32 - 1, "t.nsec": 5, "d.sec": -1, "d.nsec": 6, b: -1, c: 255 }]);
});

it("keeps fields apart that have one name, or one path and two types", async () => {
  const { host, push, fields, codes } = await bind(
    channelOf("ros1", { "p/A": "int8 a\nint8 a\nint8 __proto__\nint8 b" }),
  );
  host.parserView("/t").ensureField("b", "string");
  push([1, 2, 3, 4]);
  expect(Object.entries(fields()[0]!).flat()).toEqual(["a", 1, "a_2", 2, "__proto__", 3, "b@int8", 4]);
  expect(codes()).toEqual(["duplicate-name", "type-changed"]);
});

describe("long byte arrays", () => {
  const long = Uint8Array.from({ length: 70 }, (_, i) => i);
  const image = { "sensor_msgs/msg/Image": "uint32 height\nuint32 width\nstring encoding\nuint32 step\nuint8[] data" };
  const frame = { height: 7, width: 10, encoding: "mono8", step: 10, data: long };

  it("become slices of the message, and the other fields stay columns", async () => {
    const { host, fields, payloads, codes } = await load("cdr", image, [frame]);
    const [topic] = host.objectTopics;
    expect(topic).toMatchObject({
      name: "/t",
      metadata: { kind: "image", encoding: "mono8", width: 10, height: 7, stride: 10 },
    });
    const { byteOffset, byteLength } = topic!.objects[0]!.slice!;
    expect(payloads[0]!.slice(byteOffset, byteOffset + byteLength)).toEqual(long);
    expect([fields(), codes()]).toEqual([[{ height: 7, width: 10, encoding: "mono8", step: 10 }], []]);
  });

  it("go to another topic when an image changes its layout", async () => {
    const { host, codes } = await load("cdr", image, [frame, { ...frame, height: 10, width: 7, step: 7 }, frame]);
    const topics = host.objectTopics.map(({ name, metadata, objects }) => [name, metadata["width"], objects.length]);
    expect(topics).toEqual([
      ["/t", 10, 2],
      ["/t@mono8_7x10", 7, 1],
    ]);
    expect(codes()).toEqual(["type-changed"]);
  });

  it("tell a compressed image's codec by its bytes", async () => {
    const types = { "sensor_msgs/CompressedImage": "string format\nuint8[] data" };
    const { host } = await load("ros1", types, [{ format: "bgr8; compressed", data: [0xff, 0xd8, ...long] }]);
    expect(host.objectTopics[0]!.metadata).toMatchObject({ kind: "image", encoding: "jpeg", width: 0, stride: 0 });
  });

  it("are named by path where a message has several, and do not include int8[] or short ones", async () => {
    const types = { "p/A": "uint8[] a\nbyte[] b\nint8[] c\nuint8[] d" };
    const { host, fields } = await load("ros1", types, [{ a: long, b: [...long], c: [...long], d: [5] }]);
    expect(host.objectTopics.map(({ name }) => name)).toEqual(["/t/a", "/t/b", "/t/c[int8]"]);
    expect(fields()[0]).toMatchObject({ "c[63]": 63, "d[0]": 5 });
  });
});

describe("`timeField`", () => {
  const types = { "p/A": "std_msgs/Header header\nuint64 boot_us\nfloat64 at", ...HEADER };
  const messages = [{ header: { stamp: { sec: 1_750_000_000, nanosec: 1 } }, boot_us: 5n, at: 1.75e12 }, {}];

  it.each([
    [{}, 7n, []],
    [{ live: true }, 1_750_000_000_000_000_001n, []],
    [{ timeField: "header" }, 1_750_000_000_000_000_001n, ["bad-time"]],
    [{ timeField: "header.stamp" }, 1_750_000_000_000_000_001n, ["bad-time"]],
    [{ timeField: "/header/stamp" }, 1_750_000_000_000_000_001n, ["bad-time"]],
    [{ timeField: "boot_us" }, 5000n, ["bad-time"]],
    [{ timeField: "boot_us", timeUnit: "ms" as const }, 5_000_000n, ["bad-time"]],
    [{ timeField: "at" }, 1_750_000_000_000_000_000n, ["bad-time"]],
    [{ timeField: "misspelt" }, 7n, ["bad-time"]],
  ])("%o takes the stamp, and the log time where it is 0", async (options, time, warnings) => {
    const { times, codes } = await load("cdr", types, messages, options);
    expect([times(), codes()]).toEqual([[time, 7n], warnings]);
  });

  it("takes the time of publishing", async () => {
    const { push, times } = await bind(channelOf("ros1", { "p/A": "int8 a" }), { timeField: "publish" });
    push([1], 3n);
    push([1]);
    expect(times()).toEqual([3n, 7n]);
  });
});
