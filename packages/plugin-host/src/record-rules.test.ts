import { unwrap } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import { DataEngine } from "@pj/datastore";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SourceHost } from "./index.js";

const type = fc.constantFrom("float64", "uint8", "bool", "string");
const plain = fc.constantFrom(null, 1, 0.5, 300, true, "text", 7n);
const value = fc.oneof(plain, fc.record({ type, value: plain }));
const record = fc.tuple(
  fc.constantFrom(1n, 1n, 1n, 2n ** 63n),
  fc.array(fc.tuple(fc.constantFrom("a", "b", "c"), value), { maxLength: 3 }),
);
const array = fc.constantFrom(Float64Array.of(1), Uint8Array.of(1), Uint8Array.of(2), Uint8Array.of(), ["text"], [1]);
const column = fc.record({ path: fc.constantFrom("a", "b"), type, values: array });

/** What a view says to some records and then to a batch. */
function answersOf(view, records, columns) {
  const topic = unwrap(view.ensureTopic("t"));
  const answers = records.map(([time, pairs]) =>
    view.appendRecord(
      topic,
      time,
      pairs.map(([path]) => path),
      pairs.map(([, given]) => given),
    ),
  );
  const fields = columns.map((each) => view.ensureField(topic, each.path, each.type));
  const batch = columns.flatMap(({ values }, i) => (fields[i].ok ? [{ field: fields[i].value, values }] : []));
  return [...answers, ...fields, view.appendColumns(topic, BigInt64Array.of(2n), batch)].map(({ ok }) => ok);
}

// The recording host and the decoding workers share one implementation, which has no engine.
test("a topic with no engine accepts what the real host accepts, and ends up with the same fields", () => {
  fc.assert(
    fc.property(fc.array(record, { maxLength: 5 }), fc.array(column, { maxLength: 2 }), (records, columns) => {
      const [engine, recording] = [new DataEngine(), new RecordingHost()];
      const dataset = unwrap(engine.createDataset({ name: "run" }));
      const host = new SourceHost({ engine, dataset });
      expect(answersOf(recording, records, columns)).toEqual(answersOf(host.view, records, columns));
      unwrap(host.flushPending());
      const reader = engine.createReader();
      const { fields, rowCount } = unwrap(reader.getMetadata(reader.findTopic(dataset, "t").id));
      expect(Object.entries(recording.types("t"))).toEqual(fields.map((field) => [field.path, field.type]));
      expect(recording.rows("t")).toHaveLength(rowCount);
    }),
  );
});
