// A host that keeps what a plugin writes as plain values, for a test to compare.
import type { Column, Field, FieldHandle } from "../field.js";
import type { ObjectTopicId, TopicId } from "../ids.js";
import type { LogMessage } from "../log/log.js";
import type { ObjectMetadata, PayloadFetcher } from "../objects.js";
import type { Channel, ParserBinding, ParserView, RawMessage } from "../plugin/parser.js";
import type { SourceView } from "../plugin/source.js";
import type { RecordValue } from "../plugin/write-views.js";
import type { PrimitiveType, Value } from "../primitive.js";
import { OK, ok, type Result, unwrap } from "../result.js";
import type { Timestamp } from "../time.js";
import { type Warning, WarningLog } from "../warnings.js";
import { type RecordedRow, RecordedTopic } from "./recorded-topic.js";

/** An object as it was pushed: with its bytes, the way to fetch them, or its place in the message being parsed. */
export interface RecordedObject {
  readonly time: Timestamp;
  readonly payload?: Uint8Array;
  readonly fetch?: PayloadFetcher;
  readonly slice?: { readonly byteOffset: number; readonly byteLength: number };
}

/** A topic of objects as it was registered. */
export interface RecordedObjectTopic {
  readonly name: string;
  readonly metadata: ObjectMetadata;
  readonly objects: RecordedObject[];
}

/** What a {@link RecordingHost} tells the plugin under test. */
export interface RecordingHostOptions {
  readonly wantsTopic?: (name: string) => boolean;
  readonly signal?: AbortSignal;
}

/** A host for plugin tests. It has no engine: it keeps what a source or a parser writes, for a test to look at. */
export class RecordingHost implements SourceView {
  readonly signal: AbortSignal;
  readonly wantsTopic: (name: string) => boolean;
  readonly metadata: Map<string, Value> = new Map();
  readonly objectTopics: RecordedObjectTopic[] = [];
  /** What a source handed over for parsing. */
  readonly messages: LogMessage[] = [];
  /** The share of the work that was last reported as done, from 0 to 1. */
  doneShare = 0;
  readonly #topics: RecordedTopic[] = [];
  readonly #topicsByName = new Map<string, RecordedTopic>();
  readonly #warnings = new WarningLog();

  constructor(options: RecordingHostOptions = {}) {
    this.signal = options.signal ?? new AbortController().signal;
    this.wantsTopic = options.wantsTopic ?? (() => true);
  }

  get topicNames(): string[] {
    return [...this.#topicsByName.keys()];
  }

  get warnings(): Warning[] {
    return this.#warnings.list();
  }

  /** A topic's rows, in order of arrival. */
  rows(topic: string): RecordedRow[] {
    return this.#topicsByName.get(topic)?.rows ?? [];
  }

  /** The type of each of a topic's fields, by path. */
  types(topic: string): Record<string, PrimitiveType> {
    return Object.fromEntries((this.#topicsByName.get(topic)?.fields ?? []).map(({ path, type }) => [path, type]));
  }

  /** The unit of each of a topic's fields that has one, by path. */
  units(topic: string): Record<string, string> {
    const fields = this.#topicsByName.get(topic)?.fields ?? [];
    return Object.fromEntries(fields.flatMap(({ path, unit }) => (unit ? [[path, unit]] : [])));
  }

  /** The view that a parser of this topic would get. */
  parserView(topicName: string): ParserView {
    const topic = this.#topic(unwrap(this.ensureTopic(topicName)));
    return {
      warn: (code, message, count) => this.warn(code, message, count),
      setMetadata: (key, value) => this.setMetadata(key, value),
      ensureField: (path, type, unit) => topic.ensureField(path, type, unit),
      appendRecord: (time, paths, values) => topic.appendRecord(time, paths, values),
      appendBoundRecord: (time, fields, values) => topic.appendBoundRecord(time, fields, values),
      appendColumns: (times, columns) => topic.appendColumns(times, columns),
      ensureObjectTopic: (name, metadata) => this.ensureObjectTopic(name, metadata),
      pushOwned: (id, time, payload) => this.pushOwned(id, time, payload),
      pushLazy: (id, time, fetch) => this.pushLazy(id, time, fetch),
      pushSlice: (id, time, byteOffset, byteLength) => this.#push(id, { time, slice: { byteOffset, byteLength } }),
    };
  }

  warn(code: string, message: string, count?: number): void {
    this.#warnings.add(code, message, count);
  }

  setMetadata(key: string, value: Value): void {
    this.metadata.set(key, value);
  }

  progress(done: number, total: number): void {
    this.doneShare = done / total;
  }

  ensureTopic(name: string): Result<TopicId> {
    let topic = this.#topicsByName.get(name);
    if (!topic) {
      topic = new RecordedTopic((this.#topics.length + 1) as TopicId);
      this.#topics.push(topic);
      this.#topicsByName.set(name, topic);
    }
    return ok(topic.id);
  }

  ensureField(topic: TopicId, path: string, type: PrimitiveType, unit?: string): Result<Field> {
    return this.#topic(topic).ensureField(path, type, unit);
  }

  appendRecord(topic: TopicId, time: Timestamp, paths: readonly string[], values: ArrayLike<RecordValue>): Result {
    return this.#topic(topic).appendRecord(time, paths, values);
  }

  appendBoundRecord(
    topic: TopicId,
    time: Timestamp,
    fields: readonly FieldHandle[],
    values: ArrayLike<Value | null>,
  ): Result {
    return this.#topic(topic).appendBoundRecord(time, fields, values);
  }

  appendColumns(topic: TopicId, times: BigInt64Array, columns: readonly Column[]): Result {
    return this.#topic(topic).appendColumns(times, columns);
  }

  ensureObjectTopic(name: string, metadata: ObjectMetadata = {}): Result<ObjectTopicId> {
    const known = this.objectTopics.findIndex((topic) => topic.name === name) + 1;
    return ok((known || this.objectTopics.push({ name, metadata, objects: [] })) as ObjectTopicId);
  }

  pushOwned(topic: ObjectTopicId, time: Timestamp, payload: Uint8Array): Result {
    return this.#push(topic, { time, payload });
  }

  pushLazy(topic: ObjectTopicId, time: Timestamp, fetch: PayloadFetcher): Result {
    return this.#push(topic, { time, fetch });
  }

  ensureParserBinding(channel: Channel): Promise<Result<ParserBinding>> {
    return Promise.resolve(ok({ channel }));
  }

  pushRawMessage(binding: ParserBinding, message: RawMessage): Result {
    this.messages.push({ ...message, channel: binding.channel, payload: new Uint8Array(message.payload) });
    return OK;
  }

  #topic(id: TopicId): RecordedTopic {
    const topic = this.#topics[id - 1];
    if (!topic) throw new Error(`topic ${id} did not come from ensureTopic`);
    return topic;
  }

  #push(id: ObjectTopicId, object: RecordedObject): Result {
    const topic = this.objectTopics[id - 1];
    if (!topic) throw new Error(`object topic ${id} did not come from ensureObjectTopic`);
    topic.objects.push(object);
    return OK;
  }
}
