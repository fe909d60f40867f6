import { assert, unwrap } from "@pj/base";
import { Float64, Int64, makeBuilder, type Vector } from "apache-arrow";
import { BenchTopic, float64Fields } from "../bench-topic.js";
import { makeSignal, makeTimes } from "../signals.js";
import { race, type Side } from "../timing.js";
import type { Workload } from "../workload.js";

const ROWS = 1_000_000;
const COLUMNS = 10;

/** The rows that every write workload stores. */
export function makeWriteData(rowCount: number = ROWS): { times: BigInt64Array; columns: Float64Array[] } {
  return {
    times: makeTimes(rowCount),
    columns: Array.from({ length: COLUMNS }, (_, column) => makeSignal(rowCount, column)),
  };
}

/** The values row after row, as a decoder has them. Picking each from its own column would cost both sides cache misses. */
function byRow(columns: readonly Float64Array[]): Float64Array {
  return Float64Array.from({ length: ROWS * COLUMNS }, (_, i) => columns[i % COLUMNS]![Math.floor(i / COLUMNS)]!);
}

function arrowBuilders(times: BigInt64Array, cells: Float64Array): Side<Vector[]> {
  return {
    run() {
      const timeBuilder = makeBuilder({ type: new Int64() });
      const builders = Array.from({ length: COLUMNS }, () => makeBuilder({ type: new Float64() }));
      for (let row = 0; row < ROWS; row++) {
        timeBuilder.append(times[row]!);
        for (let column = 0; column < COLUMNS; column++) builders[column]!.append(cells[row * COLUMNS + column]!);
      }
      return [timeBuilder.finish().toVector(), ...builders.map((builder) => builder.finish().toVector())];
    },
    check: (vectors) => assert(vectors[COLUMNS]!.get(ROWS - 1) === cells.at(-1), "Arrow holds every row"),
  };
}

function rowWorkload(name: string, target: number, isNamed: boolean): Workload {
  return {
    name,
    kind: "speed",
    unit: "ns/row",
    target,
    measure() {
      const { times, columns } = makeWriteData();
      const cells = byRow(columns);
      const run = (): BenchTopic => {
        const stored = new BenchTopic(float64Fields(COLUMNS));
        const { view, topic, fields } = stored;
        const paths = fields.map(({ path }) => path);
        const values = new Float64Array(COLUMNS);
        for (let row = 0; row < ROWS; row++) {
          for (let column = 0; column < COLUMNS; column++) values[column] = cells[row * COLUMNS + column]!;
          if (isNamed) view.appendRecord(topic, times[row]!, paths, values);
          else view.appendBoundRecord(topic, times[row]!, fields, values);
        }
        return stored.finish();
      };
      return race(ROWS, { run, check: (stored) => stored.checkHolds(times, columns) }, arrowBuilders(times, cells));
    },
  };
}

/** Rows by handle, against Arrow's builders. */
export const rowBound: Workload = rowWorkload("row_bound", 2.5, false);

/** Rows by field path, against Arrow's builders. */
export const rowNamed: Workload = rowWorkload("row_named", 2, true);

/** Rows by `beginRow`, a `set` for each field and `finishRow`, against Arrow's builders. */
export const rowSet: Workload = {
  name: "row_set",
  kind: "speed",
  unit: "ns/row",
  target: 1.3,
  measure() {
    const { times, columns } = makeWriteData();
    const cells = byRow(columns);
    const run = (): BenchTopic => {
      const stored = new BenchTopic(float64Fields(COLUMNS));
      const { engine, topic } = stored;
      const [writer, fields] = [engine.createWriter(), [...stored.fields]];
      for (let row = 0; row < ROWS; row++) {
        writer.beginRow(topic, times[row]!);
        for (let column = 0; column < COLUMNS; column++) writer.set(fields[column]!, cells[row * COLUMNS + column]!);
        writer.finishRow(topic);
      }
      unwrap(engine.commitChunks(writer.flushAll()));
      return stored.finish();
    };
    return race(ROWS, { run, check: (stored) => stored.checkHolds(times, columns) }, arrowBuilders(times, cells));
  },
};

/** Whole columns, against DuckDB's appender. */
export const bulk: Workload = {
  name: "bulk",
  kind: "speed",
  unit: "ns/value",
  target: 2.4,
  async measure() {
    const { times, columns } = makeWriteData();
    const { duckDbBulkWrite } = await import("../yardsticks/duckdb.js");
    const run = (): BenchTopic => new BenchTopic(float64Fields(COLUMNS)).write(times, columns).finish();
    return race(
      ROWS * COLUMNS,
      { run, check: (stored) => stored.checkHolds(times, columns) },
      await duckDbBulkWrite(times, columns),
    );
  },
};
