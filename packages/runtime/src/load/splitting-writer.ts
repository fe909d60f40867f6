// Stands between a file's plugin and its dataset, and passes what it writes through the splitter.

import {
  type Column,
  type Field,
  type FieldHandle,
  isTimestamp,
  type ObjectMetadata,
  type ObjectTopicId,
  OK,
  type PayloadFetcher,
  type PrimitiveType,
  type RecordValue,
  type Result,
  type Timestamp,
  type TopicId,
  type Value,
} from "@pj/base";
import type { RowBlock } from "@pj/pipeline/internal/decode";
import type { RowRouter, WriteViews } from "@pj/plugin-host";
import { type BlockRows, inMessageOrder } from "../restarts/block-rows.js";
import { roughTime } from "../restarts/rough-time.js";
import { Splitter } from "../restarts/splitter.js";
import type { LoadedRuns } from "./loaded-runs.js";
import { writeObject, writeRows } from "./write-decoded.js";
import { ColumnRows, ObjectRows, RecordRows, type WrittenRows } from "./written-rows.js";

/** Until the source says that it expects restarts, it only passes calls on. */
export class SplittingWriter implements RowRouter {
  expectsRestarts = false;
  arrival: Timestamp | undefined = undefined;
  readonly #first: WriteViews;
  readonly #runs: LoadedRuns;
  readonly #splitter: Splitter<WrittenRows | BlockRows>;
  /** What the plugin's handles stand for, by their ids. */
  readonly #topics: ({ readonly name: string; readonly fields: Field[] } | undefined)[] = [];
  readonly #objectTopics = new Map<ObjectTopicId, string>();
  readonly #objectMetadata = new Map<string, ObjectMetadata | undefined>();
  /** The rows of the call in hand, which hears if they are refused. Of rows that have waited, a warning tells. */
  #inHand: WrittenRows | undefined;
  #outcome: Result = OK;

