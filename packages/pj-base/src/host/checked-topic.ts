// Checks a plugin's rows where there is no engine to do so: on a worker, and in a test.
import { isValid } from "../bit-view.js";
import { checkValue } from "../check-value.js";
import type { Column, Field, FieldHandle } from "../field.js";
import type { FieldId, TopicId } from "../ids.js";
import { LIMITS } from "../limits.js";
import type { RecordValue } from "../plugin/write-views.js";
import type { PrimitiveType, Value } from "../primitive.js";
import { fail, OK, ok, type Result } from "../result.js";
import { isTimestamp, type Timestamp } from "../time.js";
import {
  badTime,
  checkColumn,
  checkField,
  checkRecord,
  lengthMismatch,
  repeatedField,
  resolveRecord,
} from "./record-rules.js";

const unknownField = (): Result =>
  fail("unknown-field", "a handle did not come from this topic; get it from ensureField");

/** A topic with no engine behind it. It refuses what a host refuses, and hands the rest to its subclass, row by row. */
export abstract class CheckedTopic {
  readonly id: TopicId;
  /** By id. */
  readonly fields: Field[] = [];
  readonly #byPath = new Map<string, Field>();
  /** By field id, the last row that named the field. It finds one that is named twice. */
  readonly #lastRow: number[] = [];
  readonly #rowFields: Field[] = [];
  #rowCount = 0;
  #lastWidth = -1;

  constructor(id: TopicId) {
    this.id = id;
  }

  /** Both arrays are borrowed, and `fields` may run on past the last value. */
  protected abstract addRow(time: Timestamp, fields: readonly Field[], values: ArrayLike<Value | null>): void;

  ensureField(path: string, type: PrimitiveType, unit?: string): Result<Field> {
    const known = this.#byPath.get(path);
    if (known?.type === type) return ok(unit && !known.unit ? this.#put({ ...known, unit }) : known);
    const checked = checkField({ path, type }, known);
    if (!checked.ok) return checked;
    if (this.fields.length === LIMITS.fieldsPerTopic)
      return fail("limit", `a topic passes the limit of ${LIMITS.fieldsPerTopic} fields`);
    this.#lastRow.push(0);
    return ok(this.#put({ topic: this.id, id: this.fields.length as FieldId, path, type, ...(unit && { unit }) }));
  }

  appendRecord(time: Timestamp, paths: readonly string[], given: ArrayLike<RecordValue>): Result {
    if (paths.length !== given.length) return lengthMismatch(given.length, paths.length);
    const entries = resolveRecord(paths, given, (path) => this.#byPath.get(path));
    const checked = entries.every(({ spec, known }) => known?.type === spec.type) ? OK : checkRecord(time, entries);
    if (!checked.ok) return checked;
    const fields: Field[] = [];
    for (const { spec, known } of entries) {
      const field = known ? ok(known) : this.ensureField(spec.path, spec.type);
      if (!field.ok) return field;
      fields.push(field.value);
    }
    const values = entries.map(({ value }) => value);
    return this.appendBoundRecord(time, fields, values);
  }

  appendBoundRecord(time: Timestamp, handles: readonly FieldHandle[], values: ArrayLike<Value | null>): Result {
    if (!isTimestamp(time)) return badTime(time);
    if (handles.length !== values.length) return lengthMismatch(values.length, handles.length);
    if (this.#isLikeLastRow(handles, values)) {
      this.addRow(time, this.#rowFields, values);
      return OK;
    }
    const row = ++this.#rowCount;
    this.#lastWidth = -1;
    for (let i = 0; i < handles.length; i++) {
      const field = this.#fieldOf(handles[i]!);
      if (!field) return unknownField();
      if (this.#lastRow[field.id] === row) return repeatedField(field);
      this.#lastRow[field.id] = row;
      this.#rowFields[i] = field;
      const value = values[i]!;
      if (value === null || (typeof value === "number" && field.type === "float64")) continue;
      const checked = checkValue(field, value);
      if (!checked.ok) return checked;
    }
    this.#lastWidth = handles.length;
    this.addRow(time, this.#rowFields, values);
    return OK;
  }

  appendColumns(times: BigInt64Array, columns: readonly Column[]): Result {
    if (!(times instanceof BigInt64Array)) return fail("bad-time", "times must be a BigInt64Array of nanoseconds");
    const seen = new Set<Field>();
    for (const column of columns) {
      const field = this.#fieldOf(column.field);
      if (!field) return unknownField();
      const checked = seen.has(field) ? repeatedField(field) : checkColumn(field, column, times.length);
      if (!checked.ok) return checked;
      seen.add(field);
    }
    const fields = [...seen];
    for (const [row, time] of times.entries()) {
      const cells = columns.map(({ values, validity }, i) =>
        !isValid(validity, row) ? null : fields[i]!.type === "bool" ? values[row] !== 0 : values[row]!,
      );
      this.addRow(time, fields, cells);
    }
    return OK;
  }

  /** Whether a row has the fields of the last one, which are known to be good, and only values that need no check. */
  #isLikeLastRow(handles: readonly FieldHandle[], values: ArrayLike<Value | null>): boolean {
    if (handles.length !== this.#lastWidth) return false;
    for (let i = 0; i < handles.length; i++) {
      const field = this.#rowFields[i]!;
      const value = values[i];
      if (handles[i] !== field) return false;
      if (typeof value === "number" ? field.type !== "float64" : typeof value !== "string" || field.type !== "string")
        return false;
    }
    return true;
  }

  #put(field: Field): Field {
    this.fields[field.id] = field;
    this.#lastWidth = -1;
    this.#byPath.set(field.path, field);
    return field;
  }

  #fieldOf({ topic, id }: FieldHandle): Field | undefined {
    return topic === this.id ? this.fields[id] : undefined;
  }
}
