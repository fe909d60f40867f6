import { assert, type FieldSpec, type PrimitiveType, type ValueArray } from "@pj/base";
import type { DataEngine } from "@pj/datastore";
import { BATCH_ROWS, BenchTopic } from "../bench-topic.js";
import { makeSignal, makeTimes, seededRandom } from "../signals.js";
import type { Workload } from "../workload.js";

const ROWS = 1_000_000;

type Columns = [PrimitiveType, ValueArray][];

const signals = (count: number): Columns =>
  Array.from({ length: count }, (_, column) => ["float64", makeSignal(ROWS, column)]);

/** One of `count` states, which changes every 700 to 20,000 rows. */
function states(count: number, seed: number): Uint8Array {
  const random = seededRandom(seed);
  const values = new Uint8Array(ROWS);
  for (let row = 0, state = 0; row < ROWS; state = (state + 1 + Math.floor(random() * (count - 1))) % count) {
    values.fill(state, row, (row += 700 + Math.floor(random() * 19_300)));
  }
  return values;
}

function mix(): Columns {
  const modes = ["idle", "takeoff", "mission", "hold", "land"];
  return [
    ...[0, 1, 2, 3].map((column): Columns[number] => ["float32", Float32Array.from(makeSignal(ROWS, column))]),
    ...[4, 5].map((column): Columns[number] => [
      "float64",
      makeSignal(ROWS, column).map((value) => Math.round(1e5 * value) / 1e3),
    ]),
    ...[1, 3].map((step): Columns[number] => ["int32", Int32Array.from({ length: ROWS }, (_, row) => step * row)]),
    ["uint8", states(200, 1)],
    ["uint8", states(200, 2)],
    ["bool", states(2, 3)],
    ["string", Array.from(states(5, 4), (state) => modes[state]!)],
  ];
}

/** The heap and the buffers, after collection. */
export async function bytesInUse(): Promise<number> {
  // Buffers are freed on another thread, some time after the collection that finds them dead.
  for (let round = 0; round < 3; round++) {
    globalThis.gc!();
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Stores the columns, and reads the bounds of each so that its index is built. Only the engine is left. */
function store(times: BigInt64Array, columns: Columns, batchRows: number): DataEngine {
  const specs = columns.map(([type], i): FieldSpec => ({ path: `v${i}`, type }));
  const stored = new BenchTopic(specs)
    .write(
      times,
      columns.map(([, values]) => values),
      batchRows,
    )
    .finish();
  for (const [i, [type, values]] of columns.entries()) {
    if (type === "string") continue;
    assert(
      stored.series(i).bounds() && stored.series(i).sampleAt(ROWS - 1)?.value === values[ROWS - 1],
      "every row is stored",
    );
  }
  return stored.engine;
}

/** The growth of heap and buffers for each row, and what the engine itself reports. */
async function measureBytes(columns: Columns, batchRows: number): Promise<{ measured: number; reported: number }> {
  const times = makeTimes(ROWS);
  // A first run compiles the code, which is no part of what a row costs.
  store(times, columns, batchRows);
  const before = await bytesInUse();
  const engine = store(times, columns, batchRows);
  const measured = ((await bytesInUse()) - before) / times.length;
  return { measured, reported: engine.memoryUsage() / columns[0]![1].length };
}

function memoryWorkload(name: string, target: number, makeColumns: () => Columns, batchRows = BATCH_ROWS): Workload {
  const measure = async (): Promise<{ ours: number }> => ({
    ours: (await measureBytes(makeColumns(), batchRows)).measured,
  });
  return { name, kind: "size", unit: "B/row", target, measure };
}

/** What a row costs, for four kinds of topic. */
export const memoryWorkloads: readonly Workload[] = [
  memoryWorkload("memory_1f64", 11, () => signals(1)),
  memoryWorkload("memory_10f64", 88, () => signals(10)),
  memoryWorkload("memory_mix", 24, mix),
  memoryWorkload("memory_trickle", 25, mix, 20),
  {
    name: "memory_reported",
    kind: "size",
    unit: "% off",
    target: 10,
    async measure() {
      const results = [await measureBytes(signals(1), BATCH_ROWS), await measureBytes(mix(), 20)];
      return { ours: Math.max(...results.map(({ measured, reported }) => 100 * Math.abs(reported / measured - 1))) };
    },
  },
];
