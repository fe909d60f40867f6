import { unwrap } from "@pj/base";
import { Runtime } from "../src/index.js";

/** A recording of `{ topic: [[time, { path: value }], …] }`. */
export function generated(name, topics) {
  return {
    name,
    write(view) {
      for (const [topic, rows] of Object.entries(topics)) {
        const id = unwrap(view.ensureTopic(topic));
        for (const [time, fields] of rows)
          unwrap(view.appendRecord(id, BigInt(time), Object.keys(fields), Object.values(fields)));
      }
      return { ok: true };
    },
  };
}

/** A runtime with a dataset for each of `{ name: topics }`. */
export async function runtimeWith(datasets) {
  const runtime = new Runtime();
  for (const [name, topics] of Object.entries(datasets)) await runtime.load(generated(name, topics));
  return runtime;
}

/** Rows whose field `x` is `first`, `first + 1`, … */
export const ramp = (times, first = 0) => times.map((time, i) => [time, { x: first + i }]);

/** The samples at a path, as `[time, value]`. */
export const samplesOf = (runtime, path) =>
  Array.from(runtime.series(path).samples(), ({ time, value }) => [Number(time), value]);
