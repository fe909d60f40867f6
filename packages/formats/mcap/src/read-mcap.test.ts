import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import zstd from "@foxglove/wasm-zstd";
import { bytesSource, fail, OK } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { buildMcap, load, payloadOf, recordsOf, withoutCrcs } from "../test/build-mcap.js";
import { readFile } from "./index.js";

const ALL = Array.from({ length: 40 }, (_, i) => i);
const NO_SUMMARY = { useStatistics: false, useSummaryOffsets: false, repeatSchemas: false, repeatChannels: false };
const LAYOUTS = {
  chunks: {},
  zstd: { compression: "zstd" },
  lz4: { compression: "lz4" },
  "no chunks": { useChunks: false },
  "no statistics": { useStatistics: false },
  "no summary": { ...NO_SUMMARY, useChunkIndex: false, useMessageIndex: false },
};

function expectIntact({ host }) {
  const wrong = host.messages.filter(({ time, payload }) => !payloadOf(Number(time)).equals(payload));
  expect(wrong).toEqual([]);
}

describe.each(Object.entries(LAYOUTS))("with %s", (_, layout) => {
  test("every message arrives, and can be fetched again", async () => {
    const { host, times, codes } = await load(await buildMcap(layout));
    expect([times, codes, host.doneShare]).toEqual([ALL, [], 1]);
    const schema = { typeName: "N", schemaEncoding: "jsonschema", schema: Uint8Array.of(0x7b, 0x7d) };
    expect(host.messages[0].channel).toEqual({ topic: "/a", encoding: "json", ...schema });
    expect(host.messages[10].channel).toEqual({ topic: "/b", encoding: "json" });
    expect(host.messages[10].publishTime).toBe(1010n);
    for (const [i, { payload, refetch }] of host.messages.entries()) {
      expect([Buffer.from(payload), Buffer.from(await refetch())]).toEqual([payloadOf(i), payloadOf(i)]);
    }
  });

  test("only wanted topics arrive", async () => {
    const { times, codes } = await load(await buildMcap(layout), { wantsTopic: (name) => name === "/b" });
    expect([times, codes]).toEqual([ALL.filter((i) => i % 20 >= 10), []]);
  });

  test("a cut at any byte gives the messages before it, and says so", async () => {
    const bytes = withoutCrcs(await buildMcap({ ...layout, count: 12 }));
    let count = 0;
    for (let end = 1; end < bytes.length; end++) {
      const loaded = await load(bytes.subarray(0, end));
      expectIntact(loaded);
      expect([end, loaded.codes, loaded.times]).toEqual([
        end,
        ["truncated"],
        ALL.slice(0, Math.max(count, loaded.times.length)),
      ]);
      count = loaded.times.length;
    }
    expect(count).toBe(12);
  });

  test("flipped bytes and wild lengths never throw, and no read passes the file's size", async () => {
    const sound = withoutCrcs(await buildMcap(layout));
    const edit = fc.tuple(fc.integer({ min: 8, max: sound.length - 1 }), fc.nat(255), fc.integer({ min: 1, max: 8 }));
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { maxLength: 10 }), async (edits) => {
        const bytes = Buffer.from(sound);
        for (const [at, byte, length] of edits) bytes.fill(byte, at, Math.min(at + length, bytes.length));
        const { result, reads, times, codes } = await load(bytes);
        expect([result.ok, Math.max(...reads) <= bytes.length]).toEqual([true, true]);
        expect(times.length === ALL.length || codes.length > 0).toBe(true);
      }),
    );
  });
});

