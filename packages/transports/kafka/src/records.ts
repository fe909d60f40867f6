// Reads the answer to a fetch, in versions 4 to 11, and its record batches, as Kafka's protocol guide lays them out.
import { PjError } from "@pj/base";
import { ByteCursor } from "@pj/format-kit";
import { decompressBatch } from "./codecs.js";

/** A record that holds a value. */
export interface KafkaRecord {
  readonly offset: number;
  /** -1 if it has none. */
  readonly stampMs: number;
  readonly value: Uint8Array;
}

/** A partition's part of the answer. */
export interface Fetched {
  readonly topic: string;
  readonly partition: number;
  readonly errorCode: number;
  readonly highWatermark: bigint;
  /** The producer and the first offset of each aborted transaction. */
  readonly aborted: readonly (readonly [producer: bigint, firstOffset: bigint])[];
  readonly batches: Uint8Array;
}

/** The bits of a batch's attributes. */
const CODEC = 7;
const LOG_APPEND_TIME = 8;
const TRANSACTIONAL = 16;
const CONTROL = 32;

function bigEndian(bytes: Uint8Array): ByteCursor {
  // Views of a plain array are made several times as fast as those of a Buffer.
  const input = new ByteCursor(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length));
  input.littleEndian = false;
  return input;
}

function zigzag(input: ByteCursor): number {
  const value = input.varint();
  return value % 2 === 0 ? value / 2 : -(value + 1) / 2;
}

/** `errorCode` is that of the whole answer. */
export function readAnswer(
  bytes: Uint8Array,
  version: number,
): { errorCode: number; throttleMs: number; parts: Fetched[] } {
  const input = bigEndian(bytes);
  const list = <T>(read: () => T): T[] => {
    const items: T[] = [];
    for (let count = input.int32(); count > 0; count--) items.push(read());
    return items;
  };
  const readPart = (topic: string): Fetched => {
    const [partition, errorCode, highWatermark] = [input.int32(), input.int16(), input.int64()];
    // The last stable offset, and the start of the log.
    input.skip(version >= 5 ? 16 : 8);
    const aborted = list(() => [input.int64(), input.int64()] as const);
    // The preferred replica.
    if (version >= 11) input.skip(4);
    return { topic, partition, errorCode, highWatermark, aborted, batches: input.take(Math.max(0, input.int32())) };
  };
  const throttleMs = input.int32();
  const errorCode = version >= 7 ? input.int16() : 0;
  // The id of the session.
  if (version >= 7) input.skip(4);
  const parts = list(() => {
    const topic = input.text(input.int16());
    return list(() => readPart(topic));
  });
  return { errorCode, throttleMs, parts: parts.flat() };
}

/**
 * The records from `position` on that hold a value and are in no aborted transaction, and the offset after the last whole
 * batch, which compaction may have emptied. Throws a `PjError` for a batch that cannot be read.
 */
export function readRecords(
  { batches, aborted }: Pick<Fetched, "batches" | "aborted">,
  position: bigint,
): { records: KafkaRecord[]; end: bigint } {
  const records: KafkaRecord[] = [];
  const ahead = aborted.toSorted(([, a], [, b]) => Number(b - a));
  const aborting = new Set<bigint>();
  const input = bigEndian(batches);
  let end = position;
  // A broker cuts its answer off at the size that was asked for, within a batch.
  while (input.left >= 12 && input.left >= 12 + input.view.getInt32(input.offset + 8)) {
    const baseOffset = input.int64();
    const batch = bigEndian(input.take(input.int32()));
    // The leader's epoch comes before the format's version, and a checksum after it.
    if (batch.take(9)[4] !== 2) throw new PjError("unsupported", "its format is from before Kafka 0.11");
    const [attributes, lastOffset] = [batch.int16(), baseOffset + BigInt(batch.int32())];
    const [baseMs, newestMs, producer] = [Number(batch.int64()), Number(batch.int64()), batch.int64()];
    // The producer's epoch and sequence.
    batch.skip(6);
    const count = batch.int32();
    while (ahead.length > 0 && ahead.at(-1)![1] <= lastOffset) aborting.add(ahead.pop()![0]);
    if (attributes & CONTROL) aborting.delete(producer);
    if (lastOffset >= end) end = lastOffset + 1n;
    if (attributes & CONTROL || (attributes & TRANSACTIONAL && aborting.has(producer)) || count === 0) continue;
    const body = bigEndian(decompressBatch(attributes & CODEC, batch.take(batch.left)));
    const [base, first] = [Number(baseOffset), Number(position)];
    for (let i = 0; i < count; i++) {
      const length = zigzag(body);
      const recordEnd = body.skip(1) + length;
      const deltaMs = zigzag(body);
      const offset = base + zigzag(body);
      body.skip(Math.max(0, zigzag(body)));
      const value = body.take(Math.max(0, zigzag(body)));
      body.skip(recordEnd - body.offset);
      const stampMs = attributes & LOG_APPEND_TIME ? newestMs : baseMs + deltaMs;
      if (offset >= first && value.length > 0) records.push({ offset, stampMs, value });
    }
  }
  return { records, end };
}
