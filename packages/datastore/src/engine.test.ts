import { ALL_TIME, unwrap } from "@pj/base";
import { expect, test } from "vitest";
import { rowsOf, setUp } from "../test/setup.js";
import { DataEngine } from "./index.js";

function load(engine, name, topics) {
  const writer = engine.createWriter();
  const dataset = unwrap(engine.createDataset({ name }));
  for (const [topicName, rows] of Object.entries(topics)) {
    const topic = unwrap(engine.createTopic(dataset, { name: topicName, maxChunkRows: 2 }));
    for (const [time, record] of rows) {
      const fields = Object.entries(record).map(([path, value]) =>
        unwrap(writer.ensureColumn(topic, path, typeof value === "string" ? "string" : "float64")),
      );
      unwrap(writer.appendRow(topic, BigInt(time), fields, Object.values(record)));
    }
  }
  unwrap(engine.commitChunks(writer.flushAll()));
  return dataset;
}

const contents = (engine, dataset) => {
  const reader = engine.createReader();
  return Object.fromEntries(unwrap(reader.listTopics(dataset)).map(({ id, name }) => [name, rowsOf(reader, id)]));
};

test("ids can be asked for, field id 0 included, and are never used twice", () => {
  const engine = new DataEngine();
  const timeDomain = unwrap(engine.createTimeDomain({ name: "gps", id: 4 }));
  const dataset = unwrap(engine.createDataset({ name: "run", id: 7, timeDomain }));
  const topic = unwrap(engine.createTopic(dataset, { name: "a", id: 9 }));
  const fieldIds = [5, 0, undefined].map(
    (id) => unwrap(engine.createTopicField(topic, { path: `f${id}`, type: "int8", id })).id,
  );
  expect([timeDomain, dataset, topic, fieldIds]).toEqual([4, 7, 9, [5, 0, 6]]);
  expect(engine.createTopicField(topic, { path: "again", type: "int8", id: 0 }).error.code).toBe("id-taken");
  unwrap(engine.retireTopic(topic));
  expect(engine.createTopic(dataset, { name: "a", id: 9 }).error.code).toBe("id-taken");
  expect(unwrap(engine.createTopic(dataset, { name: "a" }))).toBe(10);
  expect(engine.createReader().rangeQuery(topic).error.code).toBe("unknown-topic");
});

test("a display offset zones stored time alone", () => {
  const { engine, reader, dataset, append, commit, rows } = setUp();
  append(10);
  commit();
  const { timeDomain } = unwrap(reader.getDataset(dataset));
  unwrap(engine.setDisplayOffset(timeDomain, 4n));
  expect([unwrap(reader.getTimeDomain(timeDomain)).displayOffsetNs, rows()]).toEqual([4n, [[10, {}]]]);
});

test("eviction frees memory, and clearing resets the floor and keeps the handles", () => {
  const { engine, reader, dataset, topic, append, commit, rows } = setUp({ x: "float64" });
  for (let i = 0; i < 20_000; i++) append(i, { x: Math.sin(i) });
  commit();
  expect(engine.memoryUsage() / 20_000).toBeGreaterThan(8);
  expect(engine.memoryUsage() / 20_000).toBeLessThan(10);
  unwrap(engine.enforceRetention(1000n));
  expect(engine.memoryUsage(dataset)).toBeLessThan(40_000);
  const { revision, floor } = unwrap(reader.getMetadata(topic));
  unwrap(engine.clearDatasetChunks(dataset));
  append(1, { x: 1 });
  commit();
  expect([floor, rows()]).toEqual([18_999n, [[1, { x: 1 }]]]);
  expect(unwrap(engine.changesSince(topic, revision)).wasReset).toBe(true);
});

test("the earliest change since an old revision is never too late, however many commits followed", () => {
  const { engine, topic, append, commit } = setUp();
  for (let i = 1; i <= 3000; i++) {
    append(i);
    commit();
  }
  expect(unwrap(engine.changesSince(topic, 2500)).earliestTime).toBe(2501n);
  expect(unwrap(engine.changesSince(topic, 700)).earliestTime).toBeLessThanOrEqual(701n);
  expect(unwrap(engine.changesSince(topic, 3000)).earliestTime).toBeUndefined();
});