  constructor(first: WriteViews, runs: LoadedRuns) {
    this.#first = first;
    this.#runs = runs;
    this.#splitter = new Splitter({
      store: (rows, rowStart, rowEnd, shiftNs) => {
        const stored =
          "block" in rows
            ? this.#storeBlock(rows.slice(rowStart, rowEnd, shiftNs))
            : rows.store(rowStart, rowEnd, shiftNs);
        if (stored.ok) return;
        if (rows === this.#inHand || "block" in rows) this.#outcome = stored;
        else first.warn("dropped", `${rows.topic}: ${stored.error.message}`, Math.max(1, rowEnd - rowStart));
      },
      read: (topic) => runs.read(topic),
      startDataset: () => runs.startNext(),
      warn: (code, message) => runs.current.warnings.add(code, message),
    });
  }

  get unorderedTopics(): Set<string> {
    return this.#splitter.unorderedTopics;
  }

  warn(code: string, message: string, count?: number): void {
    this.#first.warn(code, message, count);
  }

  setMetadata(key: string, value: Value): void {
    this.#first.setMetadata(key, value);
  }

  ensureTopic(name: string): Result<TopicId> {
    const topic = this.#first.ensureTopic(name);
    if (topic.ok) this.#topics[topic.value] ??= { name, fields: [] };
    return topic;
  }

  ensureField(topic: TopicId, path: string, type: PrimitiveType, unit?: string): Result<Field> {
    const field = this.#first.ensureField(topic, path, type, unit);
    if (field.ok) this.#topics[topic]!.fields[field.value.id] = field.value;
    return field;
  }

  ensureObjectTopic(name: string, metadata?: ObjectMetadata): Result<ObjectTopicId> {
    const topic = this.#first.ensureObjectTopic(name, metadata);
    if (topic.ok) this.#objectTopics.set(topic.value, name);
    if (topic.ok && !this.#objectMetadata.has(name)) this.#objectMetadata.set(name, metadata);
    return topic;
  }

  appendRecord(topic: TopicId, time: Timestamp, paths: readonly string[], values: ArrayLike<RecordValue>): Result {
    const name = this.#topics[topic]?.name;
    if (!this.expectsRestarts || name === undefined || !isTimestamp(time))
      return this.#first.appendRecord(topic, time, paths, values);
    const store = (at: Timestamp, names: readonly string[], kept: ArrayLike<RecordValue>): Result =>
      this.#view.appendRecord(this.#topicFor(topic), at, names, kept);
    if (this.#splitter.pass(name, time, this.#arrivalNs)) return store(time, paths, values);
    return this.#add(new RecordRows(name, time, this.#arrivalNs, paths, values, store));
  }

  appendBoundRecord(
    topic: TopicId,
    time: Timestamp,
    handles: readonly FieldHandle[],
    values: ArrayLike<Value | null>,
  ): Result {
    const name = this.#topics[topic]?.name;
    const isFree =
      !this.expectsRestarts ||
      name === undefined ||
      typeof time !== "bigint" ||
      this.#splitter.pass(name, time, this.#arrivalNs);
    if (isFree && !this.#runs.hasRestarted) return this.#first.appendBoundRecord(topic, time, handles, values);
    return this.#appendKnown(topic, time, handles, values, isFree);
  }

  appendColumns(topic: TopicId, times: BigInt64Array, columns: readonly Column[]): Result {
    const fields =
      this.expectsRestarts &&
      times.length > 0 &&
      this.fieldsOf(
        topic,
        columns.map(({ field }) => field),
      );
    if (!fields || columns.some(({ values }) => values.length !== times.length))
      return this.#first.appendColumns(topic, times, columns);
    const named = columns.map((column, i) => ({ ...column, field: fields[i]!, path: fields[i]!.path }));
    const store = (some: BigInt64Array, parts: typeof named): Result =>
      this.#view.appendColumns(
        this.#topicFor(topic),
        some,
        parts.map((part) => ({ ...part, field: this.#fieldFor(part.field) })),
      );
    return this.#add(new ColumnRows(this.#topics[topic]!.name, times, this.#arrivalNs, named, store));
  }

  pushOwned(topic: ObjectTopicId, time: Timestamp, payload: Uint8Array): Result {
    const name = this.#objectTopics.get(topic);
    return this.expectsRestarts && name !== undefined
      ? this.#addObject(name, time, payload)
      : this.#first.pushOwned(topic, time, payload);
  }

  pushLazy(topic: ObjectTopicId, time: Timestamp, fetch: PayloadFetcher): Result {
    const name = this.#objectTopics.get(topic);
    return this.expectsRestarts && name !== undefined
      ? this.#addObject(name, time, fetch)
      : this.#first.pushLazy(topic, time, fetch);
  }

  /** Takes the rows and objects of a batch that workers have decoded. */
  addBlocks(blocks: readonly RowBlock[]): Result {
    this.#outcome = OK;
    this.#splitter.add(inMessageOrder(blocks, Number.NaN));
    return this.#outcome;
  }

  /** Stores what is still held back. */
  finish(): Result {
    this.#outcome = OK;
    this.#splitter.finish();
    return this.#outcome;
  }

  get #arrivalNs(): number {
    return this.arrival === undefined ? Number.NaN : roughTime(this.arrival);
  }

  get #view(): WriteViews {
    return this.#runs.hasRestarted ? this.#runs.current.view : this.#first;
  }

  #topicFor(topic: TopicId): TopicId {
    return this.#runs.hasRestarted ? this.#runs.topicFor(topic, this.#topics[topic]!.name) : topic;
  }

  #fieldFor(field: Field): Field {
    return this.#runs.hasRestarted ? this.#runs.fieldFor(field) : field;
  }

  protected nameOf(topic: TopicId): string | undefined {
    return this.#topics[topic]?.name;
  }

  /** Gives nothing for a handle that this view did not give out, which the first dataset then refuses. */
  protected fieldsOf(topic: TopicId, handles: readonly FieldHandle[]): Field[] | undefined {
    const known = this.#topics[topic]?.fields;
    const fields = handles.map((handle) => (handle.topic === topic ? known?.[handle.id] : undefined));
    return known && !fields.includes(undefined) ? (fields as Field[]) : undefined;
  }

  #appendKnown(
    topic: TopicId,
    time: Timestamp,
    handles: readonly FieldHandle[],
    values: ArrayLike<Value | null>,
    isFree: boolean,
  ): Result {
    const fields = this.fieldsOf(topic, handles);
    if (!fields) return this.#first.appendBoundRecord(topic, time, handles, values);
    const store = (at: Timestamp, _: unknown, kept: ArrayLike<Value | null>): Result =>
      this.#view.appendBoundRecord(
        this.#topicFor(topic),
        at,
        fields.map((field) => this.#fieldFor(field)),
        kept,
      );
    if (isFree) return store(time, fields, values);
    const paths = fields.map(({ path }) => path);
    return this.#add(new RecordRows(this.#topics[topic]!.name, time, this.#arrivalNs, paths, values, store));
  }

  #addObject(topic: string, time: Timestamp, payload: Uint8Array | PayloadFetcher): Result {
    // Only a stamp wraps, and a message that is kept whole has its time of arrival.
    const isStamped = time !== this.arrival;
    const store = (shiftNs: bigint): Result =>
      this.#storeObject({ topic, time: isStamped ? time + shiftNs : time, payload });
    return this.#add(new ObjectRows(topic, this.#arrivalNs, payload.length, store));
  }

  #add(rows: WrittenRows): Result {
    [this.#inHand, this.#outcome] = [rows, OK];
    this.#splitter.add([{ rows, start: 0, end: rows.times.length }]);
    this.#inHand = undefined;
    return this.#outcome;
  }

  #storeObject(object: Parameters<typeof writeObject>[1]): Result {
    this.#view.ensureObjectTopic(object.topic, this.#objectMetadata.get(object.topic));
    return writeObject(this.#view, object);
  }

  #storeBlock(block: RowBlock): Result {
    const outcomes = [...block.objects.map((object) => this.#storeObject(object)), writeRows(this.#view, block)];
    return outcomes.find(({ ok }) => !ok) ?? OK;
  }
}
