import { ALL_TIME, type DatasetId, MAX_TIMESTAMP, NO_UID, type ObjectTopicId, unwrap } from "@pj/base";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { ObjectStore } from "./index.js";

const [A, B, C] = [1, 2, 3] as [DatasetId, DatasetId, DatasetId];
const failure = (code) => ({ ok: false, error: { code } });
const timesOf = (store: ObjectStore, topic) => [...unwrap(store.readTimes(topic))];

function fill(store: ObjectStore, dataset, name, times, options = {}) {
  const topic = unwrap(store.registerTopic(dataset, { name, ...options }));
  for (const time of times) unwrap(store.pushOwned(topic, time, Uint8Array.of(1)));
  return topic;
}

test("any mix of pushes, budgets and evictions equals a sorted list", () => {
  const time = fc.integer({ min: -500, max: 500 });
  const step = fc.record({
    start: time,
    stride: fc.integer({ min: -7, max: 7 }),
    count: fc.oneof(fc.nat(4), fc.nat(400)),
    bytes: fc.nat(3),
    cutoff: fc.option(time, { freq: 2 }),
    probe: time,
  });
  const budgets = fc.record({ retainNs: fc.constantFrom(0n, 0n, 40n, 700n), maxBytes: fc.constantFrom(0, 0, 2, 900) });
  const property = fc.property(budgets, fc.array(step, { maxLength: 6 }), (budget, steps) => {
    const store = new ObjectStore();
    const topic = unwrap(store.registerTopic(A, { name: "camera", budget }));
    let list: { uid: number; time: bigint; bytes: number }[] = [];
    let [uid, cursor] = [0, NO_UID];
    const usage = () => list.reduce((sum, entry) => sum + entry.bytes, 0);
    const uids = (entries) => entries.map((entry) => entry.uid).join();
    for (const { start, stride, count, bytes, cutoff, probe } of steps) {
      const uidBefore = uid;
      for (let i = 0; i < count; i++) {
        const at = BigInt(start + ((i * stride) % 301));
        unwrap(
          bytes ? store.pushOwned(topic, at, new Uint8Array(bytes)) : store.pushLazy(topic, at, () => Uint8Array.of()),
        );
        list.splice(list.findLastIndex((entry) => entry.time <= at) + 1, 0, { uid: ++uid, time: at, bytes });
        while (budget.retainNs && list[0]!.time < list.at(-1)!.time - budget.retainNs) list.shift();
        while (budget.maxBytes && list.length > 1 && usage() > budget.maxBytes) list.shift();
      }
      if (cutoff !== null) {
        store.evictBefore(BigInt(cutoff));
        list = list.filter((entry) => entry.time >= cutoff);
      }
      const index = list.findLastIndex((entry) => entry.time <= probe);
      const range = { min: BigInt(start), max: BigInt(probe) };
      const inRange = list.filter((entry) => entry.time >= range.min && entry.time <= range.max);
      const drained = unwrap(store.drainNewSince(topic, cursor));
      cursor = drained.cursor;
      expect(uids(unwrap(store.entriesInRange(topic, ALL_TIME)))).toBe(uids(list));
      expect(uids(unwrap(store.entriesInRange(topic, range)))).toBe(uids(inRange));
      expect(uids(drained.entries)).toBe(uids(list.filter((e) => e.uid > uidBefore).sort((a, b) => a.uid - b.uid)));
      expect(unwrap(store.latestAt(topic, range.max))?.uid).toBe(list[index]?.uid);
      expect(unwrap(store.indexAt(topic, range.max)) ?? -1).toBe(index);
      expect(unwrap(store.entryAt(topic, index))?.uid).toBe(list[index]?.uid);
      expect(unwrap(store.entryByUid(topic, count as never))?.time).toBe(list.find((e) => e.uid === count)?.time);
      expect(store.memoryUsage()).toBe(usage());
    }
  });
  fc.assert(property);
});

test("latestAt fetches once while its answer stays the same, also during a slow fetch", async () => {
  const store = new ObjectStore();
  const topic = fill(store, A, "camera", [20n]);
  const fetch = vi.fn<() => Promise<Uint8Array>>(() => Promise.resolve(Uint8Array.of(7)));
  store.pushLazy(topic, 10n, fetch);
  const read = (time) => unwrap(store.latestAt(topic, time))!.read();
  await Promise.all([read(10n), read(11n)]);
  expect(unwrap(await read(12n))).toEqual(Uint8Array.of(7));
  expect(fetch).toHaveBeenCalledTimes(1);
  await read(20n);
  await read(10n);
  expect(fetch).toHaveBeenCalledTimes(2);
});

test("a failed fetch differs from an empty payload, and is tried again", async () => {
  const store = new ObjectStore();
  const topic = fill(store, A, "camera", []);
  store.pushLazy(
    topic,
    1n,
    vi.fn<() => Promise<Uint8Array>>().mockRejectedValueOnce(new Error("disk gone")).mockResolvedValue(Uint8Array.of()),
  );
  const read = () => unwrap(store.latestAt(topic, 1n))!.read();
  expect(await read()).toMatchObject({
    error: { code: "fetch-failed", message: expect.stringContaining("disk gone") },
  });
  expect(unwrap(await read())).toHaveLength(0);
});