describe("damage", () => {
  const timesIn = (bytes, { start }) => ALL.slice(bytes[start + 9], bytes[start + 17] + 1);

  test.each(["zstd", "lz4", undefined])(
    "no flipped byte in or near a %s chunk costs more than it",
    async (compression) => {
      const bytes = await buildMcap({ compression });
      const [, , chunk, next] = recordsOf(bytes, 6);
      const others = ALL.filter((i) => !timesIn(bytes, chunk).includes(i));
      for (let at = chunk.start; at < next.start; at++) {
        const loaded = await load(bytes.with(at, bytes[at] ^ 0x41));
        expectIntact(loaded);
        expect(loaded.times).toEqual(
          loaded.times.length === ALL.length || !loaded.codes.includes("corrupt") ? ALL : others,
        );
      }
    },
  );

  test("a chunk that fails its CRC is left out, and the summary stands in for its definitions", async () => {
    const bytes = await buildMcap();
    const [chunk] = recordsOf(bytes, 6);
    const { host, times } = await load(bytes.with(chunk.end - 1, 0));
    expect(times).toEqual(ALL.slice(timesIn(bytes, chunk).length));
    expect(host.warnings[0]).toMatchObject({
      code: "corrupt",
      message: expect.stringMatching(`byte ${chunk.start}.*CRC`),
    });
  });

  test("a cut chunk gives its whole messages, with or without a CRC", async () => {
    const bytes = await buildMcap();
    const chunk = recordsOf(bytes, 6)[2];
    const times = timesIn(bytes, chunk);
    expect((await load(bytes.subarray(0, chunk.end - 1))).times).toEqual(ALL.slice(0, times.at(-1)));
    expect((await load(withoutCrcs(bytes).subarray(0, chunk.end - 1))).times).toEqual(ALL.slice(0, times.at(-1)));
  });

  test("a wiped stretch among loose messages costs only those that it touches", async () => {
    const bytes = await buildMcap({ useChunks: false });
    const messages = recordsOf(bytes, 5);
    const loaded = await load(bytes.fill(0, messages[3].end - 20, messages[5].end - 4));
    expectIntact(loaded);
    expect([loaded.times, loaded.codes]).toEqual([ALL.toSpliced(3, 3), ["corrupt"]]);
  });

  test("a length past the end of the file is damage, not a limit", async () => {
    const bytes = await buildMcap({ useChunks: false });
    bytes.writeUInt32LE(2 ** 31, recordsOf(bytes, 5)[3].start + 1);
    expect(await load(bytes)).toMatchObject({ times: ALL.toSpliced(3, 1), codes: ["corrupt"] });
  });

  test("a damaged summary costs no message", async () => {
    const bytes = await buildMcap();
    const damaged = bytes.with(recordsOf(bytes, 8)[1].start + 30, 0xff);
    expect(await load(damaged)).toMatchObject({ times: ALL, codes: ["corrupt"] });
  });

  test("an unknown compression is named", async () => {
    const { host } = await load(await buildMcap({ compression: "brotli" }));
    expect(host.warnings[0]).toMatchObject({ code: "unsupported", message: expect.stringContaining("brotli") });
  });

  test("a log time past int64 costs its message", async () => {
    const bytes = await buildMcap({ useChunks: false });
    const loaded = await load(bytes.with(recordsOf(bytes, 5)[3].start + 22, 0x80));
    expect(loaded).toMatchObject({ times: ALL.toSpliced(3, 1), codes: ["bad-time"] });
  });
});

describe("refusals", () => {
  test("an empty file, and one of another format, say so", async () => {
    expect((await load(Buffer.alloc(0))).result.error.code).toBe("empty-file");
    expect((await load(Buffer.from("time,x\n1,2\n"))).result.error.code).toBe("unknown-format");
  });

  test("a message over the limit is refused unread, unless its topic is not wanted", async () => {
    const bytes = await buildMcap({ useChunks: false });
    const { start } = recordsOf(bytes, 5)[0];
    bytes.writeUInt32LE(2 ** 29, start + 1);
    const size = start + 9 + 2 ** 29;
    const { result, reads } = await load(bytes, { size });
    expect(result.error).toEqual({ code: "limit", message: expect.stringContaining("256 MiB") });
    expect(Math.max(...reads)).toBeLessThan(2 ** 21);
    expect((await load(bytes, { size, wantsTopic: () => false })).result.ok).toBe(true);
  });

  test("a chunk over the limit is refused unread", async () => {
    const bytes = await buildMcap();
    const { start } = recordsOf(bytes, 6)[0];
    bytes.writeBigUInt64LE(2n ** 33n + 40n, start + 1);
    bytes.writeBigUInt64LE(2n ** 33n, start + 41);
    const { result } = await load(bytes, { size: start + 49 + 2 ** 33 });
    expect(result.error).toEqual({ code: "limit", message: expect.stringContaining("1 GiB") });
  });

  test("the host can stop the load", async () => {
    const host = Object.assign(new RecordingHost(), { pushRawMessage: () => fail("limit", "too deep") });
    expect(await readFile(bytesSource("a.mcap", await buildMcap()), host)).toEqual(fail("limit", "too deep"));
  });
});

