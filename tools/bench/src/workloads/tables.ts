// Loading and exporting tables of nanosecond stamps and ten signals, against DuckDB on one thread.
import { deepStrictEqual } from "node:assert";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { DuckDBConnection } from "@duckdb/node-api";
import type { createRuntime } from "@pj/standard";
import { inScratchFolder } from "../scratch-folder.js";
import { makeSignal, makeTimes } from "../signals.js";
import { race } from "../timing.js";
import type { Measurement, Workload } from "../workload.js";

const NAMES = Array.from({ length: 10 }, (_, column) => `v${column}`);

interface Signals {
  readonly times: BigInt64Array;
  readonly columns: readonly Float64Array[];
}

/** What a workload is given: its data, and DuckDB. */
interface Setting extends Signals {
  readonly folder: string;
  readonly duck: DuckDBConnection;
}

const checkedRows = ({ times }: Signals): number[] => [0, 123_456, times.length - 1];
const expectedOf = (signals: Signals): unknown[] =>
  checkedRows(signals).map((row) => [signals.times[row], ...signals.columns.map((column) => column[row])]);

function checkLoaded(runtime: ReturnType<typeof createRuntime>, signals: Signals): void {
  const series = runtime.listSeries().map(({ name }) => runtime.series(name));
  const rowAt = (row: number): unknown[] => [
    series[0]!.sampleAt(row)?.time,
    ...series.map((each) => each.sampleAt(row)?.value),
  ];
  deepStrictEqual([series[0]!.size, checkedRows(signals).map(rowAt)], [signals.times.length, expectedOf(signals)]);
}

async function checkTable(setting: Setting, table: string): Promise<void> {
  const read = await setting.duck.runAndReadAll(
    `FROM ${table} WHERE rowid IN (${checkedRows(setting).join()}) ORDER BY rowid`,
  );
  deepStrictEqual(read.getRows(), expectedOf(setting));
}

async function raceLoad(setting: Setting, path: string, reader: string): Promise<Measurement> {
  const { open } = await import("@pj/standard/node");
  const { duck, times } = setting;
  return race(
    times.length * NAMES.length,
    { run: () => open(path), check: (runtime) => checkLoaded(runtime, setting) },
    {
      async prepare() {
        await duck.run("DROP TABLE IF EXISTS loaded");
      },
      run: () => duck.run(`CREATE TABLE loaded AS FROM ${reader}($1)`, [path]),
      check: () => checkTable(setting, "loaded"),
    },
  );
}

/** Rounds the values to six decimals, and races the load of a file with a line for each row. */
async function raceText(
  setting: Setting,
  [name, reader]: [name: string, reader: string],
  head: string,
  lineOf: (time: bigint, cells: string[]) => string,
): Promise<Measurement> {
  const path = join(setting.folder, name);
  const columns = setting.columns.map((column) => column.map((value) => Number(value.toFixed(6))));
  const lines = Array.from(setting.times, (time, row) =>
    lineOf(
      time,
      setting.columns.map((column) => column[row]!.toFixed(6)),
    ),
  );
  await writeFile(path, head + lines.splice(0).join(""));
  return raceLoad({ ...setting, columns }, path, reader);
}

/** Has DuckDB keep the data as the table `signals`, and write it as Parquet. */
async function writeParquet({ duck, folder, times, columns }: Setting): Promise<string> {
  const { appendSignals, createSignalTable } = await import("../yardsticks/duckdb.js");
  const path = join(folder, "signals.parquet");
  await createSignalTable(duck, columns.length);
  await appendSignals(duck, times, columns);
  await duck.run(`COPY (SELECT * RENAME (t AS time) FROM signals) TO '${path}' (COMPRESSION snappy)`);
  return path;
}

async function raceExport(setting: Setting): Promise<Measurement> {
  const { open, select } = await import("@pj/standard/node");
  const { duck, folder, times } = setting;
  const data = await select(await writeParquet(setting));
  const [ours, theirs] = [join(folder, "ours.csv"), join(folder, "theirs.csv")];
  return race(
    times.length * NAMES.length,
    { run: () => writeFile(ours, data.export("csv")), check: async () => checkLoaded(await open(ours), setting) },
    {
      run: () => duck.run(`COPY signals TO '${theirs}'`),
      async check() {
        await duck.run("CREATE OR REPLACE TABLE copied AS FROM read_csv($1)", [theirs]);
        await checkTable(setting, "copied");
      },
    },
  );
}

function workload(
  name: string,
  target: number,
  rowCount: number,
  measureIn: (setting: Setting) => Promise<Measurement>,
): Workload {
  const measure = (): Promise<Measurement> =>
    inScratchFolder(async (folder) => {
      const duck = await (await import("../yardsticks/duckdb.js")).connectDuckDb(1);
      const columns = NAMES.map((_, column) => makeSignal(rowCount, column));
      return measureIn({ folder, duck, times: makeTimes(rowCount), columns });
    });
  return { name, kind: "speed", unit: "ns/value", target, measure };
}

const csvLine = (time: bigint, cells: string[]): string => `${time},${cells.join()}\n`;
const jsonLine = (time: bigint, cells: string[]): string =>
  `{"time":${time},${cells.map((cell, i) => `"${NAMES[i]}":${cell}`).join()}}\n`;

/** Each load ends in a table of DuckDB's, and the export starts from one. */
export const tableWorkloads: readonly Workload[] = [
  workload("load_csv", 1.2, 500_000, (setting) =>
    raceText(setting, ["signals.csv", "read_csv"], `time,${NAMES.join()}\n`, csvLine),
  ),
  workload("load_jsonl", 1, 500_000, (setting) => raceText(setting, ["signals.jsonl", "read_ndjson"], "", jsonLine)),
  workload("load_parquet", 1, 2_000_000, async (setting) =>
    raceLoad(setting, await writeParquet(setting), "read_parquet"),
  ),
  workload("export_csv", 0.7, 500_000, raceExport),
];
