// What decoding gives, as plain data that can cross from a worker.
import type {
  Channel,
  ColumnValues,
  FieldSpec,
  ObjectMetadata,
  PayloadFetcher,
  Problem,
  RawMessage,
  Timestamp,
  Value,
} from "@pj/base";

/** A message and its channel. Equal channels must be the same object, as each object gets a parser of its own. */
export interface ChannelMessage {
  readonly channel: Channel;
  readonly message: RawMessage;
}

/** A part of a message's payload. */
export interface Slice {
  readonly byteOffset: number;
  readonly byteLength: number;
}

/** A payload for the object store. */
export interface DecodedObject<Payload = Uint8Array | PayloadFetcher> {
  /** The index of its message in the batch. */
  readonly at: number;
  /** The first row of its block that its message gave, or would have. */
  readonly row: number;
  readonly topic: string;
  readonly time: Timestamp;
  readonly payload: Payload;
}

/** Consecutive rows of one topic, as columns, and the objects that came with them. */
export interface RowBlock<Payload = Uint8Array | PayloadFetcher> {
  readonly topic: string;
  readonly times: BigInt64Array;
  /** For each row, a number that rises in the order of parsing, across topics. Its whole part is an index in the batch. */
  readonly orders: Float64Array;
  /** For each row, its message's own time. */
  readonly arrivals: BigInt64Array;
  readonly columns: readonly (FieldSpec & ColumnValues)[];
  readonly objects: readonly DecodedObject<Payload>[];
}

/** Something other than data that a parser did. */
export type Note =
  | { readonly kind: "topic"; readonly topic: string; readonly isUnordered?: boolean | undefined }
  | ({ readonly kind: "field"; readonly topic: string } & FieldSpec)
  | { readonly kind: "object-topic"; readonly topic: string; readonly metadata: ObjectMetadata | undefined }
  | { readonly kind: "metadata"; readonly key: string; readonly value: Value }
  | ({ readonly kind: "warning"; count: number } & Problem)
  | ({ readonly kind: "failure" } & Problem);

/** What a batch of messages decodes to. It is plain data, so it can cross from a worker. */
export interface Decoded<Payload = Uint8Array | PayloadFetcher> {
  /** In the order of their messages, whose index in the batch is `at`. To be applied before the blocks. */
  readonly notes: readonly (Note & { readonly at: number })[];
  /** Those of one topic are in order. */
  readonly blocks: readonly RowBlock<Payload>[];
  /** Whether a parser's preview keeps messages back. */
  readonly isHolding?: boolean | undefined;
}

/** As it leaves a worker, which refers to parts of messages and does not send them back. */
export type SlicedPayload = Uint8Array | PayloadFetcher | Slice;
