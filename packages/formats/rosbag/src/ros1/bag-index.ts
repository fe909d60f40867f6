// Reads the index of a ROS 1 bag, to skip the chunks that are not needed.
import type { ByteSource, SourceView } from "@pj/base";
import { ByteWindow } from "@pj/format-kit";
import { type IndexedChunk, planChunkSkips } from "@pj/format-kit/container";
import type { Connections } from "./connections.js";
import { MOST_HEADER_BYTES, OP, RecordHeader } from "./record-header.js";

/** What the first record of a bag says about its index. */
export interface IndexPlace {
  readonly start: number;
  readonly connectionCount: number;
  readonly chunkCount: number;
}

/** What a whole index tells of the records before it. */
export interface BagIndex {
  /** The chunks that are not needed, as the end of each by its start. */
  readonly skips: Map<number, number>;
  /** Where the records of the last chunk end. */
  readonly end: number;
}

/** The record of a chunk with nothing in it. */
const EMPTY_CHUNK_BYTES = 49;

/** Reads the index at the end of a bag, and adds its connections. Gives `undefined` if it is not whole. */
export async function readIndex(
  source: ByteSource,
  { start, connectionCount, chunkCount }: IndexPlace,
  connections: Connections,
  view: SourceView,
): Promise<BagIndex | undefined> {
  if (start === 0 || start > source.size) return undefined;
  const window = ByteWindow.onFile(source, 256 << 10);
  const header = new RecordHeader();
  const chunks: Omit<IndexedChunk, "end">[] = [];
  for (let i = 0, at = start; i < connectionCount + chunkCount; i++, at = header.dataEnd) {
    await window.load(at, at + MOST_HEADER_BYTES);
    if (!header.read(window, at) || header.dataEnd > source.size) return undefined;
    if (header.op === OP.connection && (await connections.add(window, header))) continue;
    const [chunkStart, count] = [header.number("chunk_pos", 8), header.number("count", 4) ?? NaN];
    const { op, dataStart, dataEnd } = header;
    if (op !== OP.chunkInfo || chunkStart === undefined || dataEnd - dataStart !== count * 8) return undefined;
    if (chunkStart >= start || count > connectionCount) return undefined;
    const [min, max] = [header.time("start_time"), header.time("end_time")];
    const range = min === undefined || max === undefined ? undefined : { min, max };
    await window.load(dataStart, dataEnd);
    // Each entry is a connection and its count of messages.
    let counts: Map<string, number> | undefined = new Map();
    for (let entry = dataStart; counts && entry < dataEnd; entry += 8) {
      const topic = connections.feedOf(window.uint32(entry))?.topic;
      counts = topic === undefined ? undefined : counts.set(topic, (counts.get(topic) ?? 0) + window.uint32(entry + 4));
    }
    chunks.push({ start: chunkStart, range, counts });
  }

  const ends = [...chunks.slice(1).map((chunk) => chunk.start), start];
  const isTrusted = header.dataEnd === source.size && chunks.every((chunk, i) => chunk.start < ends[i]!);
  const skips = planChunkSkips(view, isTrusted ? chunks.map((chunk, i) => ({ ...chunk, end: ends[i]! })) : []);
  return { skips, end: chunks.length === 0 ? source.size : await endOfChunks(source, chunks.at(-1)!.start, start) };
}

/**
 * A writer can leave a hole of zeros before the index, where it began a chunk and then took it back. That is no damage if
 * the last chunk, and the index records after it, are whole and end where the zeros start.
 */
async function endOfChunks(source: ByteSource, lastChunkStart: number, indexStart: number): Promise<number> {
  const isZeros = async (at: number): Promise<boolean> =>
    (await source.read(at, indexStart - at)).every((byte) => byte === 0);
  if (indexStart < lastChunkStart + EMPTY_CHUNK_BYTES || !(await isZeros(indexStart - EMPTY_CHUNK_BYTES)))
    return indexStart;
  const [window, header] = [ByteWindow.onFile(source, 4 << 10), new RecordHeader()];
  let at = lastChunkStart;
  for (; at < indexStart; at = header.dataEnd) {
    await window.load(at, at + MOST_HEADER_BYTES);
    if (!header.read(window, at) || header.op !== (at === lastChunkStart ? OP.chunk : OP.indexData)) break;
  }
  return at > lastChunkStart && at < indexStart && indexStart - at <= MOST_HEADER_BYTES && (await isZeros(at))
    ? at
    : indexStart;
}
