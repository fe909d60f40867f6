import { getBit } from "../bit-view.js";
import { checkValue } from "../check-value.js";
import type { Column, Field, FieldHandle } from "../field.js";
import type { FieldId, TopicId } from "../ids.js";
import { LIMITS } from "../limits.js";
import type { RecordValue } from "../plugin/write-views.js";
import { isArrayOfType, type PrimitiveType, typeOfValue, type Value } from "../primitive.js";
import { fail, OK, ok, type Result } from "../result.js";
import { isTimestamp, type Timestamp } from "../time.js";

/** A row as it was written, by field path. Nulls are left out. */
export interface RecordedRow {
  readonly time: Timestamp;
  readonly fields: Record<string, Value>;
}

/** Keeps the rows of one topic as plain objects, and refuses what a real host refuses. */
export class RecordedTopic {
  readonly id: TopicId;
  readonly fields: Field[] = [];
  readonly rows: RecordedRow[] = [];
  readonly #byPath = new Map<string, Field>();

  constructor(id: TopicId) {
    this.id = id;
  }

  ensureField(path: string, type: PrimitiveType): Result<Field> {
    const known = this.#byPath.get(path);
    if (known)
      return known.type === type ? ok(known) : fail("type-mismatch", `"${path}" is ${known.type}, not ${type}`);
    if (this.fields.length >= LIMITS.fieldsPerTopic) return fail("limit", `more than ${LIMITS.fieldsPerTopic} fields`);
    const field = { topic: this.id, id: this.fields.length as FieldId, path, type };
    this.fields.push(field);
    this.#byPath.set(path, field);
    return ok(field);
  }

  appendRecord(time: Timestamp, paths: readonly string[], values: ArrayLike<RecordValue>): Result {
    if (paths.length !== values.length) return fail("length-mismatch", "a record needs one value for each path");
    const fields: Field[] = [];
    const bare: (Value | null)[] = [];
    for (const [i, path] of paths.entries()) {
      const given = values[i] ?? null;
      if (given === null) continue;
      const { type, value } =
        typeof given === "object" ? given : { type: this.#byPath.get(path)?.type ?? typeOfValue(given), value: given };
      const field = this.ensureField(path, type);
      if (!field.ok) return field;
      fields.push(field.value);
      bare.push(value);
    }
    return this.appendBoundRecord(time, fields, bare);
  }

  appendBoundRecord(time: Timestamp, handles: readonly FieldHandle[], values: ArrayLike<Value | null>): Result {
    if (!isTimestamp(time)) return fail("bad-time", `${String(time)} is not a bigint within int64`);
    if (handles.length !== values.length) return fail("length-mismatch", "a record needs one value for each field");
    if (new Set(handles.map(({ id }) => id)).size < handles.length)
      return fail("duplicate-field", "a field is repeated");
    const entries: [string, Value][] = [];
    for (const [i, handle] of handles.entries()) {
      const field = handle.topic === this.id ? this.fields[handle.id] : undefined;
      if (!field)
        return fail("unknown-field", `field ${handle.id} of topic ${handle.topic} is not in topic ${this.id}`);
      const value = values[i];
      if (value === null) continue;
      const checked = checkValue(field, value);
      if (!checked.ok) return checked;
      entries.push([field.path, field.type === "float32" ? Math.fround(Number(value)) : value!]);
    }
    this.rows.push({ time, fields: Object.fromEntries(entries) });
    return OK;
  }

  appendColumns(times: BigInt64Array, columns: readonly Column[]): Result {
    for (const { field, values } of columns) {
      const type = this.fields[field.id]?.type;
      if (type && !isArrayOfType(type, values)) return fail("type-mismatch", `field ${field.id} needs ${type} values`);
      if (values.length !== times.length) return fail("length-mismatch", "a column needs one value for each time");
    }
    const handles = columns.map((column) => column.field);
    const rowCount = this.rows.length;
    for (const [row, time] of times.entries()) {
      const values = columns.map((column) => this.#valueAt(column, row));
      const appended = this.appendBoundRecord(time, handles, values);
      if (appended.ok) continue;
      this.rows.length = rowCount;
      return appended;
    }
    return OK;
  }

  #valueAt({ field, values, validity }: Column, row: number): Value | null {
    if (validity && !getBit(validity, row)) return null;
    return this.fields[field.id]?.type === "bool" ? values[row] !== 0 : values[row]!;
  }
}
