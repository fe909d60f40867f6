import { deepStrictEqual } from "node:assert";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { makeSignal, makeTimes } from "../signals.js";
import { race } from "../timing.js";
import type { Measurement, Workload } from "../workload.js";

const ROWS = 500_000;
const NAMES = Array.from({ length: 10 }, (_, column) => `v${column}`);
const CHECKED_ROWS = [0, 123_456, ROWS - 1];

async function measureIn(folder: string): Promise<Measurement> {
  const { DuckDBInstance } = await import("@duckdb/node-api");
  const { open } = await import("@pj/standard/node");
  const path = join(folder, "signals.csv");
  const times = makeTimes(ROWS);
  const signals = NAMES.map((_, column) => makeSignal(ROWS, column));
  const cellsOf = (row: number): string[] => signals.map((signal) => signal[row]!.toFixed(6));
  const lineOf = (time: bigint, row: number): string => `${time},${cellsOf(row).join()}\n`;
  await writeFile(path, `time,${NAMES.join()}\n${Array.from(times, lineOf).join("")}`);
  const expected = CHECKED_ROWS.map((row) => [times[row], ...cellsOf(row).map(Number)]);

  const duck = await (await DuckDBInstance.create(":memory:", { threads: "1" })).connect();
  return race(
    ROWS * NAMES.length,
    {
      run: () => open(path),
      check(runtime) {
        const series = NAMES.map((name) => runtime.series(name));
        const rowAt = (row: number): unknown[] => [
          series[0]!.sampleAt(row)?.time,
          ...series.map((each) => each.sampleAt(row)?.value),
        ];
        deepStrictEqual(CHECKED_ROWS.map(rowAt), expected);
      },
    },
    {
      async prepare() {
        await duck.run("DROP TABLE IF EXISTS signals");
      },
      run: () => duck.run("CREATE TABLE signals AS FROM read_csv($1)", [path]),
      async check() {
        const read = await duck.runAndReadAll(`FROM signals WHERE rowid IN (${CHECKED_ROWS.join()}) ORDER BY rowid`);
        deepStrictEqual(read.getRows(), expected);
      },
    },
  );
}

/** Opens a file of nanosecond stamps and ten six-digit decimals, against DuckDB's `read_csv` on one thread. */
export const loadCsv: Workload = {
  name: "load_csv",
  kind: "speed",
  unit: "ns/value",
  target: 1,
  async measure() {
    const folder = await mkdtemp(join(tmpdir(), "pj-bench-"));
    try {
      return await measureIn(folder);
    } finally {
      await rm(folder, { recursive: true });
    }
  },
};
