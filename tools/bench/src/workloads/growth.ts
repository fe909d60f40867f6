import { assert, unwrap } from "@pj/base";
import { BenchTopic, float64Fields } from "../bench-topic.js";
import { makeSignal, makeTimes, seededRandom } from "../signals.js";
import { race, type Side } from "../timing.js";
import type { Workload } from "../workload.js";
import { FRAMES, panning } from "./plot.js";
import { makeWriteData } from "./write.js";

const ingest = (times: BigInt64Array, columns: readonly Float64Array[]): BenchTopic =>
  new BenchTopic(float64Fields(columns.length)).write(times, columns).finish();

/** The time for each row of a bulk write, for 10M rows against 1M. */
export const growIngest: Workload = {
  name: "grow_ingest",
  kind: "growth",
  unit: "ns/row",
  target: 1.3,
  async measure() {
    const [hard, easy] = [10_000_000, 1_000_000].map((rowCount): Side<BenchTopic> => {
      const { times, columns } = makeWriteData(rowCount);
      return { run: () => ingest(times, columns), check: (stored) => stored.checkHolds(times, columns) };
    });
    const { ours, yardstick } = await race(1_000_000, hard!, easy!);
    return { ours: ours / 10, yardstick };
  },
};

/** The same rows, of which 1% arrive up to 5 s after their time. */
function delayed(times: BigInt64Array, values: Float64Array): [BigInt64Array, Float64Array] {
  const random = seededRandom();
  const arrivals = Float64Array.from(times, (_, row) => row + (random() < 0.01 ? random() * 5000 : 0));
  const order = Array.from(arrivals.keys()).sort((a, b) => arrivals[a]! - arrivals[b]!);
  return [BigInt64Array.from(order, (row) => times[row]!), Float64Array.from(order, (row) => values[row]!)];
}

/** Writing 10M rows and then panning over them, with late rows against without. The worse of the two ratios counts. */
export const growDisorder: Workload = {
  name: "grow_disorder",
  kind: "growth",
  unit: "ms",
  target: 2,
  async measure() {
    const [times, values] = [makeTimes(10_000_000), makeSignal(10_000_000, 0)];
    const [lateTimes, lateValues] = delayed(times, values);
    const check = (stored: BenchTopic): void => stored.checkHolds(times, [values]);
    const [late, inOrder] = [() => ingest(lateTimes, [lateValues]), () => ingest(times, [values])];
    const writes = await race(1e6, { run: late, check }, { run: inOrder, check });
    const frames = await race(1e6 * FRAMES, panning(late().series()), panning(inOrder().series()));
    return writes.ours / writes.yardstick > frames.ours / frames.yardstick ? writes : frames;
  },
};

/** The time for each value, where each run of 100 rows sets another 10 of 10,000 fields, against 10 of 10. */
export const growColumns: Workload = {
  name: "grow_columns",
  kind: "growth",
  unit: "ns/value",
  target: 3,
  measure() {
    const { times, columns } = makeWriteData();
    const [hard, easy] = [10_000, 10].map((fieldCount): Side<BenchTopic> => ({
      run() {
        const stored = new BenchTopic(float64Fields(fieldCount));
        const values = new Float64Array(10);
        for (let start = 0; start < times.length; start += 100) {
          const fields = stored.fields.slice((start / 10) % fieldCount, ((start / 10) % fieldCount) + 10);
          for (let row = start; row < start + 100; row++) {
            for (let column = 0; column < 10; column++) values[column] = columns[column]![row]!;
            stored.view.appendBoundRecord(stored.topic, times[row]!, fields, values);
          }
        }
        return stored.finish();
      },
      check({ reader, fields }) {
        const last = unwrap(reader.series(fields.at(-1)!));
        assert(
          last.size * fieldCount === 10 * times.length && last.sampleAt(last.size - 1)?.value === columns[9]!.at(-1),
          "every value is stored",
        );
      },
    }));
    return race(10 * times.length, hard!, easy!);
  },
};
