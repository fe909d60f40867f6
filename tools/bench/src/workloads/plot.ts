import { assert, type Range, type Timestamp } from "@pj/base";
import type { Decimation, Series } from "@pj/datastore";
import { BenchTopic, float64Fields, storedSignal } from "../bench-topic.js";
import { makeSignal, makeTimes } from "../signals.js";
import { race, type Side } from "../timing.js";
import type { Workload } from "../workload.js";

const ROWS = 10_000_000;
const BUCKETS = 2000;

/** The frames in one timed run of {@link panning}. */
export const FRAMES = 50;

/** 99% of the series, a little further along in every frame, so that no bucket's edge falls where one did before. */
function frameRange({ min, max }: Range<Timestamp>, frame: number): Range<Timestamp> {
  const slack = (max - min) / 100n;
  const shift = (slack * BigInt((frame * 37) % 1009)) / 1009n;
  return { min: min + shift, max: max - slack + shift };
}

/** Decimates a series to 2000 buckets, frame after frame. */
export function panning(series: Series): Side<Decimation> {
  const all = series.bounds()!.time;
  let frame = 0;
  return {
    run() {
      for (let i = 1; i < FRAMES; i++) series.decimate(frameRange(all, ++frame), BUCKETS);
      return series.decimate(frameRange(all, ++frame), BUCKETS);
    },
    check({ doubles }) {
      let max = -Infinity;
      series.forEachDoubles(
        (block) => block.forEach((value) => (max = value > max ? value : max)),
        series.spanOf(frameRange(all, frame)),
      );
      assert(
        doubles.length > 3 * BUCKETS && doubles.includes(max),
        "every bucket is drawn, and the highest sample with them",
      );
    },
  };
}

/** A frame of a pan, against DuckDB's `GROUP BY` on two threads. */
export const plot2000: Workload = {
  name: "plot_2000",
  kind: "speed",
  unit: "ms/frame",
  target: 60,
  async measure() {
    const [times, values] = [makeTimes(ROWS), makeSignal(ROWS, 0)];
    const series = new BenchTopic(float64Fields(1)).write(times, [values]).finish().series();
    const { appendSignals, connectDuckDb, createSignalTable } = await import("../yardsticks/duckdb.js");
    const connection = await connectDuckDb(2);
    await createSignalTable(connection, 1);
    await appendSignals(connection, times, [values]);
    let frame = 0;
    const groupBy: Side<number> = {
      async run() {
        const { min, max } = frameRange(series.bounds()!.time, ++frame);
        const bucket = `(t - ${min}) // ${(max - min) / BigInt(BUCKETS) + 1n}`;
        // The same four values, though without their times. A parallel first() or last() need not be the first or last.
        const query = `SELECT ${bucket} AS b, arg_min(v0, t), min(v0), max(v0), arg_max(v0, t) FROM signals WHERE t BETWEEN ${min} AND ${max} GROUP BY b`;
        return (await connection.runAndReadAll(query)).currentRowCount;
      },
      check: (rowCount) => assert(rowCount === BUCKETS, "DuckDB gives every bucket"),
    };
    const { ours, yardstick } = await race(1e6, panning(series), groupBy);
    return { ours: ours / FRAMES, yardstick };
  },
};

/** The same pan over ten times the rows. */
export const growPlot: Workload = {
  name: "grow_plot",
  kind: "growth",
  unit: "ms/frame",
  target: 2,
  measure: () => race(1e6 * FRAMES, panning(storedSignal(10 * ROWS).series()), panning(storedSignal(ROWS).series())),
};
