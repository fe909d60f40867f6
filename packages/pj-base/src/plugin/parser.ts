// The contract of a parser, which turns the messages of one channel into rows.
import type { Column, Field, FieldHandle } from "../field.js";
import type { ObjectTopicId } from "../ids.js";
import type { ObjectMetadata, PayloadFetcher } from "../objects.js";
import type { PrimitiveType, Value } from "../primitive.js";
import type { Result } from "../result.js";
import type { Timestamp } from "../time.js";
import type { LoadOptions } from "./load-options.js";
import type { RecordValue, ReportView } from "./write-views.js";

/** A topic of encoded messages, and what a parser needs in order to read them. Encodings go by their MCAP names. */
export interface Channel {
  readonly topic: string;
  /** Such as `json`, `cdr`, `ros1` or `protobuf`. */
  readonly encoding: string;
  /** Such as `sensor_msgs/msg/Imu`. */
  readonly typeName?: string | undefined;
  /** Such as `ros2msg`, `ros2idl` or `protobuf`. */
  readonly schemaEncoding?: string | undefined;
  readonly schema?: Uint8Array | undefined;
  /** What the file says about the topic, such as its QoS profiles. An export of its messages keeps it. */
  readonly metadata?: ReadonlyMap<string, string> | undefined;
  /** Set by a live source whose messages have their server's stamp as their time. They then read as a file's do. */
  readonly isStamped?: boolean | undefined;
  /** Set by a live source whose messages come in no order of time, so that a step back is never a restart of a clock. */
  readonly isUnordered?: boolean | undefined;
  /** How its messages were to be read when they were recorded. An option that the user gives now wins. */
  readonly options?: LoadOptions | undefined;
}

/** One encoded message. It and its payload are borrowed: valid only during the call that is handed them. */
export interface RawMessage {
  /** When it was logged or, live, when it arrived. */
  readonly time: Timestamp;
  readonly publishTime?: Timestamp | undefined;
  readonly payload: Uint8Array;
  /** Fetches the payload again, which lets large parts of it stay out of memory. */
  readonly refetch?: PayloadFetcher | undefined;
}

/** What a parser writes through: a `DatasetWriteView` bound to its channel's topic, and that dataset's objects. */
export interface ParserView extends ReportView {
  /** Finds a field, or adds it. It keeps the first unit that it is given. */
  ensureField(path: string, type: PrimitiveType, unit?: string): Result<Field>;
  /** Appends a row by field path, and creates the fields that are new. */
  appendRecord(time: Timestamp, paths: readonly string[], values: ArrayLike<RecordValue>): Result;
  /** Appends a row by handle, which is faster. */
  appendBoundRecord(time: Timestamp, fields: readonly FieldHandle[], values: ArrayLike<Value | null>): Result;
  /** Appends a row for each of `times`, which is fastest. */
  appendColumns(times: BigInt64Array, columns: readonly Column[]): Result;
  /** Finds an object topic of the dataset, or adds it. It keeps its first metadata. */
  ensureObjectTopic(name: string, metadata?: ObjectMetadata): Result<ObjectTopicId>;
  /** Hands the bytes over, so they must not be the message's own, which are borrowed. For those there is `pushSlice`. */
  pushOwned(topic: ObjectTopicId, time: Timestamp, payload: Uint8Array): Result;
  /** Stores only the way to fetch the bytes. */
  pushLazy(topic: ObjectTopicId, time: Timestamp, fetch: PayloadFetcher): Result;
  /** Stores a part of the message that is being parsed: lazily if its source can fetch it again, else as a copy. */
  pushSlice(topic: ObjectTopicId, time: Timestamp, byteOffset: number, byteLength: number): Result;
}

/** How a parser should read. */
export interface ParserOptions extends LoadOptions {
  /** Whether a message's time is only its time of arrival, so that a stamp inside it is to be preferred. */
  readonly live?: boolean | undefined;
}

/** Turns the messages of one channel into rows. */
export interface MessageParser {
  /**
   * The host counts a failure as `bad-message` and goes on. The code `limit` is different: it ends the load of a file,
   * and live it counts as `dropped`.
   */
  parse(message: RawMessage): Result;
  /**
   * Lets a parser see messages ahead of `parse`, as to judge their stamps, and must write nothing. It gives how many
   * milliseconds the host may keep them back in wait for another; 0 to parse them now; or `undefined` to be shown no more.
   */
  readonly preview?: ((message: RawMessage) => number | undefined) | undefined;
}

/** A channel that the host has bound to a parser. */
export interface ParserBinding {
  readonly channel: Channel;
}

/** Lets a source hand over encoded messages, and leave the choice of a parser to the host. */
export interface IngestView {
  /**
   * A channel that no parser can read is still bound: its messages are kept as objects, with `unsupported`. A recording
   * of a live stream sets `live`, so that it gives the rows that the stream gave.
   */
  ensureParserBinding(channel: Channel, how?: Pick<ParserOptions, "live">): Promise<Result<ParserBinding>>;
  /** A message that cannot be parsed is counted, and is no failure. A failure means that the source should stop. */
  pushRawMessage(binding: ParserBinding, message: RawMessage): Result;
}
