import { unwrap } from "@pj/base";
import { DataEngine } from "../src/index.js";

/** An engine with one topic, whose fields are given as `{ path: type }`. */
export function setUp(types = {}, options = {}) {
  const engine = new DataEngine();
  const writer = engine.createWriter();
  const reader = engine.createReader();
  const dataset = unwrap(engine.createDataset({ name: "run" }));
  const topic = unwrap(engine.createTopic(dataset, { name: "imu", ...options }));
  const fields = Object.fromEntries(
    Object.entries(types).map(([path, type]) => [path, unwrap(writer.ensureColumn(topic, path, type))]),
  );
  const commit = () => unwrap(engine.commitChunks(writer.flushAll()));
  const append = (time, record = {}) =>
    writer.appendRow(
      topic,
      BigInt(time),
      Object.keys(record).map((path) => fields[path]),
      Object.values(record),
    );
  return { engine, writer, reader, dataset, topic, fields, commit, append, rows: () => rowsOf(reader, topic) };
}

/** A topic's rows as `[time, { path: value }]`. */
export function rowsOf(reader, topic) {
  const { fields } = unwrap(reader.getMetadata(topic));
  return [...unwrap(reader.rangeQuery(topic))].map((row) => [
    Number(row.time),
    Object.fromEntries(fields.filter((field) => !row.isNull(field)).map((field) => [field.path, row.get(field)])),
  ]);
}
