import { assert, type Field, type FieldSpec, type SourceView, type TopicId, unwrap, type ValueArray } from "@pj/base";
import { DataEngine, type DataReader, type Series } from "@pj/datastore";
import { SourceHost } from "@pj/plugin-host";
import { makeSignal, makeTimes } from "./signals.js";

/** The rows in one bulk write. */
export const BATCH_ROWS = 65_536;

/** So many float64 fields. */
export function float64Fields(count: number): FieldSpec[] {
  return Array.from({ length: count }, (_, i) => ({ path: `v${i}`, type: "float64" }));
}

/** One topic of a fresh engine, written through a host as a plugin would. */
export class BenchTopic {
  readonly engine: DataEngine = new DataEngine();
  readonly reader: DataReader = this.engine.createReader();
  readonly view: SourceView;
  readonly topic: TopicId;
  readonly fields: readonly Field[];
  readonly #dataset = unwrap(this.engine.createDataset({ name: "bench" }));
  readonly #host = new SourceHost({ engine: this.engine, dataset: this.#dataset });

  constructor(specs: readonly FieldSpec[]) {
    this.view = this.#host.view;
    this.topic = unwrap(this.view.ensureTopic("signals"));
    this.fields = Object.freeze(specs.map(({ path, type }) => unwrap(this.view.ensureField(this.topic, path, type))));
  }

  /** Appends and commits a column for each field, `batchRows` at a time. */
  write(times: BigInt64Array, columns: readonly ValueArray[], batchRows: number = BATCH_ROWS): this {
    for (let start = 0; start < times.length; start += batchRows) {
      const end = start + batchRows;
      const parts = columns.map((all, i) => ({
        field: this.fields[i]!,
        values: Array.isArray(all) ? all.slice(start, end) : all.subarray(start, end),
      }));
      unwrap(this.view.appendColumns(this.topic, times.subarray(start, end), parts));
      this.commit();
    }
    return this;
  }

  commit(): void {
    unwrap(this.#host.flushPending());
  }

  /** Commits and seals, as the end of a source does. */
  finish(): this {
    this.commit();
    unwrap(this.engine.sealDataset(this.#dataset));
    return this;
  }

  series(column = 0): Series {
    return unwrap(this.reader.series(this.fields[column]!));
  }

  /** Throws unless these rows, which are in time order, are what is stored. */
  checkHolds(times: BigInt64Array, columns: readonly Float64Array[]): void {
    assert(unwrap(this.reader.getMetadata(this.topic)).rowCount === times.length, "every row is stored");
    for (const [column, values] of columns.entries()) {
      const series = this.series(column);
      for (let row = column; row < times.length; row += 997) {
        const sample = series.sampleAt(row);
        assert(sample?.time === times[row] && sample?.value === values[row], "samples come back as they went in");
      }
    }
  }
}

/** A topic with one signal, made a million rows at a time so that only the store has to hold it all. */
export function storedSignal(rowCount: number): BenchTopic {
  const stored = new BenchTopic(float64Fields(1));
  for (let row = 0; row < rowCount; row += 1e6) stored.write(makeTimes(1e6, row), [makeSignal(1e6, 0, row)]);
  return stored.finish();
}
