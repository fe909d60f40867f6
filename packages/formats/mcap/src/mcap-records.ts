// Tells MCAP's records from damage, and sends each where it belongs.
// In Node that is zlib's, which is several times as fast.
import { crc32 } from "#crc";
import { LIMITS, type SourceView } from "@pj/base";
import type { ByteWindow } from "@pj/format-kit";
import { type ChunkedFormat, ChunkWalker } from "@pj/format-kit/container";
import type { Channels } from "./channels.js";
import { CHUNK_HEADER_BYTES, chunkAt } from "./chunk-header.js";
import { MAGIC, OPCODE, PREFIX_BYTES } from "./opcodes.js";
import { readAttachment, readHeader, readMetadata } from "./side-records.js";

/** A message starts with its channel (uint16), a sequence number (uint32), its log time and its publish time. */
const MESSAGE_HEADER_BYTES = 22;

/** The records of an MCAP file, and of its chunks. */
export class McapRecords implements ChunkedFormat {
  readonly headerBytes: number = CHUNK_HEADER_BYTES;
  readonly chunkAt: ChunkedFormat["chunkAt"] = chunkAt;
  /** How many messages were seen, wanted or not. */
  messageCount = 0;
  /** Whether the file ends inside a record. */
  isCutOff = false;
  readonly #view: SourceView;
  readonly #channels: Channels;
  readonly #chunks: ChunkWalker;
  /** Compressed data has stretches of plain records in it, which must not be taken for whole ones after damage. */
  #hasCompression = false;

  constructor(view: SourceView, channels: Channels) {
    this.#view = view;
    this.#channels = channels;
    this.#chunks = new ChunkWalker(this, view);
  }

  endOf(window: ByteWindow, at: number): number | undefined {
    const opcode = window.uint8(at);
    const isKnown = opcode <= OPCODE.dataEnd;
    const isAllowed = window.chunkOffset === undefined || (opcode >= OPCODE.schema && opcode <= OPCODE.message);
    if (opcode === 0 || (isKnown && !isAllowed)) return undefined;
    if (at + PREFIX_BYTES > window.size) return isKnown || opcode === MAGIC.charCodeAt(0) ? Infinity : undefined;
    const length = window.size64(at + 1);
    const end = at + PREFIX_BYTES + length;
    if (!isKnown) return end <= window.size ? end : undefined;
    const leastBytes = opcode === OPCODE.message ? MESSAGE_HEADER_BYTES : 4;
    return length >= leastBytes && (end <= window.size || length < 2 ** 32) ? end : undefined;
  }

