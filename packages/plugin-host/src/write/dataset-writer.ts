/** What a plugin writes a dataset through. */
import {
  type Column,
  type DatasetWriteView,
  fail,
  type Failure,
  type Field,
  type FieldHandle,
  type ObjectMetadata,
  type ObjectTopicId,
  type ObjectWriteView,
  type PayloadFetcher,
  type PrimitiveType,
  type RecordValue,
  type Result,
  type Timestamp,
  type TopicId,
  type Value,
  type WarningLog,
} from "@pj/base";
import { NamedRecords } from "./named-records.js";
import type { WriteTarget } from "./write-target.js";

/** Where a dataset's warnings and metadata gather. */
export interface Report {
  readonly warnings: WarningLog;
  readonly metadata: Map<string, Value>;
}

function notEnsured(kind: string, id: number, call: string): Failure {
  return fail("unknown-topic", `${kind} ${id} did not come from this view; get its id from ${call}`);
}

/** The write views of one dataset. It accepts only the topics that it gave out, so a plugin cannot reach another's. */
export class DatasetWriter implements DatasetWriteView, ObjectWriteView {
  readonly #target: WriteTarget;
  readonly #report: Report;
  /** By topic id. An array, as this is looked up for every row. */
  readonly #records: (NamedRecords | undefined)[] = [];
  readonly #objectTopics = new Set<ObjectTopicId>();

  constructor(target: WriteTarget, report: Report) {
    this.#target = target;
    this.#report = report;
  }

  warn(code: string, message: string, count?: number): void {
    this.#report.warnings.add(code, message, count);
  }

  setMetadata(key: string, value: Value): void {
    this.#report.metadata.set(key, value);
  }

  ensureTopic(name: string): Result<TopicId> {
    const topic = this.#target.ensureTopic(name);
    if (topic.ok) this.#records[topic.value] ??= new NamedRecords(this.#target, topic.value);
    return topic;
  }

  ensureField(topic: TopicId, path: string, type: PrimitiveType, unit?: string): Result<Field> {
    return this.#records[topic]
      ? this.#target.ensureField(topic, path, type, unit)
      : notEnsured("topic", topic, "ensureTopic");
  }

  appendRecord(topic: TopicId, time: Timestamp, paths: readonly string[], values: ArrayLike<RecordValue>): Result {
    return this.#records[topic]?.append(time, paths, values) ?? notEnsured("topic", topic, "ensureTopic");
  }

  appendBoundRecord(
    topic: TopicId,
    time: Timestamp,
    fields: readonly FieldHandle[],
    values: ArrayLike<Value | null>,
  ): Result {
    if (!this.#records[topic]) return notEnsured("topic", topic, "ensureTopic");
    return this.#target.current.writer.appendRow(topic, time, fields, values);
  }

  appendColumns(topic: TopicId, times: BigInt64Array, columns: readonly Column[]): Result {
    if (!this.#records[topic]) return notEnsured("topic", topic, "ensureTopic");
    return this.#target.current.writer.appendColumns(topic, times, columns);
  }

  ensureObjectTopic(name: string, metadata?: ObjectMetadata): Result<ObjectTopicId> {
    const topic = this.#target.ensureObjectTopic(name, metadata);
    if (topic.ok) this.#objectTopics.add(topic.value);
    return topic;
  }

  pushOwned(topic: ObjectTopicId, time: Timestamp, payload: Uint8Array): Result {
    if (!this.#objectTopics.has(topic)) return notEnsured("object topic", topic, "ensureObjectTopic");
    return this.#target.current.objects.pushOwned(topic, time, payload);
  }

  pushLazy(topic: ObjectTopicId, time: Timestamp, fetch: PayloadFetcher): Result {
    if (!this.#objectTopics.has(topic)) return notEnsured("object topic", topic, "ensureObjectTopic");
    return this.#target.current.objects.pushLazy(topic, time, fetch);
  }
}
