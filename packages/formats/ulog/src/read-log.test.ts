import { bytesSource, CONTRACT_VERSION, fail } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import { describe, expect, test } from "vitest";
import {
  data,
  f32,
  f64,
  format,
  header,
  join,
  keyValue,
  load,
  log,
  OLD_HEADER,
  record,
  subscribe,
  SYNC,
  u16,
  u32,
  u64,
  u8,
} from "../test/build-log.js";
import { manifest, readFile } from "./index.js";

const ALT = join(format("alt:uint64_t timestamp;float m;"), subscribe(0, "alt"));
const alt = (timeUs, id = 0) => data(id, u64(timeUs), f32(timeUs));
const timesOf = (host, topic) => host.rows(topic).map(({ time }) => Number(time / 1000n));

describe("messages", () => {
  test("the plugin reads a log, with or without flags", async () => {
    expect(manifest.contractVersion).toBe(CONTRACT_VERSION);
    for (const start of [header(), OLD_HEADER]) {
      const host = new RecordingHost();
      expect((await readFile(bytesSource("a.ulg", join(start, ALT, alt(7), SYNC)), host, {})).ok).toBe(true);
      expect(host.rows("alt")).toEqual([{ time: 7000n, fields: { m: 7 } }]);
      expect([host.warnings, host.doneShare]).toEqual([[], 1]);
    }
  });

  test("every type keeps its value, at any alignment", async () => {
    const fields = "int8_t a;uint64_t timestamp;uint8_t b;bool c;int16_t d;uint16_t e;int32_t f;uint32_t g;int64_t h;";
    const message = [u8(255), u64(1_750_000_000_123_457), u8(255, 2), u16(-2, -2), u32(-3, -3), u64(-4, -4)];
    const { host } = await load(
      log(
        format(`all:${fields}uint64_t i;float j;double k;char l;char[6] s;char[2] full;`),
        subscribe(9, "all"),
        data(9, ...message, f32(-0), f64(NaN), "A", "é\0abc", "xy"),
      ),
    );
    const integers = { a: -1, b: 255, d: -2, e: 65_534, f: -3, g: 2 ** 32 - 3, h: -4n, i: 2n ** 64n - 4n };
    expect(host.rows("all")).toEqual([
      { time: 1_750_000_000_123_457_000n, fields: { ...integers, c: true, j: -0, k: NaN, l: 65, s: "é", full: "xy" } },
    ]);
  });

  test("nested types flatten, padding is left out, and the padding at the end may be absent", async () => {
    const inner = (value) => join(u64(value), u8(value, 0xee));
    const { host, codes } = await load(
      log(
        format("outer:inner[2] pair;uint64_t timestamp;uint8_t[1] one;uint8_t[3] _padding0;"),
        format("inner:uint64_t timestamp;uint8_t v;uint8_t _padding0;"),
        subscribe(0, "outer"),
        data(0, inner(1), inner(2), u64(10), u8(3)),
        data(0, inner(1), inner(2), u64(11), u8(3, 0, 0, 0)),
      ),
    );
    const fields = { "pair[0].timestamp": 1n, "pair[0].v": 1, "pair[1].timestamp": 2n, "pair[1].v": 2, "one[0]": 3 };
    expect(host.rows("outer")).toEqual([10_000n, 11_000n].map((time) => ({ time, fields })));
    expect(codes).toEqual([]);
  });

  test("instances are topics of their own, and one that is added again stays one", async () => {
    const more = [subscribe(1, "alt", 1), subscribe(2, "alt", 2), record("R", u16(0)), subscribe(3, "alt")];
    const { host } = await load(log(ALT, alt(1), ...more, alt(2, 1), alt(3, 3)));
    expect(host.topicNames).toEqual(["alt", "alt.1"]);
    expect([timesOf(host, "alt"), timesOf(host, "alt.1")]).toEqual([[1, 3], [2]]);
  });

  test("names that clash get a suffix", async () => {
    const { host, codes } = await load(
      log(format("_log:uint64_t timestamp;uint8_t a;uint8_t a;"), subscribe(0, "_log"), data(0, u64(1), u8(1, 2))),
    );
    expect([host.rows("_log_2")[0].fields, codes]).toEqual([{ a: 1, a_2: 2 }, ["duplicate-name"]]);
  });

  test("arrays are clamped, and the fields after them stay right", async () => {
    const bytes = log(format("t:uint64_t timestamp;uint8_t[4] v;uint8_t z;"), subscribe(0, "t"));
    const { host } = await load(join(bytes, data(0, u64(1), u8(1, 2, 3, 4, 5))), { arrayLimit: 2 });
    expect(host.rows("t")[0].fields).toEqual({ "v[0]": 1, "v[1]": 2, z: 5 });
    expect(host.warnings).toEqual([{ code: "array-clamped", message: expect.stringContaining("t/v"), count: 1 }]);
  });

  test("batches and pieces of any size give the same rows", async () => {
    const times = Array.from({ length: 2500 }, (_, i) => i);
    const messages = times.map((i) => data(0, u64(i), `${i >> 2}`.padEnd(3, "\0"), f64(i)));
    const bytes = log(format("t:uint64_t timestamp;char[3] s;double v;"), subscribe(0, "t"), messages);
    const rows = times.map((i) => ({ time: BigInt(i * 1000), fields: { s: `${i >> 2}`, v: i } }));
    for (const pieceBytes of [7, 1000, undefined])
      expect((await load(bytes, { pieceBytes })).host.rows("t")).toEqual(rows);
  });

  test("runs of 32-bit fields of any length keep their values, around text and padding", async () => {
    const fields = "float[5] a;char[4] s;float[2] b;uint32_t _padding0;float[9] c;";
    const valuesOf = (row) => Array.from({ length: 16 }, (_, i) => row * 100 + i);
    const message = (v) => [f32(...v.slice(0, 5)), "text", f32(...v.slice(5, 7)), u32(0), f32(...v.slice(7))];
    const messages = [0, 1, 2].map((row) => data(0, u64(row), message(valuesOf(row))));
    const { host } = await load(log(format(`t:uint64_t timestamp;${fields}`), subscribe(0, "t"), messages));
    const expected = [0, 1, 2].map((row) => valuesOf(row).toSpliced(5, 0, "text"));
    expect(host.rows("t").map((row) => Object.values(row.fields))).toEqual(expected);
  });

  test("the widest message fits", async () => {
    const wide = data(0, u64(1), new Uint8Array(65_525).fill(9));
    const bytes = log(format("t:uint64_t timestamp;uint8_t[65525] v;"), subscribe(0, "t"), wide);
    expect((await load(bytes, { arrayLimit: 1e5, pieceBytes: 100 })).host.rows("t")[0].fields["v[65524]"]).toBe(9);
  });

  test("unwanted topics are not created, and still give dropouts their time", async () => {
    const { host } = await load(log(ALT, alt(70), record("O", u16(3))), { wantsTopic: (name) => name !== "alt" });
    expect([host.topicNames, timesOf(host, "_dropouts")]).toEqual([["_dropouts"], [70]]);
  });

  test("appended sections are read, though the section before ends inside a record", async () => {
    const first = join(ALT, alt(1), alt(2).subarray(0, 9));
    const at = header().length + first.length;
    const start = header({ incompatible: 1, appendedAt: [at, at + alt(3).length, 0] });
    const { host, codes } = await load(join(start, first, alt(3), alt(4)));
    expect([timesOf(host, "alt"), codes]).toEqual([[1, 3, 4], []]);
    expect((await load(join(start, ALT, alt(1)))).codes).toEqual(["truncated"]);
  });

  test("a record of a future type is stepped over", async () => {
    const { host, codes } = await load(log(ALT, alt(1), record("Z", "new"), record("Y"), alt(2)));
    expect([timesOf(host, "alt"), codes]).toEqual([[1, 2], ["unsupported"]]);
  });
});

