import { type Column, type FieldHandle, isTimestamp, OK, type Result, type Timestamp, type Value } from "@pj/base";
import { badTime, lengthMismatch } from "@pj/base/internal/host-rules";
import type { Topic } from "../catalog/topic.js";
import { RowBuffer } from "../rows/row-buffer.js";
import { isSorted } from "../rows/sort-rows.js";
import type { RowStore } from "../store/row-store.js";
import { BoundFields } from "./bound-fields.js";
import { checkColumns } from "./check-columns.js";
import { RowBlock } from "./row-block.js";

/** For each stored row that late rows made it copy, a stage next gathers this many, which amortises the copying. */
const ROWS_PER_REWRITTEN_ROW = 16;
const MOST_STAGED_ROWS = 2 ** 22;

/** Rows that keep ending blocks, such as those with nulls, should not pay for starting one each time. */
const ROWS_BETWEEN_BLOCKS = 8;

/** The rows that a flush took from a stage. */
export interface StagedRows {
  readonly topic: Topic;
  /** Rows that were sealed while they waited. They arrived before `rows`. */
  readonly sealed: RowStore | undefined;
  readonly rows: RowBuffer;
  /** Hands `rows` back to the stage, once they have been copied. */
  release(): void;
}

/** The rows that one writer holds for one topic, until they are flushed. */
export class Stage {
  readonly topic: Topic;
  #rows = new RowBuffer();
  #spare: RowBuffer | undefined;
  #sealed: RowStore | undefined;
  #rowLimit: number;
  readonly #bound = new BoundFields();
  readonly #block = new RowBlock();
  #repeats = 0;

  constructor(topic: Topic) {
    this.topic = topic;
    this.#rowLimit = 2 * topic.info.maxChunkRows;
  }

  get isEmpty(): boolean {
    return this.#rows.rowCount === 0 && !this.#sealed;
  }

  appendRow(time: Timestamp, fields: readonly FieldHandle[], values: ArrayLike<Value | null>): Result {
    const block = this.#block;
    return block.hasRoom && (block.isFor(fields) || this.#bound.matches(fields)) && block.add(time, values)
      ? OK
      : this.#appendChecked(time, fields, values);
  }

  appendColumns(times: BigInt64Array, columns: readonly Column[]): Result {
    const checked = checkColumns(this.topic.fields, times, columns);
    if (!checked.ok) return checked;
    this.#block.close(this.#rows);
    this.#bound.release();
    const rows = this.#rows;
    for (let start = this.#sealInPlace(times, columns), end; start < times.length; start = end) {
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
    this.#block.close(this.#rows);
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

  #appendChecked(time: Timestamp, fields: readonly FieldHandle[], values: ArrayLike<Value | null>): Result {
    if (this.#block.isFull) this.#repeats = 0;
    this.#block.close(this.#rows);
    if (!isTimestamp(time)) return badTime(time);
    if (fields.length !== values.length) return lengthMismatch(values.length, fields.length);
    const rows = this.#rows;
    const bound = this.#bound;
    const isRepeat = bound.matches(fields);
    const tied = isRepeat ? OK : bound.bind(this.topic.fields, rows, fields);
    const stored = tied.ok ? bound.store(rows, values) : tied;
    if (!stored.ok) return stored;
    const row = rows.addRows(1);
    rows.times[row] = time;
    this.#repeats = isRepeat ? this.#repeats + 1 : 0;
    if (rows.rowCount >= this.#rowLimit) this.#spill();
    // The row that fills the stage has to come this way, to spill it.
    else if (this.#repeats % ROWS_BETWEEN_BLOCKS === 1)
      this.#block.open(rows, bound, this.#rowLimit - rows.rowCount - 1);
    return OK;
  }

  /**
   * Seals the whole chunks of a batch of sorted doubles straight from the caller's arrays, if no rows wait before them
   * and none of them is late. Gives how many rows that took care of.
   */
  #sealInPlace(times: BigInt64Array, columns: readonly Column[]): number {
    const rowCount = times.length - (times.length % this.topic.info.maxChunkRows);
    if (rowCount === 0 || this.#rows.rowCount > 0 || this.#sealed?.hasRowsAfter(times[0]!)) return 0;
    const rows = RowBuffer.over(times.subarray(0, rowCount));
    for (const { field, values, validity } of columns) {
      if (validity || !(values instanceof Float64Array)) return 0;
      rows.column(field.id, "float64").borrow(values.subarray(0, rowCount));
    }
    if (!isSorted(rows)) return 0;
    (this.#sealed ??= this.topic.createStore()).insertSorted(rows);
    return rowCount;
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
    // Each spill ends a run of rows, so a topic that writes in runs spills less often.
    const fewestChunks = this.#block.hasBeenUsed ? 4 : 2;
    this.#rowLimit = Math.max(fewestChunks, Math.floor(wanted / maxChunkRows)) * maxChunkRows;
  }
}
