// Encodes a segment.
import { McapRecordBuilder } from "@mcap/core";
import { type Channel, type LogMessage, viewOf } from "@pj/base";
import { type ChannelRecord, OPCODE, PREFIX_BYTES, type SchemaRecord } from "@pj/mcap/records";
import type { Crc32 } from "../ports.js";
import { type Allocate, frameChunk, MESSAGE, setLength, surveyChunk } from "./chunk.js";
import { OPTIONS_KEY, type SegmentStamp, STAMPED_KEY, stampSchema, UNORDERED_KEY } from "./definitions.js";
import { Outline } from "./outline.js";
import { isSameBytes } from "./same-bytes.js";

/** Ids have 16 bits. Schemas leave out 0, and the stamp takes one. */
const MOST_CHANNELS = 65_534;
const NO_BYTES = new Uint8Array(0);

interface KnownChannel extends ChannelRecord {
  readonly schema: SchemaRecord | undefined;
  readonly options: Channel["options"];
  /** The last chunk that it was written to. */
  chunk: number;
}

function describes({ messageEncoding, schema, metadata, options }: KnownChannel, channel: Channel): boolean {
  return (
    messageEncoding === channel.encoding &&
    metadata.has(STAMPED_KEY) === (channel.isStamped === true) &&
    metadata.has(UNORDERED_KEY) === (channel.isUnordered === true) &&
    (options === channel.options || metadata.get(OPTIONS_KEY) === JSON.stringify(channel.options)) &&
    (schema?.name ?? "") === (channel.typeName ?? "") &&
    (schema?.encoding ?? "") === (channel.schemaEncoding ?? "") &&
    isSameBytes(schema?.data ?? NO_BYTES, channel.schema ?? NO_BYTES)
  );
}

/** Turns messages into the bytes of one segment, a chunk at a time. It does no I/O. */
export class SegmentEncoder {
  readonly firstOffset: bigint;
  /** The length of the records in the open chunk. */
  openBytes = 0;
  readonly #crc32: Crc32;
  readonly #outline = new Outline();
  readonly #builder = new McapRecordBuilder();
  readonly #schemas: SchemaRecord[] = [];
  readonly #channels: KnownChannel[] = [];
  readonly #byTopic = new Map<string, KnownChannel[]>();
  /** Spares comparing a schema for each message. */
  readonly #byObject = new WeakMap<Channel, KnownChannel>();
  #records = new Uint8Array(2 ** 12);
  #view = viewOf(this.#records);
  #sequence: number;
  #chunk = 0;

  constructor(stamp: SegmentStamp, crc32: Crc32) {
    this.firstOffset = stamp.firstOffset;
    this.#crc32 = crc32;
    this.#sequence = Number(BigInt.asUintN(32, stamp.firstOffset));
    this.#addSchema(stampSchema(stamp));
  }

  /** Whether the segment has reached a size, or can take no other channel. */
  isFull(mostBytes: number): boolean {
    return this.#outline.byteLength + this.openBytes >= mostBytes || this.#channels.length === MOST_CHANNELS;
  }

  add({ channel, time, publishTime = time, payload }: LogMessage): void {
    const known = (channel.schema && this.#byObject.get(channel)) || this.#find(channel);
    // Each chunk names its own channels, so that damage to one costs no other its topics.
    if (known.chunk !== this.#chunk) {
      known.chunk = this.#chunk;
      this.#builder.writeChannel(known);
      this.#takeBuilt();
    }
    const at = this.#reserve(MESSAGE.payload + payload.length);
    const view = this.#view;
    view.setUint8(at, OPCODE.message);
    setLength(view, at + 1, MESSAGE.payload - PREFIX_BYTES + payload.length);
    view.setUint16(at + MESSAGE.channel, known.id, true);
    view.setUint32(at + MESSAGE.sequence, this.#sequence++, true);
    view.setBigUint64(at + MESSAGE.time, time, true);
    view.setBigUint64(at + MESSAGE.publishTime, publishTime, true);
    this.#records.set(payload, at + MESSAGE.payload);
  }

  /** Ends the open chunk, which must hold a message, and gives its bytes. */
  seal(allocate: Allocate): Uint8Array {
    const records = this.#records.subarray(0, this.openBytes);
    const chunk = frameChunk(records, surveyChunk(records)!, this.#crc32(records), allocate);
    this.#outline.add(chunk);
    this.openBytes = 0;
    this.#chunk++;
    return chunk.bytes;
  }

  /** The bytes that follow the last chunk. */
  trailer(): Uint8Array {
    return this.#outline.trailer(this.#schemas, this.#channels, this.#crc32);
  }

  #find(channel: Channel): KnownChannel {
    const known = this.#byTopic.get(channel.topic)?.find((each) => describes(each, channel)) ?? this.#define(channel);
    if (channel.schema) this.#byObject.set(channel, known);
    return known;
  }

  #define(channel: Channel): KnownChannel {
    const { topic, encoding, typeName = "", schemaEncoding = "", schema: data = NO_BYTES } = channel;
    const id = this.#schemas.length + 1;
    const hasSchema = typeName !== "" || schemaEncoding !== "" || data.length > 0;
    const schema = hasSchema ? { id, name: typeName, encoding: schemaEncoding, data: new Uint8Array(data) } : undefined;
    if (schema) this.#addSchema(schema);
    const schemaId = schema?.id ?? 0;
    const metadata = new Map(channel.isStamped ? [[STAMPED_KEY, "true"]] : []);
    if (channel.isUnordered) metadata.set(UNORDERED_KEY, "true");
    if (channel.options) metadata.set(OPTIONS_KEY, JSON.stringify(channel.options));
    const known = {
      id: this.#channels.length + 1,
      schemaId,
      topic,
      messageEncoding: encoding,
      metadata,
      schema,
      options: channel.options,
      chunk: -1,
    };
    this.#channels.push(known);
    this.#byTopic.set(topic, [known, ...(this.#byTopic.get(topic) ?? [])]);
    return known;
  }

  #addSchema(schema: SchemaRecord): void {
    this.#schemas.push(schema);
    this.#builder.writeSchema(schema);
    this.#takeBuilt();
  }

  #takeBuilt(): void {
    const at = this.#reserve(this.#builder.length);
    this.#records.set(this.#builder.buffer, at);
    this.#builder.reset();
  }

  #reserve(byteLength: number): number {
    const at = this.openBytes;
    this.openBytes += byteLength;
    if (this.openBytes > this.#records.length) {
      const grown = new Uint8Array(Math.max(this.openBytes, 2 * this.#records.length));
      grown.set(this.#records);
      this.#records = grown;
      this.#view = viewOf(grown);
    }
    return at;
  }
}
