import {
  type Column,
  fail,
  type Failure,
  type FieldHandle,
  isTimestamp,
  OK,
  type Result,
  type Timestamp,
  type Value,
} from "@pj/base";
import type { Topic } from "../catalog/topic.js";
import { RowBuffer } from "../rows/row-buffer.js";
import type { RowStore } from "../store/row-store.js";
import { BoundFields } from "./bound-fields.js";
import { checkColumns } from "./check-columns.js";

/** For each stored row that late rows made it copy, a stage next gathers this many, which amortises the copying. */
const ROWS_PER_REWRITTEN_ROW = 8;
const MOST_STAGED_ROWS = 2 ** 22;

/** The rows that a flush took from a stage. */
export interface StagedRows {
  readonly topic: Topic;
  /** Rows that were sealed while they waited. They arrived before `rows`. */
  readonly sealed: RowStore | undefined;
  readonly rows: RowBuffer;
  /** Hands `rows` back to the stage, once they have been copied. */
  release(): void;
}

/** The failure for a time that cannot be stored. */
export function badTime(time: unknown): Failure {
  return fail(
    "bad-time",
    `the time ${String(time)} (${typeof time}) cannot be stored; pass a bigint of nanoseconds within int64`,
  );
}

/** The rows that one writer holds for one topic, until they are flushed. */
export class Stage {
  readonly topic: Topic;
  #rows = new RowBuffer();
  #spare: RowBuffer | undefined;
  #sealed: RowStore | undefined;
  #rowLimit: number;
  readonly #bound = new BoundFields();

  constructor(topic: Topic) {
    this.topic = topic;
    this.#rowLimit = 2 * topic.info.maxChunkRows;
  }

  get isEmpty(): boolean {
    return this.#rows.rowCount === 0 && !this.#sealed;
  }

  appendRow(time: Timestamp, fields: readonly FieldHandle[], values: ArrayLike<Value | null>): Result {
    if (!isTimestamp(time)) return badTime(time);
    if (fields.length !== values.length) {
      return fail(
        "length-mismatch",
        `a row has ${values.length} values for ${fields.length} fields; pass one for each`,
      );
    }
    const rows = this.#rows;
    const bound = this.#bound;
    const tied = bound.matches(fields) ? OK : bound.bind(this.topic.fields, rows, fields);
    const stored = tied.ok ? bound.store(rows, values) : tied;
    if (!stored.ok) return stored;
    const row = rows.addRows(1);
    rows.times[row] = time;
    if (rows.rowCount >= this.#rowLimit) this.#spill();
    return OK;
  }

  appendColumns(times: BigInt64Array, columns: readonly Column[]): Result {
    const checked = checkColumns(this.topic.fields, times, columns);
    if (!checked.ok) return checked;
    this.#bound.release();
    const rows = this.#rows;
    for (let start = 0, end; start < times.length; start = end) {
      end = Math.min(times.length, start + this.#rowLimit - rows.rowCount);
      const firstRow = rows.appendTimes(times.subarray(start, end));
      for (const { field, values, validity } of columns) {
        const { id, type } = this.topic.fields.resolve(field)!;
        rows.column(id, type).appendArray(firstRow, values, start, end, validity);
      }
      if (rows.rowCount >= this.#rowLimit) this.#spill();
    }
    return OK;
  }

  take(): StagedRows {
    this.#bound.release();
    const [sealed, rows] = [this.#sealed, this.#rows];
    this.#rows = this.#spare ?? new RowBuffer();
    this.#sealed = this.#spare = undefined;
    const release = (): void => {
      rows.clear();
      this.#spare = rows;
    };
    return { topic: this.topic, sealed, rows, release };
  }

  /** Seals the gathered rows, so that a large write never holds more than a few chunks unencoded. */
  #spill(): void {
    this.#bound.release();
    const sealed = (this.#sealed ??= this.topic.createStore());
    sealed.rewrittenRows = 0;
    sealed.insert(this.#rows);
    this.#rows.clear();
    const { maxChunkRows } = this.topic.info;
    // It shrinks slowly, so that one lucky spill does not undo what the stage has learned.
    const wanted = Math.min(
      MOST_STAGED_ROWS,
      Math.max(sealed.rewrittenRows * ROWS_PER_REWRITTEN_ROW, this.#rowLimit * 0.75),
    );
    this.#rowLimit = Math.max(2, Math.floor(wanted / maxChunkRows)) * maxChunkRows;
  }
}
