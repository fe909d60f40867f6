/** Stages the rows of a topic between a write and its commit. */
import { type Column, type FieldHandle, isTimestamp, OK, type Result, type Timestamp, type Value } from "@pj/base";
import { badTime, lengthMismatch } from "@pj/base/internal/host-rules";
import type { Topic } from "../catalog/topic.js";
import { takeBuffer } from "../rows/buffer-pool.js";
import { RowLog } from "../rows/row-log.js";
import type { RowStore } from "../store/row-store.js";
import { checkColumns } from "./check-columns.js";
import { ColumnStage, type StageCount } from "./column-stage.js";
import { logColumns, logRow } from "./log-rows.js";

/** Past this many rows, columns are the cheaper form. */
const MOST_LOGGED_ROWS = 24;
const FIRST_COLUMN_ROWS = 128;

/**
 * The rows that one writer holds for one topic, until they are flushed: in a log while they are few, then in columns.
 */
export class Stage {
  readonly topic: Topic;
  readonly #stages: StageCount;
  /** Not used once there are `#columns`. */
  readonly #log = new RowLog();
  #columns: ColumnStage | undefined = undefined;

  constructor(topic: Topic, stages: StageCount) {
    this.topic = topic;
    this.#stages = stages;
  }

  get isEmpty(): boolean {
    return this.#log.rowCount === 0 && !this.#columns;
  }

  appendRow(time: Timestamp, fields: readonly FieldHandle[], values: ArrayLike<Value | null>): Result {
    const columns = this.#columns;
    return columns === undefined ? this.#logRow(time, fields, values) : columns.appendRow(time, fields, values);
  }

  appendColumns(times: BigInt64Array, columns: readonly Column[]): Result {
    const fields = checkColumns(this.topic.fields, times, columns);
    if (!fields.ok) return fields;
    if (!this.#columns && this.#log.rowCount + times.length <= MOST_LOGGED_ROWS) {
      logColumns(this.#log, times, fields.value, columns);
    } else this.#toColumns().appendColumns(times, fields.value, columns);
    return OK;
  }

  /** Moves the rows to their topic's store, which is the end of the stage. */
  commitTo(store: RowStore): void {
    if (this.#columns) this.#columns.commitTo(store);
    else store.insertLog(this.#log);
  }

  #logRow(time: Timestamp, handles: readonly FieldHandle[], values: ArrayLike<Value | null>): Result {
    if (this.#log.rowCount >= MOST_LOGGED_ROWS) return this.#toColumns().appendRow(time, handles, values);
    if (!isTimestamp(time)) return badTime(time);
    if (handles.length !== values.length) return lengthMismatch(values.length, handles.length);
    const fields = this.topic.fields.resolveAll(handles);
    return fields.ok ? logRow(this.#log, time, fields.value, values) : fields;
  }

  #toColumns(): ColumnStage {
    return (this.#columns ??= new ColumnStage(
      this.topic,
      this.#log.toBuffer(takeBuffer(), this.#log.rowCount && FIRST_COLUMN_ROWS),
      this.#stages,
    ));
  }
}
