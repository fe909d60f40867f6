// What a parser writes to while it decodes a batch.
import {
  fail,
  type Field,
  isTimestamp,
  type ObjectMetadata,
  type ObjectTopicId,
  OK,
  ok,
  type ParserView,
  type PayloadFetcher,
  type PrimitiveType,
  type Result,
  type Timestamp,
  type TopicId,
  type Value,
} from "@pj/base";
import { badTime, CheckedTopic, checkSlice, sliceOf } from "@pj/base/internal/host-rules";
import { BlockBuilder } from "./block-builder.js";
import type { SlicedPayload } from "./decoded.js";
import type { NoteLog } from "./note-log.js";

/** A parser's view that needs no engine: it checks what is written as a host would, and builds blocks. */
export class TopicView extends CheckedTopic implements ParserView {
  readonly builder: BlockBuilder;
  readonly #name: string;
  readonly #log: NoteLog;
  readonly #objectTopics: string[] = [];
  /** By id, each field as the host has last been told of it. */
  readonly #noted: Field[] = [];

  constructor(name: string, id: TopicId, log: NoteLog) {
    super(id);
    this.builder = new BlockBuilder(name);
    this.#name = name;
    this.#log = log;
  }

  warn(code: string, message: string, count?: number): void {
    this.#log.warn(code, message, count);
  }

  setMetadata(key: string, value: Value): void {
    this.#log.add({ kind: "metadata", key, value });
  }

  override ensureField(path: string, type: PrimitiveType, unit?: string): Result<Field> {
    const field = super.ensureField(path, type, unit);
    if (field.ok && this.#noted[field.value.id] !== field.value) {
      this.#noted[field.value.id] = field.value;
      this.#log.add({ kind: "field", topic: this.#name, path, type, ...(unit && { unit }) });
    }
    return field;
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
    const checked = checkSlice(this.#log.parsing, byteOffset, byteLength);
    if (!checked.ok) return checked;
    const { parsing, wasHeld } = this.#log;
    return this.#push(topic, time, wasHeld ? sliceOf(parsing!, byteOffset, byteLength) : { byteOffset, byteLength });
  }

  protected addRow(time: Timestamp, fields: readonly Field[], values: ArrayLike<Value | null>): void {
    this.builder.addRow(time, fields, values);
  }

  #push(id: ObjectTopicId, time: Timestamp, payload: SlicedPayload): Result {
    const topic = this.#objectTopics[id - 1];
    if (topic === undefined)
      return fail("unknown-topic", `object topic ${id} did not come from this view; get its id from ensureObjectTopic`);
    if (!isTimestamp(time)) return badTime(time);
    this.builder.addObject({ at: this.#log.at, topic, time, payload });
    return OK;
  }
}
