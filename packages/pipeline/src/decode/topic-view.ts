import {
  checkValue,
  type Column,
  fail,
  type Field,
  type FieldHandle,
  type FieldId,
  getBit,
  isArrayOfType,
  isTimestamp,
  LIMITS,
  type ObjectMetadata,
  type ObjectTopicId,
  OK,
  ok,
  type ParserView,
  type PayloadFetcher,
  type PrimitiveType,
  type RecordValue,
  type Result,
  type Timestamp,
  type TopicId,
  typeOfValue,
  type Value,
} from "@pj/base";
import { BlockBuilder } from "./block-builder.js";
import type { SlicedPayload } from "./decoded.js";
import type { NoteLog } from "./note-log.js";

const lengthMismatch = (): Result => fail("length-mismatch", "the values do not match their fields in number or type");

/** A parser's view that needs no engine: it checks what is written as a host would, and builds blocks. */
export class TopicView implements ParserView {
  readonly builder: BlockBuilder;
  readonly #name: string;
  readonly #id: TopicId;
  readonly #log: NoteLog;
  readonly #fields: Field[] = [];
  readonly #fieldOfPath = new Map<string, Field>();
  readonly #objectTopics: string[] = [];
  /** By field id, the last record that named the field. It finds one that is named twice. */
  readonly #lastRecord: number[] = [];
  readonly #rowFields: Field[] = [];
  #recordCount = 0;

  constructor(name: string, id: TopicId, log: NoteLog) {
    this.builder = new BlockBuilder(name);
    this.#name = name;
    this.#id = id;
    this.#log = log;
  }

  warn(code: string, message: string, count?: number): void {
    this.#log.warn(code, message, count);
  }

  setMetadata(key: string, value: Value): void {
    this.#log.add({ kind: "metadata", key, value });
  }

  ensureField(path: string, type: PrimitiveType): Result<Field> {
    const known = this.#fieldOfPath.get(path);
    if (known?.type === type) return ok(known);
    if (known) return fail("type-mismatch", `field "${path}" is ${known.type}, not ${type}; use another path`);
    if (this.#fields.length === LIMITS.fieldsPerTopic)
      return fail("limit", `a topic passes the limit of ${LIMITS.fieldsPerTopic} fields`);
    const field = { topic: this.#id, id: this.#fields.length as FieldId, path, type };
    this.#fields.push(field);
    this.#lastRecord.push(0);
    this.#fieldOfPath.set(path, field);
    this.#log.add({ kind: "field", topic: this.#name, path, type });
    return ok(field);
  }

  appendRecord(time: Timestamp, paths: readonly string[], given: ArrayLike<RecordValue>): Result {
    if (paths.length !== given.length) return lengthMismatch();
    const fields: Field[] = [];
    const values: (Value | null)[] = [];
    for (const [i, path] of paths.entries()) {
      const entry = given[i]!;
      if (entry === null) continue;
      const isTyped = typeof entry === "object";
      const field = this.ensureField(
        path,
        isTyped ? entry.type : (this.#fieldOfPath.get(path)?.type ?? typeOfValue(entry)),
      );
      if (!field.ok) return field;
      fields.push(field.value);
      values.push(isTyped ? entry.value : entry);
    }
    return this.appendBoundRecord(time, fields, values);
  }

  appendBoundRecord(time: Timestamp, handles: readonly FieldHandle[], values: ArrayLike<Value | null>): Result {
    if (!isTimestamp(time))
      return fail("bad-time", `the time ${String(time)} cannot be stored; pass a bigint within int64`);
    if (handles.length !== values.length) return lengthMismatch();
    const record = ++this.#recordCount;
    for (let i = 0; i < handles.length; i++) {
      const field = this.#fieldOf(handles[i]!);
      if (!field) return fail("unknown-field", "a handle did not come from this view; get it from ensureField");
      if (this.#lastRecord[field.id] === record)
        return fail("duplicate-field", `field "${field.path}" is given twice; give each field once`);
      this.#lastRecord[field.id] = record;
      this.#rowFields[i] = field;
      const value = values[i]!;
      if (value === null || (typeof value === "number" && field.type === "float64")) continue;
      const checked = checkValue(field, value);
      if (!checked.ok) return checked;
    }
    this.builder.addRow(time, this.#rowFields, values);
    return OK;
  }

  appendColumns(times: BigInt64Array, columns: readonly Column[]): Result {
    const handles = columns.map(({ field }) => field);
    const types = handles.map((handle) => this.#fieldOf(handle)?.type ?? "float64");
    if (!columns.every(({ values }, i) => values.length === times.length && isArrayOfType(types[i]!, values)))
      return lengthMismatch();
    for (const [row, time] of times.entries()) {
      const cells = columns.map(({ values, validity }, i) =>
        validity && !getBit(validity, row) ? null : types[i] === "bool" ? values[row] !== 0 : values[row]!,
      );
      // Only the handles can be at fault now, so if any row is refused, the first is.
      const appended = this.appendBoundRecord(time, handles, cells);
      if (!appended.ok) return appended;
    }
    return OK;
  }

  ensureObjectTopic(name: string, metadata?: ObjectMetadata): Result<ObjectTopicId> {
    if (!this.#objectTopics.includes(name)) {
      this.#objectTopics.push(name);
      this.#log.add({ kind: "object-topic", topic: name, metadata });
    }
    return ok((this.#objectTopics.indexOf(name) + 1) as ObjectTopicId);
  }

  pushOwned(topic: ObjectTopicId, time: Timestamp, payload: Uint8Array): Result {
    return this.#push(topic, time, payload);
  }

  pushLazy(topic: ObjectTopicId, time: Timestamp, fetch: PayloadFetcher): Result {
    return this.#push(topic, time, fetch);
  }

  pushSlice(topic: ObjectTopicId, time: Timestamp, byteOffset: number, byteLength: number): Result {
    const length = this.#log.parsing?.payload.length;
    if (length === undefined) return fail("no-message", "no message is being parsed; call pushSlice only from parse");
    const end = byteOffset + byteLength;
    if (byteOffset >= 0 && byteLength >= 0 && end <= length) return this.#push(topic, time, { byteOffset, byteLength });
    return fail(
      "out-of-range",
      `bytes ${byteOffset} to ${end} are not within the message's ${length}; pass a part of it`,
    );
  }

  #fieldOf({ topic, id }: FieldHandle): Field | undefined {
    return topic === this.#id ? this.#fields[id] : undefined;
  }

  #push(id: ObjectTopicId, time: Timestamp, payload: SlicedPayload): Result {
    const topic = this.#objectTopics[id - 1];
    if (topic === undefined)
      return fail("unknown-topic", `object topic ${id} did not come from this view; get its id from ensureObjectTopic`);
    if (!isTimestamp(time))
      return fail("bad-time", `the time ${String(time)} cannot be stored; pass a bigint within int64`);
    this.builder.addObject({ at: this.#log.at, topic, time, payload });
    return OK;
  }
}