test("chunks that hold no wanted topic are not fetched, and no byte is fetched twice", async () => {
  const bytes = await buildMcap({ count: 30, payload: () => new Uint8Array(300_000) });
  const shareRead = async (wantsTopic) =>
    (await load(bytes, { wantsTopic })).reads.reduce((a, b) => a + b) / bytes.length;
  expect(await shareRead((name) => name === "/b")).toBeCloseTo(1 / 3, 2);
  expect(await shareRead(() => true)).toBeCloseTo(1, 2);
});

test("metadata records become metadata, and attachments become lazy objects", async () => {
  const more = async (writer) => {
    await writer.addMetadata({ name: "robot", metadata: new Map([["serial", "7"]]) });
    await writer.addAttachment({
      name: "a.urdf",
      mediaType: "text/xml",
      logTime: 3n,
      createTime: 0n,
      data: payloadOf(1),
    });
  };
  const { host, codes } = await load(await buildMcap({ more }));
  expect([Object.fromEntries(host.metadata), codes]).toEqual([{ library: "test", "robot.serial": "7" }, []]);
  const [{ name, metadata, objects }] = host.objectTopics;
  expect([name, metadata, objects[0].time]).toEqual(["_attachments/a.urdf", { mediaType: "text/xml" }, 3n]);
  expect(await objects[0].fetch()).toEqual(payloadOf(1));
});

test("ROS 2 messages that are compressed one by one are unpacked", async () => {
  const more = async (writer) => {
    const channelId = await writer.registerChannel({
      topic: "/c",
      schemaId: 0,
      messageEncoding: "cdr",
      metadata: new Map(),
    });
    const data = zstd.compress(payloadOf(5), 3);
    await writer.addMessage({ channelId, sequence: 0, logTime: 5n, publishTime: 5n, data });
    await writer.addMessage({ channelId, sequence: 0, logTime: 6n, publishTime: 6n, data: data.subarray(0, -1) });
  };
  const loaded = await load(await buildMcap({ count: 0, more }));
  expectIntact(loaded);
  expect([loaded.times, loaded.codes]).toEqual([[5], ["bad-message"]]);
  expect(Buffer.from(await loaded.host.messages[0].refetch())).toEqual(payloadOf(5));
});

test.each([undefined, "zstd"])(
  "the way to fetch a message again keeps none of its %s chunk alive",
  async (compression) => {
    const bytes = await buildMcap({ compression });
    const kept = [];
    const pushRawMessage = (_, { payload, refetch }) => (
      kept.push({ buffer: new WeakRef(payload.buffer), refetch }),
      OK
    );
    const read = async (at, length) => new Uint8Array(bytes.subarray(at, at + length));
    await readFile(
      { name: "a.mcap", size: bytes.length, read },
      Object.assign(new RecordingHost(), { pushRawMessage }),
    );
    await setTimeout();
    setFlagsFromString("--expose-gc");
    runInNewContext("gc")();
    expect(kept.filter(({ buffer }) => buffer.deref())).toHaveLength(0);
    expect(Buffer.from(await kept[39].refetch())).toEqual(payloadOf(39));
  },
);

test("messages past 4 GiB are read and fetched again", async () => {
  const rest = await buildMcap(LAYOUTS["no summary"]);
  const hole = 5 * 2 ** 30;
  const start = Buffer.concat([
    rest.subarray(0, 8),
    Uint8Array.of(7, ...new Uint8Array(BigUint64Array.of(BigInt(hole)).buffer)),
  ]);
  const read = async (at, length) =>
    at < hole ? Buffer.concat([start.subarray(at)], length) : rest.subarray(at - hole - 9, at - hole - 9 + length);
  const host = new RecordingHost();
  await readFile({ name: "a.mcap", size: hole + 9 + rest.length, read }, host);
  expect([host.messages.length, host.warnings]).toEqual([40, []]);
  expect(await host.messages[39].refetch()).toEqual(payloadOf(39));
});

describe("a file that is compressed as a whole", () => {
  const pack = () => buildMcap({ count: 5000 }).then((bytes) => Buffer.from(zstd.compress(bytes, 3)));

  test("is read, and its payloads can be fetched again", async () => {
    const { times, codes, host } = await load(await pack());
    expect([times.length, codes]).toEqual([5000, []]);
    expect(Buffer.from(await host.messages[4321].refetch())).toEqual(payloadOf(4321));
  });

  test("gives its start if it is cut off", async () => {
    const packed = await pack();
    const { times, codes } = await load(packed.subarray(0, packed.length >> 1));
    expect([times.slice(0, 1000), codes]).toEqual([[...Array(1000).keys()], ["truncated"]]);
  });
});
