// The calls with which a plugin writes rows, objects, warnings and metadata.
import type { Column, Field, FieldHandle } from "../field.js";
import type { ObjectTopicId, TopicId } from "../ids.js";
import type { ObjectMetadata, PayloadFetcher } from "../objects.js";
import type { PrimitiveType, Value } from "../primitive.js";
import type { Result } from "../result.js";
import type { Timestamp } from "../time.js";

/** A value that names the type for its field. With `null` it creates the field and stores nothing. */
export interface TypedValue {
  readonly type: PrimitiveType;
  readonly value: Value | null;
}

/** A value written by name. A new field gets the type that `typeOfValue` gives; a bare `null` creates no field. */
export type RecordValue = Value | TypedValue | null;

/** Tells the user about a dataset. */
export interface ReportView {
  /** Counts something that was skipped, clamped, dropped or guessed. Equal messages add up. */
  warn(code: string, message: string, count?: number): void;
  /** Notes a fact about the whole recording. A later value replaces that key's earlier one. */
  setMetadata(key: string, value: Value): void;
}

/**
 * Writes rows to the topics of one dataset. The `ensure…` calls are idempotent. A record is two parallel arrays, so a
 * plugin can reuse both and allocate nothing per row; the host keeps no array that it is handed. A field left out is
 * null, and a refused record or batch changes nothing.
 */
export interface DatasetWriteView extends ReportView {
  /** Finds a topic by its name, or adds it. */
  ensureTopic(name: string): Result<TopicId>;
  /** A field keeps the first unit that it is given, which may come after its first rows. An empty one is none. */
  ensureField(topic: TopicId, path: string, type: PrimitiveType, unit?: string): Result<Field>;
  /** Appends a row by field path, and creates the fields that are new. It is fastest with one frozen array of paths. */
  appendRecord(topic: TopicId, time: Timestamp, paths: readonly string[], values: ArrayLike<RecordValue>): Result;
  /** Appends a row by handle, which is faster. */
  appendBoundRecord(
    topic: TopicId,
    time: Timestamp,
    fields: readonly FieldHandle[],
    values: ArrayLike<Value | null>,
  ): Result;
  /** Appends a row for each of `times`, which is fastest. Every column has exactly that many values. */
  appendColumns(topic: TopicId, times: BigInt64Array, columns: readonly Column[]): Result;
}

/** Writes timestamped payloads, such as images, to one dataset. */
export interface ObjectWriteView {
  /** Registers a topic, or finds the one with this name, which keeps its first metadata. */
  ensureObjectTopic(name: string, metadata?: ObjectMetadata): Result<ObjectTopicId>;
  /** Hands the bytes over to the host; the plugin must not change them afterwards. */
  pushOwned(topic: ObjectTopicId, time: Timestamp, payload: Uint8Array): Result;
  /** Stores only the way to fetch the bytes. */
  pushLazy(topic: ObjectTopicId, time: Timestamp, fetch: PayloadFetcher): Result;
}
