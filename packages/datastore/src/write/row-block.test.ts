import { unwrap } from "@pj/base";
import { expect, test } from "vitest";
import { DataEngine } from "../engine.js";

const VALUE_AT = {
  float64: (i) => i / 7,
  float32: (i) => i / 4,
  int8: (i) => (i % 256) - 128,
  uint32: (i) => 2 ** 32 - 1 - i,
  int64: (i) => -(2n ** 63n) + BigInt(i),
  uint64: (i) => 2n ** 64n - 1n - BigInt(i),
  bool: (i) => i % 3 === 0,
  string: (i) => `text ${i}`,
};
const REFUSED = ["1", 1e300, 128, -1, 2n ** 63n, -1n, "yes", 5];

test("a long run of rows of many types keeps every value and null, and a refused row leaves no trace", () => {
  const engine = new DataEngine();
  const writer = engine.createWriter();
  const topic = unwrap(writer.registerTopic(unwrap(engine.createDataset({ name: "d" })), { name: "t" }));
  const fields = Object.keys(VALUE_AT).map((type) => unwrap(writer.ensureColumn(topic, type, type)));
  const rows = Array.from({ length: 9000 }, (_, i) =>
    Object.values(VALUE_AT).map((valueAt, column) => (i % 1500 === 100 * column ? null : valueAt(i))),
  );
  for (const [i, values] of rows.entries()) {
    const isTaken = i % 301 === 0 && writer.appendRow(topic, 0n, fields, values.with(i % 8, REFUSED[i % 8])).ok;
    expect(isTaken).toBe(false);
    unwrap(writer.appendRow(topic, BigInt(i), fields, values));
  }
  unwrap(engine.commitChunks(writer.flushAll()));
  const stored = Array.from(unwrap(engine.createReader().rangeQuery(topic)), (row) =>
    fields.map((field) => row.get(field)),
  );
  expect(stored).toEqual(rows);
});
