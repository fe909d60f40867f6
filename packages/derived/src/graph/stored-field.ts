// Reads a stored series for the nodes that take it.
import {
  type Field,
  is64BitInteger,
  MIN_TIMESTAMP,
  PjError,
  type Timestamp,
  type TransformArray,
  unwrap,
} from "@pj/base";
import type { DataEngine, DataReader, IndexSpan, Series, StringSeries } from "@pj/datastore";
import type { Samples } from "../samples.js";
import { hasNumbers } from "../text-numbers.js";
import { CHECKPOINT_ROWS, LONG_BLOCK_FACTOR } from "./limits.js";

/** A series as it was at one revision of its topic. */
export interface Snapshot {
  readonly revision: number;
  readonly floor: Timestamp;
  readonly size: number;
  timeAt(index: number): Timestamp;
  countBefore(time: Timestamp): number;
  /** The arrays are borrowed until the field is next read. */
  read(start: number, end: number): Samples;
}

/** The display offset of the time domain that some rows belong to. It may change at any time. */
export type DisplayOffset = () => bigint;

/** Reads a field of a store in the form that transforms take. Its methods throw `series-gone` once the field is. */
export class StoredField {
  readonly field: Field;
  readonly displayOffsetNs: DisplayOffset;
  readonly #engine: DataEngine;
  readonly #reader: DataReader;
  readonly #path: string;
  #times = new BigInt64Array(0);
  #doubles = new Float64Array(0);

  constructor(engine: DataEngine, field: Field, displayOffsetNs: DisplayOffset) {
    this.field = field;
    this.displayOffsetNs = displayOffsetNs;
    this.#engine = engine;
    this.#reader = engine.createReader();
    this.#path = `${unwrap(this.#reader.getMetadata(field.topic)).name}/${field.path}`;
  }

  /** Whether it now holds a value past int64. */
  get isHuge(): boolean {
    return (
      this.field.type === "uint64" && (unwrap(this.#reader.series(this.field)).bounds()?.value?.max ?? 0) >= 2n ** 63n
    );
  }

  /** Whether it is text, some of which now spells a number. */
  get isQuoted(): boolean {
    return this.field.type === "string" && hasNumbers(unwrap(this.#reader.stringSeries(this.field)));
  }

  snapshot(): Snapshot {
    const { field } = this;
    const view = field.type === "string" ? this.#reader.stringSeries(field) : this.#reader.series(field);
    if (!view.ok) throw this.#gone();
    const series = view.value;
    const { revision, floor = MIN_TIMESTAMP } = unwrap(this.#reader.getMetadata(field.topic));
    return {
      revision,
      floor,
      size: series.size,
      timeAt: (index) => series.sampleAt(index)!.time,
      countBefore: (time) => series.countBefore(time),
      read: (start, end) => this.#read(series, { start, end }),
    };
  }

  /** What has happened to the topic since a snapshot, if anything has. */
  changeSince({ revision }: Snapshot): { readonly from: Timestamp | undefined; readonly isReset: boolean } | undefined {
    const changes = this.#engine.changesSince(this.field.topic, revision);
    if (!changes.ok) throw this.#gone();
    const { earliestTime, wasReset } = changes.value;
    return changes.value.revision === revision ? undefined : { from: earliestTime, isReset: wasReset };
  }

  #read(series: Series | StringSeries, span: IndexSpan): Samples {
    const length = span.end - span.start;
    if (length > this.#times.length && length <= (LONG_BLOCK_FACTOR + 1) * CHECKPOINT_ROWS) {
      this.#times = new BigInt64Array(length);
      this.#doubles = new Float64Array(length);
    }
    const times = series.readTimes(span, this.#times);
    const isExact = !("readDoubles" in series) || is64BitInteger(this.field.type);
    return {
      times,
      values: isExact ? (series.readValues(span) as TransformArray) : series.readDoubles(span, this.#doubles),
    };
  }

  #gone(): PjError {
    return new PjError("series-gone", `its input ${this.#path} (${this.field.type}) no longer exists; define it anew`);
  }
}
