import { crc32 } from "@foxglove/crc";
import { type ByteSource, LIMITS, type ReportView } from "@pj/base";
import type { Channels } from "./channels.js";
import { FieldReader } from "./field-reader.js";
import { FOOTER_BYTES, MAGIC, OPCODE, PREFIX_BYTES } from "./opcodes.js";

/** What the end of a file tells about the rest. Reading needs none of it. */
export interface Summary {
  /** Where the summary starts, or the footer if there is none. */
  readonly start: number;
  /** The chunks that hold no wanted topic, with their message indexes: the end of each, by its start. */
  readonly skips: ReadonlyMap<number, number>;
  readonly messageCount: number | undefined;
}

interface ChunkIndex {
  readonly start: number;
  readonly end: number;
  readonly channelIds: readonly number[];
}

const TAIL_BYTES = PREFIX_BYTES + FOOTER_BYTES + MAGIC.length;

/** Whether bytes are the magic ones, or as many of them as there are. */
export function isMagic(bytes: Uint8Array): boolean {
  return MAGIC.startsWith(String.fromCharCode(...bytes));
}

/** Reads the summary, and adds its schemas and channels. Gives `undefined` if the file has no proper end. */
export async function readSummary(
  source: ByteSource,
  channels: Channels,
  report: ReportView,
): Promise<Summary | undefined> {
  const footerAt = source.size - TAIL_BYTES;
  if (footerAt < MAGIC.length) return undefined;
  const tail = await source.read(footerAt, TAIL_BYTES);
  const footer = FieldReader.parse(tail, (f) => [f.uint8(), f.size64(), f.size64(), f.size64(), f.uint32()] as const);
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
    report.warn("corrupt", `the summary of the footer at byte ${footerAt} is damaged; the file was read without it`);
    return bare;
  }

  const chunks: (ChunkIndex | undefined)[] = [];
  let messageCount: number | undefined;
  for (const [opcode, body] of records) {
    if (opcode === OPCODE.schema) channels.addSchema(body);
    else if (opcode === OPCODE.channel) channels.addChannel(body);
    else if (opcode === OPCODE.chunkIndex) chunks.push(FieldReader.parse(body, readChunkIndex));
    else if (opcode === OPCODE.statistics) messageCount = FieldReader.parse(body, (f) => f.size64());
  }
  return { start, skips: planSkips(chunks, channels, start), messageCount };
}

/** The records of a summary. Finding data among them means that the footer points to the wrong place. */
function split(bytes: Uint8Array): [opcode: number, body: Uint8Array][] | undefined {
  const records = FieldReader.parse(bytes, (fields) => {
    const found: [number, Uint8Array][] = [];
    while (!fields.isDone) found.push([fields.uint8(), fields.bytes(fields.size64())]);
    return found;
  });
  return records?.some(([opcode]) => opcode === OPCODE.message || opcode === OPCODE.chunk) ? undefined : records;
}

function readChunkIndex(fields: FieldReader): ChunkIndex {
  fields.bytes(16);
  const [start, length] = [fields.size64(), fields.size64()];
  const channelIds = fields.list((entry) => [entry.uint16(), entry.size64()]).map(([id]) => id!);
  return { start, end: start + length + fields.size64(), channelIds };
}

// A chunk may define a channel that only later chunks use, so none is skipped unless the summary defines them all.
function planSkips(chunks: (ChunkIndex | undefined)[], channels: Channels, dataEnd: number): Map<number, number> {
  const skips = new Map<number, number>();
  let previousEnd = 0;
  for (const chunk of chunks.toSorted((a, b) => (a?.start ?? 0) - (b?.start ?? 0))) {
    if (!chunk?.channelIds.every((id) => channels.isComplete(id))) return new Map();
    const { start, end, channelIds } = chunk;
    if (start < previousEnd || end <= start || end > dataEnd) return new Map();
    // A chunk with no message indexes lists no channels, and may hold any.
    if (channelIds.length > 0 && !channelIds.some((id) => channels.feedOf(id)!.isWanted)) skips.set(start, end);
    previousEnd = end;
  }
  return skips;
}
