// One topic of a `RecordingHost`.
import type { Field } from "../field.js";
import { CheckedTopic } from "../host/checked-topic.js";
import type { Value } from "../primitive.js";
import type { Timestamp } from "../time.js";

/** A row as it was written, by field path. Nulls are left out. */
export interface RecordedRow {
  readonly time: Timestamp;
  readonly fields: Record<string, Value>;
}

/** Keeps the rows of one topic as plain objects. */
export class RecordedTopic extends CheckedTopic {
  readonly rows: RecordedRow[] = [];

  protected addRow(time: Timestamp, fields: readonly Field[], values: ArrayLike<Value | null>): void {
    const entries = Array.from(values).flatMap((value, i): [string, Value][] => {
      const { path, type } = fields[i]!;
      return value === null ? [] : [[path, type === "float32" ? Math.fround(Number(value)) : value]];
    });
    this.rows.push({ time, fields: Object.fromEntries(entries) });
  }
}
