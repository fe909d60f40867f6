// Exporting a topic in which every row has a field of its own.
import { deepStrictEqual } from "node:assert";
import { buffer } from "node:stream/consumers";
import { makeSignal, makeTimes } from "../signals.js";
import { race, type Side } from "../timing.js";
import type { Workload } from "../workload.js";

const [MANY, FEW] = [10_000, 1000];

async function exporter(fieldCount: number): Promise<Side<Buffer>> {
  const { select } = await import("@pj/standard");
  const [times, values] = [makeTimes(fieldCount), makeSignal(fieldCount, 0)];
  const lines = Array.from(times, (time, i) => `{"time":${time},"f${i}":${values[i]}}\n`);
  const data = await select(new File(lines, "sparse.jsonl"));
  const expected = Array.from(times, (time, i) => ({
    time: String(time),
    topic: "sparse",
    fields: { [`f${i}`]: values[i] },
  }));
  return {
    run: () => buffer(data.export("jsonl")),
    check: (bytes) => deepStrictEqual(JSON.parse(`[${bytes.toString().trimEnd().replaceAll("\n", ",")}]`), expected),
  };
}

/** The time for each value as JSON Lines, for 10,000 fields that are each set once against 1,000. */
export const growSparseExport: Workload = {
  name: "grow_sparse_export",
  kind: "growth",
  unit: "ns/value",
  target: 2,
  async measure() {
    const { ours, yardstick } = await race(1, await exporter(MANY), await exporter(FEW));
    return { ours: ours / MANY, yardstick: yardstick / FEW };
  },
};
