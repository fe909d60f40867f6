import type { ByteSource } from "@pj/base";
import { ByteWindow } from "@pj/format-kit/internal/container";
import type { Connections } from "./connections.js";
import { MOST_HEADER_BYTES, OP, RecordHeader } from "./record-header.js";

/** What the first record of a bag says about its index. */
export interface IndexPlace {
  readonly start: number;
  readonly connectionCount: number;
  readonly chunkCount: number;
}

/**
 * Reads the index at the end of a bag, and adds its connections. Gives the chunks that hold no wanted topic, as the end
 * of each by its start, or `undefined` if the index is not whole.
 */
export async function readIndex(
  source: ByteSource,
  { start, connectionCount, chunkCount }: IndexPlace,
  connections: Connections,
): Promise<Map<number, number> | undefined> {
  if (start === 0 || start > source.size) return undefined;
  const window = ByteWindow.onFile(source, 256 << 10);
  const header = new RecordHeader();
  const chunks: { start: number; isWanted: boolean }[] = [];
  for (let i = 0, at = start; i < connectionCount + chunkCount; i++, at = header.dataEnd) {
    await window.load(at, at + MOST_HEADER_BYTES);
    if (!header.read(window, at) || header.dataEnd > source.size) return undefined;
    if (header.op === OP.connection && (await connections.add(window, header))) continue;
    const [chunkStart, count] = [header.number("chunk_pos", 8), header.number("count", 4) ?? NaN];
    const { op, dataStart, dataEnd } = header;
    if (op !== OP.chunkInfo || chunkStart === undefined || dataEnd - dataStart !== count * 8) return undefined;
    if (chunkStart >= start || count > connectionCount) return undefined;
    await window.load(dataStart, dataEnd);
    // Each entry is a connection and its count of messages.
    const feeds = Array.from({ length: count }, (_, entry) => connections.feedOf(window.uint32(dataStart + entry * 8)));
    chunks.push({ start: chunkStart, isWanted: feeds.some((feed) => feed?.isWanted ?? true) });
  }

  const ends = [...chunks.slice(1).map((chunk) => chunk.start), start];
  const isTrusted = header.dataEnd === source.size && chunks.every((chunk, i) => chunk.start < ends[i]!);
  return new Map(chunks.flatMap((chunk, i) => (isTrusted && !chunk.isWanted ? [[chunk.start, ends[i]!]] : [])));
}
