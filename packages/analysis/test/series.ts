import { unwrap } from "@pj/base";
import { Runtime } from "@pj/runtime";

/** A runtime with a topic for each key, whose field `v` has the given `[seconds, value]` samples. */
export function runtimeWith(topics, runtime = new Runtime(), dataset = "run") {
  runtime.append(dataset, (view) => {
    for (const [name, samples] of Object.entries<[number, never][]>(topics)) {
      const topic = unwrap(view.ensureTopic(name));
      for (const [seconds, value] of samples)
        unwrap(view.appendRecord(topic, BigInt(Math.round(seconds * 1e9)), ["v"], [value]));
    }
  });
  return runtime;
}

/** Samples of a function at a rate. */
export const sampled = (count, hz, valueAt, from = 0) =>
  Array.from({ length: count }, (_, i) => [from + i / hz, valueAt(from + i / hz, i)]);

export const sine =
  (hz, amplitude = 1) =>
  (time) =>
    amplitude * Math.sin(2 * Math.PI * hz * time);
