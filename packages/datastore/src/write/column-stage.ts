/** Stages many rows by column, and seals them while they wait, so that a large write holds few of them unencoded. */
import {
  type Column,
  type Field,
  type FieldHandle,
  isTimestamp,
  OK,
  type Result,
  type Timestamp,
  type Value,
} from "@pj/base";
import { badTime, lengthMismatch } from "@pj/base/internal/host-rules";
import type { Topic } from "../catalog/topic.js";
import { releaseBuffer } from "../rows/buffer-pool.js";
import { RowBuffer } from "../rows/row-buffer.js";
import { isSorted } from "../rows/sort-rows.js";
import { chunkRowsFor, MOST_CHUNK_VALUES, SMALL_CHUNK_ROWS } from "../store/chunk-size.js";
import type { RowStore } from "../store/row-store.js";
import { BoundFields } from "./bound-fields.js";
import { RowBlock } from "./row-block.js";

/** For each stored row that late rows made it copy, a stage next gathers this many, which amortises the copying. */
const ROWS_PER_REWRITTEN_ROW = 16;
const MOST_STAGED_ROWS = 2 ** 22;

/** What a writer's stages share among them, to gather rows for large chunks. */
const VALUES_PER_WRITER = 2 ** 21;

/** Rows that keep ending blocks, such as those with nulls, should not pay for starting one each time. */
const ROWS_BETWEEN_BLOCKS = 8;

/** How many topics a writer holds rows for. */
export interface StageCount {
  readonly size: number;
}

/** The rows of a `Stage` that has outgrown its log. */
export class ColumnStage {
  readonly #topic: Topic;
  readonly #stages: StageCount;
  readonly #rows: RowBuffer;
  /** Rows that were sealed while they waited. They arrived before `#rows`. */
  #sealed: RowStore | undefined;
  readonly #smallChunkRows: number;
  #rowLimit: number;
  readonly #bound = new BoundFields();
  readonly #block = new RowBlock();
  /** How many rows in succession have had the same fields. */
  #repeats = 0;

  constructor(topic: Topic, rows: RowBuffer, stages: StageCount) {
    this.#topic = topic;
    this.#stages = stages;
    this.#rows = rows;
    this.#smallChunkRows = Math.min(SMALL_CHUNK_ROWS, topic.info.maxChunkRows);
    this.#rowLimit = 2 * this.#smallChunkRows;
  }

  appendRow(time: Timestamp, fields: readonly FieldHandle[], values: ArrayLike<Value | null>): Result {
    const block = this.#block;
    return block.hasRoom && (block.isFor(fields) || this.#bound.matches(fields)) && block.add(time, values)
      ? OK
      : this.#appendChecked(time, fields, values);
  }

  /** Takes a batch that has been checked. */
  appendColumns(times: BigInt64Array, fields: readonly Field[], columns: readonly Column[]): void {
    const rows = this.#rows;
    this.#block.close(rows);
    if (this.#sealInPlace(times, fields, columns)) return;
    // A large batch is taken in large pieces. Each is sorted as one, so few of its late rows fall in sealed chunks.
    const largePiece = Math.max(1, MOST_CHUNK_VALUES >> (32 - Math.clz32(Math.max(0, columns.length - 1))));
    for (let start = 0, end; start < times.length; start = end) {
      if (rows.rowCount >= this.#rowLimit) this.#makeRoom();
      const room = this.#rowLimit - rows.rowCount;
      end = Math.min(times.length, start + (times.length < this.#rowLimit ? room : Math.max(room, largePiece)));
      const firstRow = rows.appendTimes(times.subarray(start, end));
      for (const [i, { values, validity }] of columns.entries()) {
        rows.column(fields[i]!.id, fields[i]!.type).appendArray(firstRow, values, start, end, validity);
      }
    }
    // If there is memory for it the last piece waits, as a commit that comes next can seal it among the stored rows.
    if (rows.rowCount >= this.#rowLimit && rows.rowCount > this.#shareOfRows) this.#makeRoom();
  }

  commitTo(store: RowStore): void {
    this.#block.close(this.#rows);
    if (this.#sealed) store.mergeFrom(this.#sealed);
    store.insert(this.#rows);
    releaseBuffer(this.#rows);
  }

  #appendChecked(time: Timestamp, fields: readonly FieldHandle[], values: ArrayLike<Value | null>): Result {
    const rows = this.#rows;
    if (this.#block.isFull) this.#repeats = 0;
    this.#block.close(rows);
    if (!isTimestamp(time)) return badTime(time);
    if (fields.length !== values.length) return lengthMismatch(values.length, fields.length);
    const bound = this.#bound;
    const isRepeat = bound.matches(fields);
    const tied = isRepeat ? OK : bound.bind(this.#topic.fields, rows, fields);
    const stored = tied.ok ? bound.store(rows, values) : tied;
    if (!stored.ok) return stored;
    const row = rows.addRows(1);
    rows.times[row] = time;
    this.#repeats = isRepeat ? this.#repeats + 1 : 0;
    if (rows.rowCount >= this.#rowLimit) this.#makeRoom();
    // The row that fills the stage has to come this way, to spill it.
    else if (this.#repeats % ROWS_BETWEEN_BLOCKS === 1)
      this.#block.open(rows, bound, this.#rowLimit - rows.rowCount - 1);
    return OK;
  }

  /**
   * Seals a large batch with no nulls straight from the caller's arrays, if no rows wait before it and none is late.
   */
  #sealInPlace(times: BigInt64Array, fields: readonly Field[], columns: readonly Column[]): boolean {
    if (times.length < 2 * this.#smallChunkRows || this.#rows.rowCount > 0) return false;
    const rows = RowBuffer.over(times);
    for (const [i, { values, validity }] of columns.entries()) {
      if (validity) return false;
      rows.column(fields[i]!.id, fields[i]!.type).borrow(values);
    }
    if (this.#sealed?.hasRowsAfter(times[0]!) || !isSorted(rows)) return false;
    (this.#sealed ??= this.#topic.createStore()).insertSorted(rows);
    return true;
  }

  get #shareOfRows(): number {
    return VALUES_PER_WRITER / this.#stages.size / (this.#rows.columns.length + 1);
  }

  /** Lets the stage grow if its rows suit a larger chunk, and otherwise spills them: seals them, and starts afresh. */
  #makeRoom(): void {
    const rows = this.#rows;
    const small = this.#smallChunkRows;
    const share = this.#shareOfRows;
    const chunkRows = Math.min(chunkRowsFor(rows, this.#topic.info.maxChunkRows), share - (share % small));
    let rowLimit = Math.max(2 * small, chunkRows);
    if (rows.rowCount >= rowLimit) {
      this.#bound.release();
      const sealed = (this.#sealed ??= this.#topic.createStore());
      sealed.rewrittenRows = 0;
      sealed.insert(rows);
      rows.clear();
      // It shrinks slowly, so that one lucky spill does not undo what the stage has learned.
      const wanted = Math.max(sealed.rewrittenRows * ROWS_PER_REWRITTEN_ROW, this.#rowLimit * 0.75);
      rowLimit *= Math.max(1, Math.floor(Math.min(MOST_STAGED_ROWS, wanted) / rowLimit));
    }
    this.#rowLimit = rowLimit;
  }
}
