// Reads the index at the end of a file, to skip the chunks that are not needed.
import { crc32 } from "#crc";
import { type ByteSource, LIMITS, type Range, type SourceView, type Timestamp } from "@pj/base";
import type { ByteCursor } from "@pj/format-kit";
import { type IndexedChunk, planChunkSkips } from "@pj/format-kit/container";
import type { Channels } from "./channels.js";
import { parseFields, readList } from "./fields.js";
import { FOOTER_BYTES, MAGIC, OPCODE, PREFIX_BYTES } from "./opcodes.js";

/** What the end of a file tells about the rest. Reading needs none of it. */
export interface Summary {
  /** Where the summary starts, or the footer if there is none. */
  readonly start: number;
  /** The chunks that are not needed, with their message indexes: the end of each, by its start. */
  readonly skips: ReadonlyMap<number, number>;
  readonly messageCount: number | undefined;
}

interface ChunkIndex {
  readonly start: number;
  readonly end: number;
  readonly range: Range<Timestamp>;
  /** Each channel that it holds, and how many messages. */
  readonly counts: readonly (readonly [channelId: number, count: number])[];
}

/** A message index has a channel (uint16), the length of its entries (uint32), and then a time and an offset for each. */
const MESSAGE_INDEX_BYTES = PREFIX_BYTES + 6;
const ENTRY_BYTES = 16;

const TAIL_BYTES = PREFIX_BYTES + FOOTER_BYTES + MAGIC.length;

/** Whether bytes are the magic ones, or as many of them as there are. */
export function isMagic(bytes: Uint8Array): boolean {
  return MAGIC.startsWith(String.fromCharCode(...bytes));
}

/** Reads the summary, and adds its schemas and channels. Gives `undefined` if the file has no proper end. */
export async function readSummary(
  source: ByteSource,
  channels: Channels,
  view: SourceView,
): Promise<Summary | undefined> {
  const footerAt = source.size - TAIL_BYTES;
  if (footerAt < MAGIC.length) return undefined;
  const tail = await source.read(footerAt, TAIL_BYTES);
  const footer = parseFields(tail, (f) => [f.uint8(), f.size64(), f.size64(), f.size64(), f.uint32()] as const);
  if (footer?.[0] !== OPCODE.footer || !isMagic(tail.subarray(-MAGIC.length))) return undefined;
  const [, , start, , crc] = footer;
  const bare = { start: footerAt, skips: new Map<number, number>(), messageCount: undefined };
  if (start === 0) return bare;

  // The CRC covers the footer too, up to the CRC itself.
  const length = source.size - MAGIC.length - 4 - start;
  const isInFile = start >= MAGIC.length && start <= footerAt;
  if (isInFile && length > LIMITS.fileMessageBytes) return bare;
  const bytes = isInFile ? await source.read(start, length) : undefined;
  const records = bytes && (crc === 0 || crc32(bytes) === crc) ? split(bytes.subarray(0, footerAt - start)) : undefined;
  if (!records) {
    view.warn("corrupt", `the summary of the footer at byte ${footerAt} is damaged; the file was read without it`);
    return bare;
  }

  const chunks: (ChunkIndex | undefined)[] = [];
  let messageCount: number | undefined;
  for (const [opcode, body] of records) {
    if (opcode === OPCODE.schema) channels.addSchema(body);
    else if (opcode === OPCODE.channel) channels.addChannel(body);
    else if (opcode === OPCODE.chunkIndex) chunks.push(parseFields(body, readChunkIndex));
    else if (opcode === OPCODE.statistics) messageCount = parseFields(body, (f) => f.size64());
  }
  return { start, skips: planSkips(chunks, channels, start, view), messageCount };
}

/** The records of a summary. Finding data among them means that the footer points to the wrong place. */
function split(bytes: Uint8Array): [opcode: number, body: Uint8Array][] | undefined {
  const records = parseFields(bytes, (fields) => {
    const found: [number, Uint8Array][] = [];
    while (fields.left > 0) found.push([fields.uint8(), fields.take(fields.size64())]);
    return found;
  });
  return records?.some(([opcode]) => opcode === OPCODE.message || opcode === OPCODE.chunk) ? undefined : records;
}

/** The message indexes lie one after the other behind their chunk, so their offsets tell how many messages each lists. */
function readChunkIndex(fields: ByteCursor): ChunkIndex {
  const range = { min: fields.int64(), max: fields.int64() };
  const [start, length] = [fields.size64(), fields.size64()];
  const offsets = readList(fields, (entry) => ({ id: entry.uint16(), at: entry.size64() })).sort((a, b) => a.at - b.at);
  const end = start + length + fields.size64();
  const counts = offsets.map(
    ({ id, at }, i) => [id, ((offsets[i + 1]?.at ?? end) - at - MESSAGE_INDEX_BYTES) / ENTRY_BYTES] as const,
  );
  return { start, end, range, counts };
}

// A chunk may define a channel that only later chunks use, so none is skipped unless the summary defines them all.
function planSkips(
  chunks: (ChunkIndex | undefined)[],
  channels: Channels,
  dataEnd: number,
  view: SourceView,
): Map<number, number> {
  const indexed: IndexedChunk[] = [];
  for (const chunk of chunks.toSorted((a, b) => (a?.start ?? 0) - (b?.start ?? 0))) {
    if (!chunk?.counts.every(([id]) => channels.isComplete(id))) return new Map();
    const { start, end } = chunk;
    if (start < (indexed.at(-1)?.end ?? 0) || end <= start || end > dataEnd) return new Map();
    const counts = new Map<string, number>();
    for (const [id, count] of chunk.counts) {
      const { topic } = channels.feedOf(id)!;
      // Some writers give every channel an index, also one with no message in the chunk.
      if (count !== 0) counts.set(topic, (counts.get(topic) ?? 0) + count);
    }
    // A chunk with no message indexes lists no channels, and may hold any.
    indexed.push({ ...chunk, counts: counts.size > 0 ? counts : undefined });
  }
  return planChunkSkips(view, indexed);
}
