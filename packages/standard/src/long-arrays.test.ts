import { bytesSource, OK, unwrap } from "@pj/base";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { arrowFile, nestedTable } from "../../arrow-import/test/tables.js";
import * as protobuf from "../../encodings/protobuf/test/channel.js";
import * as ros from "../../encodings/ros/test/channel.js";
import { buildMcap } from "../../formats/mcap/test/build-mcap.js";
import { fileOf, NESTED } from "../../formats/parquet/test/files.js";
import * as ulog from "../../formats/ulog/test/build-log.js";
import { count, scriptedSession, SECOND } from "../test/scripted-sender.js";
import { createRuntime } from "./index.js";

const file = (name, content) => bytesSource(name, Buffer.from(content));
const jsonLines = (rows, name = "a.jsonl") => file(name, rows.map((row) => JSON.stringify(row)).join("\n"));

/** Every row, with the type and the value of each field that it has. */
function rowsOf(runtime) {
  const wholeTopics = runtime.datasets.flatMap(({ topics }) => topics.map(({ id }) => id));
  return Array.from(runtime.rows({ series: runtime.listSeries(), wholeTopics }), ({ time, source, values }) => {
    const fields = source.fields.map(({ path, type }, i) => [`${path} ${type}`, values[i]]);
    return { time, ...Object.fromEntries(fields.filter(([, value]) => value !== null)) };
  });
}

/** Naming every element past a low limit must give the rows that a load with no limit gives. */
async function expectWhole(recording, arrayLimit = 2) {
  const [whole, clamped] = [createRuntime(), createRuntime()];
  await whole.load(recording, { arrayLimit: Infinity });
  await clamped.load(recording, { arrayLimit });
  const listedCount = clamped.listSeries().length;
  await clamped.fetch(whole.listSeries().map(({ name }) => name));
  expect(rowsOf(clamped)).toEqual(rowsOf(whole));
  return whole.listSeries().length - listedCount;
}

/** Messages as a source gives them: one that can read them again, or one that cannot. */
const messages = (channel, payloads, canRefetch) => ({
  name: "m",
  async write(view) {
    const binding = unwrap(await view.ensureParserBinding(channel));
    for (const [i, payload] of payloads.entries())
      unwrap(
        view.pushRawMessage(binding, { time: BigInt(i), payload, refetch: canRefetch ? () => payload : undefined }),
      );
    return OK;
  },
});

describe("every element comes back, exactly and with its type", () => {
  test("in JSON of any shape, with times that repeat and go back", async () => {
    const list = (item) => fc.array(item, { maxLength: 5 });
    const number = fc.double({ noNaN: true, noDefaultInfinity: true });
    const point = fc.record({ x: fc.option(number), tags: list(fc.string()), on: fc.boolean() });
    const row = fc.record({ time: fc.nat(3), r: list(number), m: list(list(number)), p: list(point) });
    const property = fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 8 }), async (rows) => {
      // The last listed element tells rows of one time apart.
      const marked = rows.map((each, i) => ({ ...each, r: each.r.map((value, n) => (n < 2 ? i : value)) }));
      await expectWhole(jsonLines(marked.map(({ time, r }) => ({ time, r }))));
      await expectWhole(jsonLines(rows.map((each, time) => ({ ...each, time }))));
    });
    await fc.assert(property, { seed: 14, numRuns: 60 });
  });

  test("in JSON with 64-bit integers, and an element that changes its type", async () => {
    const lines = '{"time":0,"r":[0,0,9007199254740993,1]}\n{"time":1,"r":[0,0,5,"off"]}';
    expect(await expectWhole(file("a.jsonl", lines))).toBe(3);
  });

  test("in MessagePack, in a batch of rows", async () => {
    const row = (last) => [0x81, 0xa1, 0x72, 0x93, 1, 2, last];
    const payload = Uint8Array.from([0x92, ...row(3), ...row(4)]);
    expect(await expectWhole(messages({ topic: "t", encoding: "msgpack" }, [payload], true))).toBe(1);
  });

  describe.each([true, false])("from a source that can read again: %s", (canRefetch) => {
    test.each(["ros1", "cdr"])("in %s", async (encoding) => {
      const types = {
        "p/A": "uint8 pad\nfloat32[] r\nint64[4] big\nbool[] on\nstring[] names\nuint8[] data\nPoint[] points",
        "p/Point": "int16 x\nfloat64[] w",
      };
      const of = (n) => ({
        pad: 1,
        r: count(0, n).map((i) => i + 0.1),
        big: [1n, 2n, 2n ** 62n + 1n, -4n],
        on: count(0, n).map((i) => i % 2 === 0),
        names: count(0, n).map((i) => `é${i}`),
        data: count(0, n),
        points: count(0, n).map((x) => ({ x, w: count(0, 4 - x) })),
      });
      const payloads = [4, 1, 3, 2].map(of).map(ros.encoderOf(encoding, types));
      expect(await expectWhole(messages(ros.channelOf(encoding, types), payloads, canRefetch))).toBe(18);
    });

    test("in Protobuf, also where a message comes in two parts", async () => {
      const channel = protobuf.channelOf({
        "p.A": ["repeated float r", "repeated sint64 n", "repeated string s", "repeated p.B b"],
        "p.B": ["uint32 x", "repeated double w"],
      });
      const one = channel.encode({ r: [1, 2, 3.1], n: [1n, 2n, -(2n ** 60n)], s: ["a", "b", "c"] });
      const other = channel.encode({ r: [4], b: [{ w: [1, 2, 3] }, { x: 1 }, { x: 2, w: [7] }] });
      expect(await expectWhole(messages(channel, [one, other, Buffer.concat([one, other])], canRefetch))).toBe(7);
    });
  });

  test("in Arrow and Parquet", async () => {
    expect(await expectWhole(file("a.arrow", arrowFile(nestedTable())), 1)).toBeGreaterThan(1);
    expect(await expectWhole(file("a.parquet", fileOf(NESTED)), 1)).toBe(4);
  });

  test("in ULog", async () => {
    const { data, f32, format, log, subscribe, u16, u64 } = ulog;
    const formats = [format("esc:uint16_t[3] rpm;char[2] name;"), format("t:uint64_t timestamp;float[3] v;esc[3] e;")];
    const escs = (first) => count(0, 3).flatMap((i) => [u16(first + i, 2, 3 + i), `e${i}`]);
    const rows = [1, 2].map((n) => data(0, u64(n), f32(1, 2, n + 0.1), ...escs(n)));
    expect(await expectWhole(file("a.ulg", log(...formats, subscribe(0, "t"), ...rows)))).toBe(7);
  });
});

