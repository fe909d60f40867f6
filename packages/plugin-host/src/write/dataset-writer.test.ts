import { unwrap } from "@pj/base";
import { expect, test } from "vitest";
import { setUp } from "../../test/setup.js";

const typesOf = (reader, topic) => unwrap(reader.getMetadata(topic)).fields.map(({ path, type }) => `${path}:${type}`);

test("ensuring twice gives the same handles, and only the host makes rows visible", () => {
  const { host, view, contents } = setUp();
  const topic = unwrap(view.ensureTopic("imu"));
  const x = unwrap(view.ensureField(topic, "x", "float64"));
  expect([unwrap(view.ensureTopic("imu")), unwrap(view.ensureField(topic, "x", "float64"))]).toEqual([topic, x]);
  unwrap(view.appendBoundRecord(topic, 2n, [x], [0.5]));
  unwrap(view.appendColumns(topic, BigInt64Array.of(1n), [{ field: x, values: Float64Array.of(7) }]));
  expect(contents()).toEqual({ imu: [] });
  expect(unwrap(host.flushPending())).toEqual([topic]);
  expect(contents()).toEqual({
    imu: [
      [1, { x: 7 }],
      [2, { x: 0.5 }],
    ],
  });
});

test("a record creates its fields; a bare null creates none, and a typed null does", () => {
  const { view, reader } = setUp();
  const topic = unwrap(view.ensureTopic("imu"));
  const values = [1, 2n ** 63n, true, "a", null, { type: "int8", value: null }, { type: "float32", value: 1 }];
  for (const time of [0n, 1n])
    unwrap(view.appendRecord(topic, time, ["n", "u", "b", "s", "bare", "typed", "f"], values));
  expect(typesOf(reader, topic)).toEqual(["n:float64", "u:uint64", "b:bool", "s:string", "typed:int8", "f:float32"]);
});

test("one frozen array of paths keeps its meaning, through a bare null and another record's keys", () => {
  const { host, view, contents } = setUp();
  const topic = unwrap(view.ensureTopic("imu"));
  const paths = Object.freeze(["a", "b"]);
  unwrap(view.appendRecord(topic, 0n, paths, [null, 1]));
  expect(view.appendRecord(topic, 0n, paths, [9]).error.code).toBe("length-mismatch");
  unwrap(view.appendRecord(topic, 1n, paths, [2, 3]));
  unwrap(view.appendRecord(topic, 2n, ["b", "a"], [4, 5]));
  unwrap(view.appendRecord(topic, 3n, paths, [6, 7]));
  host.flushPending();
  expect(contents().imu.map(([, { a, b }]) => [a, b])).toEqual([
    [undefined, 1],
    [2, 3],
    [5, 4],
    [6, 7],
  ]);
});

test("keys may change order between records, also within one reused array", () => {
  const { host, view, contents } = setUp();
  const topic = unwrap(view.ensureTopic("imu"));
  const paths = ["a", "b"];
  unwrap(view.appendRecord(topic, 0n, paths, [1, 2]));
  unwrap(view.appendRecord(topic, 1n, paths.reverse(), [1, 2]));
  host.flushPending();
  expect(contents().imu).toEqual([
    [0, { a: 1, b: 2 }],
    [1, { a: 2, b: 1 }],
  ]);
});

test.each([
  ["a wrong type", 1n, ["fresh", "x"], [1, "text"], "type-mismatch"],
  ["another declared type", 1n, ["x"], [{ type: "int8", value: 1 }], "type-mismatch"],
  ["a field twice", 1n, ["fresh", "fresh"], [1, 2], "duplicate-field"],
  ["a known field twice", 1n, ["x", "x"], [1, 2], "duplicate-field"],
  ["a bad time", 1, ["fresh"], [1], "bad-time"],
])("a record with %s leaves no row and no field behind", (_, time, paths, values, code) => {
  const { host, view, reader, contents } = setUp();
  const topic = unwrap(view.ensureTopic("imu"));
  unwrap(view.appendRecord(topic, 0n, ["x"], [1]));
  expect(view.appendRecord(topic, time, paths, values).error.code).toBe(code);
  host.flushPending();
  expect([contents().imu, typesOf(reader, topic)]).toEqual([[[0, { x: 1 }]], ["x:float64"]]);
});

test("another topic's handle, and another dataset's topic, are refused", () => {
  const { engine, view } = setUp();
  const [a, b] = ["a", "b"].map((name) => unwrap(view.ensureTopic(name)));
  const foreign = unwrap(engine.createTopic(unwrap(engine.createDataset({ name: "other" })), { name: "a" }));
  expect(view.appendBoundRecord(a, 0n, [unwrap(view.ensureField(b, "x", "bool"))], [true]).error.code).toBe(
    "unknown-field",
  );
  expect(view.appendBoundRecord(foreign, 0n, [], []).error.code).toBe("unknown-topic");
});