  /** In a chunk, messages of unwanted topics that another message follows. A first plot meets little else. */
  passOver(window: ByteWindow, start: number): number {
    if (window.chunkOffset === undefined || !this.#channels.hasUnwanted) return start;
    let at = start;
    for (let end = endOfMessage(window, at); end > 0 && this.#channels.isUnwanted(window.uint16(at + PREFIX_BYTES));) {
      const nextEnd = endOfMessage(window, end);
      if (nextEnd === 0) break;
      this.messageCount++;
      at = end;
      end = nextEnd;
    }
    return at;
  }

  canResumeAt(window: ByteWindow, at: number): boolean {
    const opcode = window.uint8(at);
    if (opcode < OPCODE.schema || opcode > OPCODE.chunk) return false;
    const bodyAt = at + PREFIX_BYTES;
    if (bodyAt + 16 > window.size) return false;
    if (opcode === OPCODE.chunk) return this.isVerified(window, at);
    if (this.#hasCompression && window.chunkOffset === undefined) return false;
    if (opcode === OPCODE.message) return this.#channels.feedOf(window.uint16(bodyAt)) !== undefined;
    // A schema or a channel has a short name after its ids.
    const nameAt = bodyAt + (opcode === OPCODE.schema ? 2 : 4);
    return window.uint32(nameAt) > 0 && window.uint32(nameAt) < 256 && window.uint8(nameAt + 4) > 0x20;
  }

  isVerified(window: ByteWindow, at: number): boolean {
    const chunk = chunkAt(window, at);
    if (chunk?.codec) this.#hasCompression = true;
    return chunk !== undefined && chunk.dataEnd === this.endOf(window, at);
  }

  resemblesHeader(window: ByteWindow, at: number): boolean {
    if (window.uint8(at) === OPCODE.message || window.uint8(at) === OPCODE.chunk) return true;
    const length = at + PREFIX_BYTES <= window.size ? window.size64(at + 1) : 0;
    return length >= MESSAGE_HEADER_BYTES && at + length < window.size;
  }

  take(window: ByteWindow, at: number, end: number): boolean | Promise<boolean> {
    const opcode = window.uint8(at);
    const bodyAt = at + PREFIX_BYTES;
    switch (opcode) {
      case OPCODE.message:
        return this.#takeMessage(window, bodyAt, end);
      case OPCODE.chunk:
        return this.#takeChunk(window, at, end);
      case OPCODE.schema:
        return withBody(window, bodyAt, end, (body) => this.#channels.addSchema(body));
      case OPCODE.channel:
        return withBody(window, bodyAt, end, (body) => this.#channels.addChannel(body));
      case OPCODE.header:
        return withBody(window, bodyAt, end, (body) => readHeader(body, this.#view));
      case OPCODE.metadata:
        return withBody(window, bodyAt, end, (body) => readMetadata(body, this.#view));
      case OPCODE.attachment:
        return readAttachment(window, bodyAt, end, this.#view);
    }
    if (opcode > OPCODE.dataEnd) {
      this.#view.warn("unsupported", `a record with the unknown opcode 0x${opcode.toString(16)} was skipped`);
    }
    return true;
  }

  /** A chunk that is cut off cannot be tested against its CRC, but it holds the last seconds before a crash. */
  async takeCutOff(file: ByteWindow, at: number): Promise<void> {
    this.isCutOff = true;
    await file.load(at, at + CHUNK_HEADER_BYTES);
    const chunk = chunkAt(file, at);
    if (chunk && (chunk.codec || !chunk.compression)) await this.#chunks.walkCutOff(file, chunk);
  }

  #takeMessage(window: ByteWindow, bodyAt: number, end: number): boolean | Promise<boolean> {
    this.messageCount++;
    const id = window.uint16(bodyAt);
    const feed = this.#channels.feedOf(id);
    if (!feed) this.#view.warn("corrupt", `a message is left out, as its channel ${id} is not defined`);
    if (!feed?.isWanted) return true;
    // Times are unsigned, so one with its top bit set is past the year 2262.
    if (window.uint8(bodyAt + 13) >= 0x80) {
      this.#view.warn("bad-time", "a message is left out: its log time is too large to be a time");
      return true;
    }
    const time = window.int64(bodyAt + 6);
    const publishTime = window.uint8(bodyAt + 21) < 0x80 ? window.int64(bodyAt + 14) : undefined;
    return feed.pushRange(window, bodyAt + MESSAGE_HEADER_BYTES, end, time, publishTime);
  }

  async #takeChunk(file: ByteWindow, at: number, end: number): Promise<boolean> {
    const chunk = chunkAt(file, at);
    if (!chunk || chunk.dataEnd > end) return false;
    if (chunk.compression && !chunk.codec) {
      this.#view.warn("unsupported", `a chunk is left out, as its compression "${chunk.compression}" is unknown`);
      return true;
    }
    await this.#chunks.walk(file, chunk, (records) => chunk.crc === 0 || crc32(records) === chunk.crc);
    return true;
  }
}

/** Where the message at `at` ends, or 0 unless a whole one lies there. */
function endOfMessage(chunk: ByteWindow, at: number): number {
  if (at + PREFIX_BYTES > chunk.size || chunk.uint8(at) !== OPCODE.message || chunk.uint32(at + 5) !== 0) return 0;
  const length = chunk.uint32(at + 1);
  return length >= MESSAGE_HEADER_BYTES && at + PREFIX_BYTES + length <= chunk.size ? at + PREFIX_BYTES + length : 0;
}

async function withBody(
  window: ByteWindow,
  start: number,
  end: number,
  read: (body: Uint8Array) => boolean,
): Promise<boolean> {
  if (end - start > LIMITS.fileMessageBytes) return false;
  await window.load(start, end);
  return read(window.bytes(start, end));
}