test("a cursor is not disturbed by what its own callback does to the engine", () => {
  const { engine, reader, topic, fields, append, commit } = setUp({ x: "float64" }, { maxChunkRows: 4 });
  for (let i = 0; i < 10; i++) append(i, { x: i });
  commit();
  const seen = [];
  unwrap(reader.rangeQuery(topic)).forEach((row) => {
    append(9 - seen.length, { x: -1 });
    commit();
    unwrap(engine.evictBefore(row.time + 2n));
    seen.push(row.getDouble(fields.x));
  });
  expect(seen).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

test("a row is read as its own type, and never converted silently", () => {
  const { reader, topic, fields, append, commit } = setUp({ i: "int16", u: "uint64", on: "bool", s: "string" });
  append(1, { i: -5, u: 2n ** 64n - 1n, on: true });
  commit();
  const row = unwrap(reader.latestAt(topic, 1n));
  expect([row.getInt64(fields.i), row.getUint64(fields.u), row.getBool(fields.on), row.getString(fields.s)]).toEqual([
    -5n,
    2n ** 64n - 1n,
    true,
    null,
  ]);
  expect(() => row.getInt64(fields.u)).toThrow('"u" is uint64');
  expect(() => row.getDouble(fields.s)).toThrow('"s" is string');
  expect(reader.series(fields.s).error.message).toContain("stringSeries");
  expect(() => unwrap(reader.series(fields.i)).decimate(ALL_TIME, 0)).toThrow("buckets");
});

test("statistics of 64-bit counters keep a spread that a double of each value would lose", () => {
  const { reader, fields, append, commit } = setUp({ n: "int64" });
  for (const extra of [1n, 3n]) append(0, { n: 2n ** 62n + extra });
  commit();
  expect(unwrap(reader.series(fields.n)).statistics()).toMatchObject({ min: 2n ** 62n + 1n, stddev: 1 });
});

test("flushTo hands over the chunks themselves, or nothing if one field differs", () => {
  const [source, target, stranger] = ["float64", "float64", "int8"].map((type) =>
    setUp({ x: type }, { maxChunkRows: 8 }),
  );
  for (let i = 0; i < 16; i++) source.append(i, { x: Math.sin(i) });
  source.commit();
  const firstBuffer = ({ reader, topic, fields }) => {
    const buffers = [];
    unwrap(reader.rangeQuery(topic)).forEachChunk((run) => buffers.push(run.doubles(fields.x).buffer));
    return buffers[0];
  };
  const buffer = firstBuffer(source);
  expect(source.engine.flushTo(stranger.engine).error.message).toContain('float64 field "x"');
  expect(source.rows()).toHaveLength(16);
  expect(unwrap(source.engine.flushTo(target.engine))).toEqual([target.topic]);
  expect(firstBuffer(target)).toBe(buffer);
  expect(source.rows()).toEqual([]);
});

test("a reloaded dataset keeps the ids of the topics and fields that it still has", () => {
  const [engine, loader] = [new DataEngine(), new DataEngine()];
  const reader = engine.createReader();
  const dataset = load(engine, "run", {
    imu: [[1, { gone: 1, x: 1, mode: 1 }]],
    old: [[1, {}]],
    derived: [[1, { v: 1 }]],
  });
  const [imu, , derived] = unwrap(reader.listTopics(dataset));
  const [x, mode] = ["x", "mode"].map((path) => reader.findField(imu.id, path));
  const rows = [5, 6, 7].map((time) => [time, { mode: "auto", x: time }]);
  const fresh = load(loader, "run", { gps: [[2, { fix: 3 }]], imu: rows });
  unwrap(engine.replaceDatasetFrom(dataset, loader, fresh, { keep: [derived.id] }));
  expect(contents(engine, dataset)).toEqual({ imu: rows, derived: [[1, { v: 1 }]], gps: [[2, { fix: 3 }]] });
  expect([...unwrap(reader.series(x)).readDoubles()]).toEqual([5, 6, 7]);
  expect(reader.series(mode).error.code).toBe("unknown-field");
  expect(loader.createReader().listDatasets()).toEqual([]);
});

test("merging shifts times, matches by name, and keeps a conflicting field beside the other", () => {
  const engine = new DataEngine();
  const first = load(engine, "a", {
    imu: [
      [1, { x: 1 }],
      [20, { x: 2 }],
    ],
  });
  const second = load(engine, "b", { imu: [[1, { y: 3, x: "low" }]], gps: [[2, { fix: 1 }]] });
  expect(engine.mergeDatasets(first, [{ dataset: second, shiftNs: 2n ** 63n - 2n }]).error.code).toBe("bad-time");
  expect(engine.mergeDatasets(first, [{ dataset: first }]).error.code).toBe("bad-argument");
  const { conflicts } = unwrap(engine.mergeDatasets(first, [{ dataset: second, shiftNs: 10n }]));
  expect(conflicts).toEqual([
    { topic: "imu", path: "x", targetType: "float64", sourceType: "string", movedTo: "x@string" },
  ]);
  expect(contents(engine, first)).toEqual({
    imu: [
      [1, { x: 1 }],
      [11, { y: 3, "x@string": "low" }],
      [20, { x: 2 }],
    ],
    gps: [[12, { fix: 1 }]],
  });
  expect(engine.createReader().listDatasets()).toHaveLength(1);
});