describe("time", () => {
  test.each([
    ["one stray stamp", [20e6, 1194e6, 20.3e6], 20.3e6],
    ["a stray stamp just before it", [20e6, 20.3e6, 1194e6], 20.3e6],
    ["two stray stamps", [20e6, 1194e6, 1194e6, ...Array(20).fill(20.3e6)], 20.3e6],
    ["a slow topic", [20e6, 25e6, 30e6], 30e6],
  ])("a dropout after %s has the log's time", async (_, stamps, timeUs) => {
    const { host } = await load(
      log(
        ALT,
        stamps.map((stamp) => alt(stamp)),
        record("O", u16(3)),
      ),
    );
    expect(timesOf(host, "_dropouts")).toEqual([timeUs]);
  });

  test("a narrow timestamp wraps around", async () => {
    const messages = [20_000, 50_000, 10].map((ticks) => data(0, u16(ticks)));
    const { host } = await load(log(format("t:uint16_t timestamp;"), subscribe(0, "t"), messages));
    expect(timesOf(host, "t")).toEqual([20_000, 50_000, 65_546]);
  });

  test("a message with no timestamp takes the latest time", async () => {
    const { host, codes } = await load(log(format("t:uint8_t v;"), ALT, subscribe(1, "t"), alt(40), data(1, u8(1))));
    expect([timesOf(host, "t"), codes]).toEqual([[40], ["no-time-column"]]);
  });

  test("a time past int64 nanoseconds costs its row", async () => {
    const { host, codes } = await load(log(ALT, alt(1), alt(2 ** 60), record("L", "6", u64(2 ** 60), "x"), alt(2)));
    expect([host.topicNames, timesOf(host, "alt"), codes]).toEqual([["alt"], [1, 2], ["bad-time"]]);
  });
});