test("an entry stays readable after its topic is cleared", async () => {
  const store = new ObjectStore();
  const topic = fill(store, A, "camera", [1n]);
  const entry = unwrap(store.entryAt(topic, 0))!;
  store.clear();
  expect(unwrap(store.getTopic(topic))).toMatchObject({ entryCount: 0, storedBytes: 0 });
  expect(unwrap(await entry.read())).toEqual(Uint8Array.of(1));
});

test("names are unique within a dataset, and ids are never reused", () => {
  const store = new ObjectStore();
  const id = 5 as ObjectTopicId;
  expect(fill(store, A, "camera", [], { id })).toBe(5);
  expect(store.registerTopic(A, { name: "camera" })).toMatchObject(failure("duplicate-name"));
  expect(fill(store, B, "camera", [])).toBe(6);
  unwrap(store.removeTopic(id));
  expect(store.registerTopic(A, { name: "camera", id })).toMatchObject(failure("id-taken"));
  expect(store.latestAt(id, 0n)).toMatchObject(failure("unknown-topic"));
});

test("bad times, payloads and budgets are refused", () => {
  const store = new ObjectStore();
  const topic = fill(store, A, "camera", []);
  expect(store.pushOwned(topic, 2n ** 63n, Uint8Array.of())).toMatchObject(failure("bad-time"));
  expect(store.pushOwned(topic, 0n, "text" as never)).toMatchObject(failure("type-mismatch"));
  expect(store.setRetentionBudget(topic, { maxBytes: -1 })).toMatchObject(failure("bad-argument"));
});

test("flushTo moves everything or nothing, and a cursor sees what it brings", () => {
  const [side, main] = [new ObjectStore(), new ObjectStore()];
  const topic = fill(main, A, "camera", [5n]);
  const { cursor } = unwrap(main.drainNewSince(topic, NO_UID));
  fill(side, A, "camera", [9n, 1n]);
  const lidar = fill(side, A, "lidar", [2n]);
  expect(side.flushTo(main)).toMatchObject(failure("mismatch"));
  expect(timesOf(main, topic)).toEqual([5n]);
  fill(main, A, "lidar", [], { id: lidar });
  expect(unwrap(side.flushTo(main))).toEqual([topic, lidar]);
  expect(unwrap(main.drainNewSince(topic, cursor)).entries.map(({ time }) => time)).toEqual([9n, 1n]);
  expect(side.memoryUsage()).toBe(0);
});

test("a reload keeps the ids of the topics that are still there", () => {
  const [store, staged] = [new ObjectStore(), new ObjectStore()];
  fill(store, A, "gone", [1n]);
  const camera = fill(store, A, "camera", [1n]);
  fill(staged, B, "camera", [7n], { metadata: { width: 2 } });
  fill(staged, B, "new", [8n]);
  unwrap(store.replaceDatasetFrom(A, staged, B));
  expect(store.listTopics()).toMatchObject([{ id: camera, metadata: { width: 2 } }, { name: "new" }]);
  expect(timesOf(store, camera)).toEqual([7n]);
  expect(staged.listTopics()).toEqual([]);
});

test("a merge shifts times, and keeps topics with other metadata apart", () => {
  const store = new ObjectStore();
  const camera = fill(store, A, "camera", [1n, 20n]);
  fill(store, B, "camera", [1n]);
  fill(store, C, "camera", [1n], { metadata: { encoding: "png" } });
  expect(store.mergeDatasets(A, [{ dataset: A }])).toMatchObject(failure("bad-argument"));
  const tooFar = [{ dataset: B }, { dataset: C, shiftNs: MAX_TIMESTAMP }];
  expect(store.mergeDatasets(A, tooFar)).toMatchObject(failure("bad-time"));
  const report = unwrap(store.mergeDatasets(A, [{ dataset: B, shiftNs: 10n }, { dataset: C }]));
  expect(timesOf(store, camera)).toEqual([1n, 11n, 20n]);
  expect(report.conflicts).toEqual([{ dataset: C, name: "camera", movedTo: "camera_2" }]);
  expect(store.listTopics().map(({ dataset }) => dataset)).toEqual([A, A]);
});

test("eviction tells which topics lost entries, and can be kept to one", () => {
  const store = new ObjectStore();
  const [left, right] = ["left", "right"].map((name) => unwrap(store.registerTopic(1, { name })));
  for (const topic of [left, right]) for (const time of [1n, 2n]) store.pushOwned(topic, time, new Uint8Array(1));
  expect([2n, 2n].map((cutoff) => unwrap(store.evictTopicBefore(left, cutoff)))).toEqual([true, false]);
  expect(store.listTopics().map(({ entryCount }) => entryCount)).toEqual([1, 2]);
  expect(unwrap(store.evictBefore(2n))).toEqual([right]);
  expect([store.evictBefore(2).error.code, store.evictTopicBefore(9, 2n).error.code]).toEqual([
    "bad-time",
    "unknown-topic",
  ]);
});