describe("naming an element", () => {
  const scans = count(0, 3).map((time) => ({ time, r: count(time, time + 200) }));
  const values = (runtime, path) => [...runtime.series(path).readValues()];

  test("gives it by any ending of its path, in an expression, and after a reload", async () => {
    const runtime = createRuntime();
    const dataset = await runtime.load(jsonLines(scans));
    expect(dataset.warnings).toMatchObject([{ code: "array-clamped", count: 3 }]);
    expect([values(runtime, "r[100]"), values(runtime, "a.jsonl:a/r[64]")]).toEqual([count(100, 103), count(64, 67)]);
    await runtime.derive(["d = {r[199]} - {r[1]}"]);
    expect(values(runtime, "d")).toEqual([198, 198, 198]);
    expect(() => runtime.series("r[200]")).toThrow(/no series/);
    await runtime.reload(dataset, jsonLines(scans.slice(1)));
    expect([values(runtime, "r[100]"), values(runtime, "d")]).toEqual([count(101, 103), [198, 198]]);
  });

  test("finds it in each run of a file whose clock restarts", async () => {
    const runtime = createRuntime();
    const run = (first) => count(0, 20).map((time) => ({ time, r: count(first + time, first + time + 101) }));
    await runtime.load(jsonLines([...run(0), ...run(1000)]));
    const found = runtime.datasets.map(({ name }) => values(runtime, `${name}:r[100]`));
    expect(found).toEqual([count(100, 120), count(1100, 1120)]);
  });

  test("finds it in all the parts of a merge", async () => {
    const runtime = createRuntime();
    const late = await runtime.load(jsonLines(scans.slice(2), "log_2.jsonl"));
    runtime.merge(late, [await runtime.load(jsonLines(scans.slice(0, 2), "log_1.jsonl"))]);
    expect(values(runtime, "r[100]")).toEqual(count(100, 103));
  });

  test("leaves a scan in its file until it is fetched", async () => {
    const types = { "p/Scan": "float32[] ranges" };
    const { schema, typeName, schemaEncoding } = ros.channelOf("cdr", types);
    const more = async (writer) => {
      const schemaId = await writer.registerSchema({ name: typeName, encoding: schemaEncoding, data: schema });
      const channel = { topic: "/scan", schemaId, messageEncoding: "cdr", metadata: new Map() };
      const channelId = await writer.registerChannel(channel);
      for (const { time, r } of scans) {
        const data = ros.encoderOf("cdr", types)({ ranges: r });
        await writer.addMessage({ channelId, sequence: 0, logTime: BigInt(time), publishTime: 0n, data });
      }
    };
    const runtime = createRuntime();
    const dataset = await runtime.load(file("a.mcap", await buildMcap({ count: 0, compression: "zstd", more })));
    expect(dataset.objectTopics).toMatchObject([{ name: "/scan/ranges[float32]", entryCount: 3, storedBytes: 0 }]);
    expect(values(runtime, "ranges[3]")).toEqual([3, 4, 5]);
    expect(() => runtime.series("ranges[150]")).toThrow(/runtime.fetch/);
    await runtime.fetch(["ranges[150]"]);
    expect(runtime.series("ranges[150]").readValues()).toEqual(Float32Array.of(150, 151, 152));
  });

  test("follows a live source: before its first message, between commits, through a pause and eviction", async () => {
    const live = await scriptedSession({ retainNs: 4n * SECOND }, ["d = 2 * {r[100]}"]);
    const send = async (timestamp, length = 200) => {
      live.deliver("a", JSON.stringify({ timestamp, r: count(timestamp, timestamp + length) }));
      await live.pass();
    };
    await send(1, 70);
    await send(2);
    expect([live.values("d"), live.values("r[150]")]).toEqual([[204], [152]]);
    live.session.pause();
    await send(3);
    expect(live.values("r[160]")).toEqual([162]);
    live.session.resume();
    await send(4);
    expect([live.values("d"), live.values("r[160]")]).toEqual([count(204, 210, 2), count(162, 165)]);
    for (const timestamp of count(5, 20)) await send(timestamp);
    expect(live.values("r[150]")).toEqual(live.values("r[0]").map((first) => first + 150));
    expect(live.values("r[0]").length).toBeLessThan(15);
  });
});
