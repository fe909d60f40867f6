// Writes and checks the MCAP chunk records that a segment is made of.
import { viewOf } from "@pj/base";
import { OPCODE, PREFIX_BYTES } from "@pj/mcap/records";

/** Where the fields of an uncompressed chunk record lie. */
const CHUNK = { startTime: 9, endTime: 17, plainBytes: 25, crc: 33, compression: 37, recordBytes: 41 } as const;

/** The bytes of a chunk record before its records. */
export const CHUNK_HEADER_BYTES = 49;

/** Where the fields of a message record lie. Its sequence number is the low 32 bits of its offset. */
export const MESSAGE = { channel: 9, sequence: 11, time: 15, publishTime: 23, payload: 31 } as const;

const MESSAGE_INDEX_OPCODE = 0x07;
const INDEX_HEADER_BYTES = PREFIX_BYTES + 6;
const INDEX_ENTRY_BYTES = 16;

/** What a chunk's records hold. */
export interface ChunkSurvey {
  /** The schema and channel records. */
  readonly definitions: readonly Uint8Array[];
  /** Where each channel's messages start. */
  readonly messages: ReadonlyMap<number, readonly number[]>;
  readonly messageCount: number;
  readonly firstSequence: number;
  /** The length of the message indexes that follow the chunk. */
  readonly indexBytes: number;
}

/** A chunk record and its message indexes. */
export interface FramedChunk {
  readonly bytes: Uint8Array;
  readonly recordBytes: number;
  readonly startTime: bigint;
  readonly endTime: bigint;
  readonly channels: readonly { readonly id: number; readonly indexAt: number; readonly count: number }[];
}

/** Gives memory, which need not be zeroed. */
export type Allocate = (byteLength: number) => Uint8Array;

/** Writes a 64-bit length that is known to fit 32 bits. */
export function setLength(view: DataView, at: number, length: number): void {
  view.setUint32(at, length, true);
  view.setUint32(at + 4, 0, true);
}

/** Reads the header of a chunk. Its length is in it three times, so other bytes hardly ever pass for one. */
export function chunkHeaderAt(view: DataView, at: number): { recordBytes: number; crc: number } | undefined {
  if (at + CHUNK_HEADER_BYTES > view.byteLength || view.getUint8(at) !== OPCODE.chunk) return undefined;
  const recordBytes = view.getUint32(at + CHUNK.recordBytes, true);
  const holds = (field: number, length: number): boolean => view.getBigUint64(at + field, true) === BigInt(length);
  const isSound =
    holds(1, recordBytes + CHUNK_HEADER_BYTES - PREFIX_BYTES) &&
    holds(CHUNK.plainBytes, recordBytes) &&
    holds(CHUNK.recordBytes, recordBytes) &&
    view.getUint32(at + CHUNK.compression, true) === 0;
  return isSound ? { recordBytes, crc: view.getUint32(at + CHUNK.crc, true) } : undefined;
}

/** Gives `undefined` unless the records are whole, and some are messages. */
export function surveyChunk(records: Uint8Array): ChunkSurvey | undefined {
  const view = viewOf(records);
  const definitions: Uint8Array[] = [];
  const messages = new Map<number, number[]>();
  let [messageCount, firstSequence] = [0, 0];
  for (let at = 0, end; at < records.length; at = end) {
    if (at + PREFIX_BYTES > records.length) return undefined;
    end = at + PREFIX_BYTES + view.getUint32(at + 1, true);
    if (end > records.length) return undefined;
    if (records[at] !== OPCODE.message) {
      definitions.push(records.subarray(at, end));
      continue;
    }
    if (end < at + MESSAGE.payload) return undefined;
    if (messageCount++ === 0) firstSequence = view.getUint32(at + MESSAGE.sequence, true);
    const channel = view.getUint16(at + MESSAGE.channel, true);
    const starts = messages.get(channel);
    if (starts) starts.push(at);
    else messages.set(channel, [at]);
  }
  const indexBytes = messages.size * INDEX_HEADER_BYTES + messageCount * INDEX_ENTRY_BYTES;
  return messageCount === 0 ? undefined : { definitions, messages, messageCount, firstSequence, indexBytes };
}

/** Compares two stored times by their halves, which spares making a bigint of each. */
function isBefore(view: DataView, a: number, b: number): boolean {
  const high = view.getUint32(a + 4, true) - view.getUint32(b + 4, true);
  return high < 0 || (high === 0 && view.getUint32(a, true) < view.getUint32(b, true));
}

/** Puts a header before records and indexes after them. Both follow from the records, so recovery can rebuild them. */
export function frameChunk(
  records: Uint8Array,
  survey: ChunkSurvey,
  crc: number,
  allocate: Allocate = (byteLength) => new Uint8Array(byteLength),
): FramedChunk {
  const bytes = allocate(CHUNK_HEADER_BYTES + records.length + survey.indexBytes);
  const [view, source] = [viewOf(bytes), viewOf(records)];
  bytes.set(records, CHUNK_HEADER_BYTES);

  const channels: { id: number; indexAt: number; count: number }[] = [];
  let [earliest, latest] = [-1, -1];
  let at = CHUNK_HEADER_BYTES + records.length;
  for (const [id, starts] of survey.messages) {
    channels.push({ id, indexAt: at, count: starts.length });
    view.setUint8(at, MESSAGE_INDEX_OPCODE);
    setLength(view, at + 1, INDEX_HEADER_BYTES - PREFIX_BYTES + starts.length * INDEX_ENTRY_BYTES);
    view.setUint16(at + PREFIX_BYTES, id, true);
    view.setUint32(at + PREFIX_BYTES + 2, starts.length * INDEX_ENTRY_BYTES, true);
    at += INDEX_HEADER_BYTES;
    for (const start of starts) {
      const timeAt = start + MESSAGE.time;
      if (earliest < 0 || isBefore(source, timeAt, earliest)) earliest = timeAt;
      if (latest < 0 || isBefore(source, latest, timeAt)) latest = timeAt;
      view.setUint32(at, source.getUint32(timeAt, true), true);
      view.setUint32(at + 4, source.getUint32(timeAt + 4, true), true);
      setLength(view, at + 8, start);
      at += INDEX_ENTRY_BYTES;
    }
  }

  const [startTime, endTime] = [source.getBigUint64(earliest, true), source.getBigUint64(latest, true)];
  view.setUint8(0, OPCODE.chunk);
  setLength(view, 1, records.length + CHUNK_HEADER_BYTES - PREFIX_BYTES);
  view.setBigUint64(CHUNK.startTime, startTime, true);
  view.setBigUint64(CHUNK.endTime, endTime, true);
  setLength(view, CHUNK.plainBytes, records.length);
  view.setUint32(CHUNK.crc, crc, true);
  view.setUint32(CHUNK.compression, 0, true);
  setLength(view, CHUNK.recordBytes, records.length);
  return { bytes, recordBytes: records.length, startTime, endTime, channels };
}
