import { McapIndexedReader, TempBuffer } from "@mcap/core";
import { unwrap } from "@pj/base";
import { expect, test } from "vitest";
import { appendGroups, expectStandardMcap, messageAt, range, readOffsets, recorded } from "../../test/messages.js";
import { SimulatedDisk } from "../../test/simulated-disk.js";
import { resetMark } from "../folder/durable-mark.js";
import { openReader } from "../read/journal-reader.js";
import { Recorder } from "../recorder.js";
import { openWriter } from "./open-writer.js";

/** The simulated disk needs only microtasks, so one turn of the event loop lets all of its work end. */
const settled = () => new Promise((resolve) => setImmediate(resolve));

async function start(options, disk = new SimulatedDisk()) {
  const marks = [];
  const writer = unwrap(await openWriter(disk.ports, { ...options, onDurable: (mark) => marks.push(mark) }));
  disk.operations.length = 0;
  return { disk, writer, marks };
}

test("appends within 100 ms share one sync, and are not read before it", async () => {
  const { disk, writer, marks } = await start();
  for (const n of range(0, 3)) {
    await writer.append([messageAt(n)]);
    disk.clock.advance(33);
    await settled();
  }
  expect([marks, await readOffsets(disk.ports)]).toEqual([[], []]);
  disk.clock.advance(1);
  await settled();
  expect(marks).toEqual([3n]);
  const syncs = disk.operations.filter((operation) => operation.startsWith("sync"));
  expect(syncs).toEqual([`sync ${disk.segments[0]}`, "sync .", "sync durable"]);
});

test("with syncMs 0, an append resolves only when it is durable", async () => {
  const { disk, writer } = await start({ syncMs: 0 });
  for (const n of range(0, 3)) {
    unwrap(await writer.append([messageAt(n)]));
    expect(await readOffsets(disk.afterPowerLoss().ports)).toEqual(range(0, n + 1));
  }
});

test("reopening reads only the last segment, and a read from a time skips the chunks of earlier ones", async () => {
  const disk = await recorded([40], { segmentBytes: 700 });
  expect(disk.segments.length).toBeGreaterThan(3);
  await start({ maxBytes: 1e6 }, disk);
  expect([...disk.readFiles].filter((name) => name.endsWith(".mcap"))).toEqual([disk.segments.at(-1)]);
  disk.bytes(disk.segments[0])[200] ^= 1;
  expect(await readOffsets(disk.ports, { fromTime: 1025n })).toEqual(range(25, 40));
});

test.each([2 ** 32 - 2, 2 ** 52 - 2])("offsets go on past the 32 bits of a sequence number, from %d", async (first) => {
  const disk = await recorded([]);
  await resetMark(disk.ports, BigInt(first));
  await appendGroups((await start({}, disk)).writer, [1, 2, 1]);
  const rebooted = disk.afterPowerLoss();
  await appendGroups((await start({}, rebooted)).writer, [1]);
  expect(await readOffsets(rebooted.ports)).toEqual(range(first, first + 5));
});

test("full chunks, whose memory is used again, give back each message and a valid index", async () => {
  const { disk, writer } = await start();
  await appendGroups(writer, [13_000, 13_000]);
  unwrap(await writer.close());
  expect(await readOffsets(disk.ports)).toEqual(range(0, 26_000));
  await expectStandardMcap([disk.bytes(disk.segments[0])], range(0, 26_000));
});

test("a chunk's span of time is right for messages out of order", async () => {
  const { disk, writer } = await start();
  const times = [2n ** 32n, 2n ** 40n + 1n, 2n ** 32n - 1n, 2n ** 40n];
  unwrap(await writer.append(times.map((time) => ({ ...messageAt(0), time }))));
  unwrap(await writer.close());
  const { chunkIndexes } = await McapIndexedReader.Initialize({
    readable: new TempBuffer(disk.bytes(disk.segments[0])),
  });
  expect(chunkIndexes).toMatchObject([{ messageStartTime: times[2], messageEndTime: times[1] }]);
});

test("a segment ends when its channel ids run out", async () => {
  const { disk, writer } = await start();
  const messages = range(0, 65_540).map((n) => ({ ...messageAt(0), channel: { topic: `${n}`, encoding: "" } }));
  unwrap(await writer.append(messages));
  unwrap(await writer.close());
  const topics = [];
  for await (const batch of unwrap(await openReader(disk.ports)).read({ fromOffset: 65_530n }))
    topics.push(...unwrap(batch).map(({ channel }) => Number(channel.topic)));
  expect([disk.segments.length, topics]).toEqual([2, range(65_530, 65_540)]);
});

test("retention by age removes whole segments, also while idle, and keeps the newest", async () => {
  const { disk, writer } = await start({ retainNs: 80_000_000_000n });
  for (let i = 0; i < 3; i++) {
    await appendGroups(writer, [2]);
    disk.clock.advance(30_000);
    await settled();
  }
  expect(await readOffsets(disk.ports)).toEqual([2, 3, 4, 5]);
  disk.clock.advance(1e6);
  await settled();
  expect(await readOffsets(disk.ports)).toEqual([4, 5]);
});

test("a reader that retention overtakes is told the first offset left", async () => {
  const { writer } = await start({ maxBytes: 3000, segmentBytes: 1 });
  await appendGroups(writer, [2]);
  const batches = writer.read()[Symbol.asyncIterator]();
  await batches.next();
  await appendGroups(writer, [10]);
  const { first } = unwrap(await writer.bounds());
  expect((await batches.next()).value.error.message).toContain(`offset 1; the first offset left is ${first}`);
});

test("when the disk stalls, a recorder asks its source to wait, and then counts what it drops", async () => {
  const { disk, writer } = await start();
  let resume;
  const stall = new Promise((resolve) => (resume = resolve));
  disk.fault = () => stall.then(() => Promise.reject(new Error("I/O error")));
  const warnings = [];
  const recorder = new Recorder(writer, { warn: (code) => warnings.push(code) });
  const message = { time: 0n, payload: new Uint8Array(2 ** 20) };
  const answers = [];
  while (warnings.length === 0) {
    answers.push(recorder.deliver(messageAt(0).channel, message));
    await settled();
  }
  expect([answers[0], answers.at(-1), answers.length < 160, warnings]).toEqual([true, false, true, ["dropped"]]);
  resume();
  await recorder.drained();
  expect((await writer.stopped).error.code).toBe("write-failed");
});

test.each([{ syncMs: -1 }, { syncMs: NaN }, { segmentBytes: 0 }, { maxBytes: 0 }])("%o is refused", async (options) => {
  expect((await openWriter(new SimulatedDisk().ports, options)).error.code).toBe("bad-argument");
});
