import { unwrap } from "@pj/base";
import { DataEngine } from "@pj/datastore";

/** Stores enough rows to seal chunks, and gives the largest value that it reads back. */
export function largestValue() {
  const engine = new DataEngine();
  const writer = engine.createWriter();
  const field = unwrap(writer.registerScalarSeries(unwrap(engine.createDataset({ name: "run" })), "ticks", "int64"));
  for (let i = 0n; i < 5000n; i++) unwrap(writer.appendRow(field.topic, i, [field], [2n ** 62n + i]));
  unwrap(engine.commitChunks(writer.flushAll()));
  return String(unwrap(engine.createReader().series(field)).bounds().value.max);
}
