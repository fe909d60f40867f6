import { assert, type Range, type Timestamp, unwrap } from "@pj/base";
import type { IndexSpan } from "@pj/datastore";
import { makeVector } from "apache-arrow";
import { BenchTopic, float64Fields } from "../bench-topic.js";
import { makeSignal, makeTimes, seededRandom } from "../signals.js";
import { race, type Side } from "../timing.js";
import type { Measurement, Workload } from "../workload.js";
import { sumOfRanks } from "../yardsticks/binary-search.js";

const ROWS = 10_000_000;
const PROBES = 200_000;
const STATISTICS_PER_RUN = 20;

interface Signal {
  readonly times: BigInt64Array;
  readonly values: Float64Array;
  readonly stored: BenchTopic;
}

function readWorkload(
  name: string,
  unit: string,
  target: number,
  measure: (signal: Signal) => Promise<Measurement>,
): Workload {
  return {
    name,
    kind: "speed",
    unit,
    target,
    measure() {
      const [times, values] = [makeTimes(ROWS), makeSignal(ROWS, 0)];
      return measure({ times, values, stored: new BenchTopic(float64Fields(1)).write(times, [values]).finish() });
    },
  };
}

function sumOf(values: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i]!;
  return sum;
}

function summing(expected: number, run: () => number): Side<number> {
  return { run, check: (sum) => assert(Math.abs(sum - expected) < 1e-6, "the sum is right") };
}

/** Random rows, a time just after each, and the yardstick of searching for those. */
function makeProbes(times: BigInt64Array): { rows: number[]; probes: BigInt64Array; search: Side<number> } {
  const random = seededRandom();
  const rows = Array.from({ length: PROBES }, () => Math.floor(random() * ROWS));
  const probes = BigInt64Array.from(rows, (row) => times[row]! + 500n);
  return {
    rows,
    probes,
    search: summing(
      rows.reduce((sum, row) => sum + row + 1, 0),
      () => sumOfRanks(times, probes),
    ),
  };
}

/** A sum over borrowed blocks, against a loop over one array. */
export const scanBatch: Workload = readWorkload("scan_batch", "ns/sample", 0.85, ({ values, stored }) => {
  const ours = summing(sumOf(values), () => {
    let sum = 0;
    stored.series().forEachDoubles((block) => (sum += sumOf(block)));
    return sum;
  });
  return race(
    ROWS,
    ours,
    summing(sumOf(values), () => sumOf(values)),
  );
});

/** A sum of one sample at a time, against iterating an Arrow vector. */
export const scanCursor: Workload = readWorkload("scan_cursor", "ns/sample", 2.4, ({ values, stored }) => {
  const vector = makeVector(values);
  const ours = summing(sumOf(values), () => {
    // A field, as V8 boxes anew each double that a closure stores in a variable.
    const total = { sum: 0 };
    stored
      .series()
      .samples()
      .forEach((sample) => void (total.sum += sample.double));
    return total.sum;
  });
  const arrow = summing(sumOf(values), () => {
    let sum = 0;
    for (const value of vector) sum += value!;
    return sum;
  });
  return race(ROWS, ours, arrow);
});

/** The value at random times, against a binary search that only finds the row. */
export const latestAt: Workload = readWorkload("latest_at", "ns/query", 1.4, ({ times, values, stored }) => {
  const { rows, probes, search } = makeProbes(times);
  const { reader, topic, fields } = stored;
  const ours = summing(sumOf(Float64Array.from(rows, (row) => values[row]!)), () => {
    let sum = 0;
    for (let i = 0; i < PROBES; i++) sum += unwrap(reader.latestAt(topic, probes[i]!))!.getDouble(fields[0]!);
    return sum;
  });
  return race(PROBES, ours, search);
});

/** The sample at random indexes, against the same search. */
export const sampleAt: Workload = readWorkload("sample_at", "ns/query", 1.4, ({ times, values, stored }) => {
  const { rows, search } = makeProbes(times);
  const series = stored.series();
  const ours = summing(sumOf(Float64Array.from(rows, (row) => values[row]!)), () => {
    let sum = 0;
    for (let i = 0; i < PROBES; i++) sum += series.sampleAt(rows[i]!)!.value as number;
    return sum;
  });
  return race(PROBES, ours, search);
});

/** Random stretches that hold 10% to 90% of the rows. */
function makeSpans(times: BigInt64Array, count: number): (IndexSpan & { range: Range<Timestamp> })[] {
  const random = seededRandom(2);
  return Array.from({ length: count }, () => {
    const length = Math.floor(ROWS * (0.1 + 0.8 * random()));
    const start = Math.floor(random() * (ROWS - length));
    return { start, end: start + length, range: { min: times[start]!, max: times[start + length - 1]! } };
  });
}

/** The bounds of ranges that hold 10% to 90% of the rows, against the same search. */
export const boundsRange: Workload = readWorkload("bounds_range", "ns/query", 0.3, ({ times, values, stored }) => {
  const spans = makeSpans(times, PROBES);
  const series = stored.series();
  const maxima = new Float64Array(PROBES);
  const ours: Side<void> = {
    run() {
      for (let i = 0; i < PROBES; i++) maxima[i] = series.bounds(spans[i]!.range)!.value!.max as number;
    },
    check() {
      for (const [i, { start, end }] of spans.slice(0, 2).entries()) {
        assert(
          maxima[i] === values.subarray(start, end).reduce((a, b) => (a > b ? a : b)),
          "the max is that of a scan",
        );
      }
    },
  };
  return race(PROBES, ours, makeProbes(times).search);
});

/** The min, max, mean and standard deviation, in one pass. */
function plainStatistics(values: Float64Array): number[] {
  let min = Infinity;
  let max = -Infinity;
  let sum = 0;
  let squares = 0;
  for (let i = 0; i < values.length; i++) {
    const value = values[i]!;
    if (value < min) min = value;
    if (value > max) max = value;
    sum += value;
    squares += value * value;
  }
  const mean = sum / values.length;
  return [min, max, mean, Math.sqrt(squares / values.length - mean * mean)];
}

/** The statistics of ranges that hold 10% to 90% of the rows, after a first call, against a plain loop. */
export const statsRange: Workload = readWorkload("stats_range", "ns/query", 100, ({ times, values, stored }) => {
  const spans = makeSpans(times, STATISTICS_PER_RUN);
  const expected = spans.map(({ start, end }) => {
    const inRange = values.subarray(start, end);
    const mean = sumOf(inRange) / inRange.length;
    const variance = sumOf(inRange.map((value) => (value - mean) * (value - mean))) / inRange.length;
    return [...plainStatistics(inRange).slice(0, 2), mean, Math.sqrt(variance)];
  });
  const check = (results: number[][]): void => {
    const isClose = results.every((found, n) => found.every((value, i) => Math.abs(value - expected[n]![i]!) < 1e-12));
    assert(isClose, "the statistics are those of two passes");
  };
  const series = stored.series();
  series.statistics();
  const indexed = (): number[][] =>
    spans.map(({ range }) => {
      const { min, max, mean, stddev } = series.statistics(range)!;
      return [Number(min), Number(max), mean, stddev];
    });
  const plain = (): number[][] => spans.map(({ start, end }) => plainStatistics(values.subarray(start, end)));
  return race(STATISTICS_PER_RUN, { run: indexed, check }, { run: plain, check });
});
