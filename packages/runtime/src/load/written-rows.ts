// What a plugin writes in one call, as the splitter holds it. Each is borrowed until `keep` copies it.

import type { ColumnValues, RecordValue, Result, Timestamp, Value } from "@pj/base";
import { type Rows, sliceColumn, sliceTimes, valuesOfColumns } from "../restarts/rows.js";

/** What holding one call costs beside its values. */
const OVERHEAD_CELLS = 32;

/** Rows that can write themselves to whichever dataset is the newest. */
export abstract class WrittenRows implements Rows {
  readonly topic: string;
  readonly cellsPerRow: number;
  abstract readonly times: Rows["times"];
  readonly #arrivalNs: number;

  constructor(topic: string, arrivalNs: number, cellsPerRow: number) {
    this.topic = topic;
    this.#arrivalNs = arrivalNs;
    this.cellsPerRow = cellsPerRow;
  }

  arrivalAt(): number {
    return this.#arrivalNs;
  }

  abstract valuesAt(row: number): [string, Value][];
  abstract store(rowStart: number, rowEnd: number, shiftNs: bigint): Result;
}

type StoreRecord<V> = (time: Timestamp, paths: readonly string[], values: ArrayLike<V>) => Result;

/** One row. */
export class RecordRows<V extends RecordValue> extends WrittenRows {
  readonly times: readonly Timestamp[];
  #paths: readonly string[];
  #values: ArrayLike<V>;
  readonly #store: StoreRecord<V>;

  constructor(
    topic: string,
    time: Timestamp,
    arrivalNs: number,
    paths: readonly string[],
    values: ArrayLike<V>,
    store: StoreRecord<V>,
  ) {
    super(topic, arrivalNs, 4 * values.length + OVERHEAD_CELLS);
    this.times = [time];
    this.#paths = paths;
    this.#values = values;
    this.#store = store;
  }

  keep(): void {
    [this.#paths, this.#values] = [[...this.#paths], Array.from(this.#values)];
  }

  valuesAt(): [string, Value][] {
    return this.#paths.flatMap((path, i): [string, Value][] => {
      const given: RecordValue = this.#values[i] ?? null;
      const value = typeof given === "object" ? (given?.value ?? null) : given;
      return value === null ? [] : [[path, value]];
    });
  }

  store(_rowStart: number, _rowEnd: number, shiftNs: bigint): Result {
    return this.#store(this.times[0]! + shiftNs, this.#paths, this.#values);
  }
}

/** A batch of columns. */
export class ColumnRows<C extends ColumnValues & { readonly path: string }> extends WrittenRows {
  times: BigInt64Array;
  #columns: C[];
  readonly #store: (times: BigInt64Array, columns: C[]) => Result;

  constructor(
    topic: string,
    times: BigInt64Array,
    arrivalNs: number,
    columns: C[],
    store: (times: BigInt64Array, columns: C[]) => Result,
  ) {
    super(topic, arrivalNs, columns.length + 1);
    this.times = times;
    this.#columns = columns;
    this.#store = store;
  }

  keep(): void {
    this.times = this.times.slice();
    this.#columns = this.#columns.map(({ values, validity, ...rest }) => {
      // A Node Buffer's `slice` would share its memory.
      const copy = values instanceof Uint8Array ? new Uint8Array(values) : values.slice();
      return {
        ...rest,
        values: copy,
        validity: validity && { ...validity, bytes: new Uint8Array(validity.bytes) },
      } as C;
    });
  }

  valuesAt(row: number): [string, Value][] {
    return valuesOfColumns(this.#columns, row);
  }

  store(rowStart: number, rowEnd: number, shiftNs: bigint): Result {
    const isWhole = rowEnd - rowStart === this.times.length;
    const columns = isWhole ? this.#columns : this.#columns.map((column) => sliceColumn(column, rowStart, rowEnd));
    return this.#store(sliceTimes(this.times, rowStart, rowEnd, shiftNs), columns);
  }
}

/** An object, which goes wherever the rows around it go. */
export class ObjectRows extends WrittenRows {
  readonly times: readonly Timestamp[] = [];
  readonly #store: (shiftNs: bigint) => Result;

  constructor(topic: string, arrivalNs: number, byteLength: number, store: (shiftNs: bigint) => Result) {
    super(topic, arrivalNs, byteLength / 8 + OVERHEAD_CELLS);
    this.#store = store;
  }

  valuesAt(): [string, Value][] {
    return [];
  }

  store(_rowStart: number, _rowEnd: number, shiftNs: bigint): Result {
    return this.#store(shiftNs);
  }
}