describe("besides messages", () => {
  test("info, first parameters and defaults become metadata", async () => {
    const accent = Buffer.from("é");
    const { host } = await load(
      log(
        record("I", keyValue("char[3] sys_name", "PX4")),
        record("I", keyValue("uint64_t boot", u64(2 ** 60))),
        record("I", keyValue("uint8_t[2] id", u8(1, 0xab))),
        record("I", keyValue("float[2] at", f32(1.5, 2))),
        record("P", keyValue("float GAIN", f32(0.5))),
        record("Q", u8(3), keyValue("float GAIN", f32(0.25))),
        record("M", u8(0), keyValue("char[2] console", join("a", accent.subarray(0, 1)))),
        record("M", u8(1), keyValue("char[1] console", accent.subarray(1))),
        record("M", u8(0), keyValue("char[1] console", "b")),
      ),
    );
    const parameters = { GAIN: 0.5, "GAIN.default": 0.25, "GAIN.setup_default": 0.25 };
    const info = { sys_name: "PX4", boot: 2n ** 60n, id: "01ab", at: "1.5, 2", console: "aé\nb" };
    expect(Object.fromEntries(host.metadata)).toEqual({ ...info, ...parameters });
  });

  test("log lines, parameter changes and dropouts become topics", async () => {
    const { host, codes } = await load(
      log(
        ALT,
        record("P", keyValue("int32_t MODE", u32(2))),
        alt(20),
        record("L", "4", u64(21), "low battery"),
        record("C", "6", u16(7), u64(22), "armed"),
        record("P", keyValue("float MODE", f32(0.5))),
        record("O", u16(30)),
      ),
    );
    expect(host.rows("_log")).toEqual([
      { time: 21_000n, fields: { level: 4, message: "low battery" } },
      { time: 22_000n, fields: { level: 6, message: "armed", tag: 7 } },
    ]);
    expect(host.rows("_parameters")).toEqual([{ time: 5000n, fields: { MODE: 2 } }]);
    expect(host.rows("_dropouts")).toEqual([{ time: 20_000n, fields: { duration_ms: 30 } }]);
    expect(codes).toEqual(["bad-message"]);
  });
});

describe("refusals", () => {
  const chain = (depth) =>
    log(
      Array.from({ length: depth }, (_, i) => format(`f${i}:${i + 1 < depth ? `f${i + 1}` : "uint8_t"} a;`)),
      subscribe(0, "f0"),
    );
  const longNames = ["a:b[60]", "b:c[60]", "c:uint8_t[16]"].map((start) => format(`${start} ${"n".repeat(9000)};`));

  test.each([
    ["an empty file", join(), "empty-file", /empty/],
    ["another format", join("time,x\n1,2\n3,4\n5,6\n"), "unknown-format", /not a ULog/],
    ["a cut header", header().subarray(0, 12), "truncated", /byte 12/],
    ["an unknown incompatible flag", header({ incompatible: 0x100 }), "unsupported", /incompatible/],
    ["nesting past the limit", chain(129), "limit", /nesting.*128/],
    ["nesting far past the limit", chain(20_000), "limit", /nesting.*128/],
    ["names that multiply", log(longNames, subscribe(0, "a"), data(0, new Uint8Array(57_600))), "limit", /16 MiB/],
  ])("%s is an error that says so", async (_, bytes, code, message) => {
    expect((await load(bytes)).result.error).toEqual({ code, message: expect.stringMatching(message) });
  });

  test("nesting at the limit is read", async () => {
    const { host } = await load(join(chain(128), data(0, u8(3))));
    expect(Object.values(host.rows("f0")[0].fields)).toEqual([3]);
  });

  test("a refusal by the host ends the load", async () => {
    const host = Object.assign(new RecordingHost(), { ensureTopic: () => fail("limit", "too many topics") });
    expect(await readFile(bytesSource("a.ulg", log(ALT, alt(1))), host, {})).toEqual(fail("limit", "too many topics"));
  });

  test.each(["bad:bad inner;", "bad:float[4000000000] v;", "bad:missing m;", "bad:float;", "other:float v;"])(
    "the format %s costs only its own topic",
    async (text) => {
      const bad = Array.from({ length: 20 }, () => data(1, u64(1)));
      const { host, codes } = await load(log(format(text), ALT, subscribe(1, "bad"), alt(1), bad, alt(2)));
      expect([host.topicNames, timesOf(host, "alt"), codes]).toEqual([["alt"], [1, 2], ["corrupt"]]);
    },
  );
});
