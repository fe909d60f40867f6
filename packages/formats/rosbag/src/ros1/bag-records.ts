// Tells the records of a ROS 1 bag from damage, and sends each where it belongs.
import type { SourceView } from "@pj/base";
import type { ByteWindow } from "@pj/format-kit";
import { type ChunkedFormat, type ChunkHeader, ChunkWalker } from "@pj/format-kit/container";
import type { Connections } from "./connections.js";
import { MOST_HEADER_BYTES, OP, RecordHeader } from "./record-header.js";

/** The fields of a message: `op`, `conn` and `time`. */
const MESSAGE_FIELDS_BYTES = 38;
/** A message's time and its offset in its chunk. */
const INDEX_ENTRY_BYTES = 12;

/** The records of a ROS 1 bag, and of its chunks. */
export class BagRecords implements ChunkedFormat {
  readonly headerBytes: number = MOST_HEADER_BYTES;
  /** Whether the file ends inside a record. */
  isCutOff = false;
  readonly #view: SourceView;
  readonly #connections: Connections;
  readonly #chunks: ChunkWalker;
  readonly #header = new RecordHeader();
  /** Once set, reading resumes only at a chunk or its index: a message may be a literal in compressed data. */
  #hasCompression = false;

  constructor(view: SourceView, connections: Connections) {
    this.#view = view;
    this.#connections = connections;
    this.#chunks = new ChunkWalker(this, view);
  }

  endOf(window: ByteWindow, at: number): number | undefined {
    const header = this.#header;
    if (!header.read(window, at)) {
      const headerBytes = at + 4 > window.size ? 4 : 8 + window.uint32(at);
      return headerBytes <= MOST_HEADER_BYTES && at + headerBytes > window.size ? Infinity : undefined;
    }
    if (window.chunkOffset !== undefined && header.op !== OP.message && header.op !== OP.connection) return undefined;
    return header.op === OP.chunk && this.#isOpenChunk(window, at) ? Infinity : header.dataEnd;
  }

  canResumeAt(window: ByteWindow, at: number): boolean {
    if (!this.#header.read(window, at)) return false;
    const isContent = this.#header.op === OP.message || this.#header.op === OP.connection;
    return !isContent || !this.#hasCompression || window.chunkOffset !== undefined;
  }

  isVerified(window: ByteWindow, at: number): boolean {
    if (window.chunkOffset !== undefined) return false;
    const header = this.#header;
    if (header.read(window, at) && header.op === OP.indexData)
      return header.dataEnd - header.dataStart === INDEX_ENTRY_BYTES * (header.number("count", 4) ?? NaN);
    const chunk = this.chunkAt(window, at);
    return chunk !== undefined && chunk.statedBytes === chunk.dataEnd - chunk.dataStart && !chunk.codec;
  }

  resemblesHeader(window: ByteWindow, at: number): boolean {
    const fieldsEnd = at + 4 + MESSAGE_FIELDS_BYTES;
    if (fieldsEnd > window.size) return false;
    return window.uint32(at) === MESSAGE_FIELDS_BYTES || this.#header.point(window, at + 4, fieldsEnd);
  }

  take(window: ByteWindow, at: number): boolean | Promise<boolean> {
    const header = this.#header;
    header.read(window, at);
    if (header.op === OP.message) return this.#takeMessage(window);
    if (header.op === OP.connection) return this.#connections.add(window, header);
    if (header.op === OP.chunk) return this.#takeChunk(window, at);
    // An index is not needed, but a chunk or a message whose `op` is damaged must not pass for one.
    return header.find("ver") >= 0;
  }

  chunkAt(window: ByteWindow, at: number): ChunkHeader | undefined {
    const header = this.#header;
    if (!header.read(window, at) || header.op !== OP.chunk) return undefined;
    const [compression, statedBytes] = [header.text("compression"), header.number("size", 4)];
    const codec = compression === "bz2" || compression === "lz4" ? compression : undefined;
    if (statedBytes === undefined || (!codec && compression !== "none")) return undefined;
    if (codec) this.#hasCompression = true;
    return { byteOffset: at, dataStart: header.dataStart, dataEnd: header.dataEnd, codec, statedBytes };
  }

  /** Reads what is left of the record in which the file ends, if it is a chunk. */
  async takeCutOff(file: ByteWindow, at: number): Promise<void> {
    this.isCutOff = true;
    await file.load(at, at + MOST_HEADER_BYTES);
    const chunk = this.chunkAt(file, at);
    if (chunk) await this.#chunks.walkCutOff(file, chunk);
  }

  #takeMessage(window: ByteWindow): boolean | Promise<boolean> {
    const header = this.#header;
    const id = header.number("conn", 4);
    const timeAt = header.find("time", 8);
    if (id === undefined || timeAt < 0) return false;
    const feed = this.#connections.feedOf(id);
    if (!feed) this.#view.warn("corrupt", `a message is left out, as its connection ${id} is not defined`);
    if (!feed?.isWanted) return true;
    const time = BigInt(window.uint32(timeAt)) * 1_000_000_000n + BigInt(window.uint32(timeAt + 4));
    return feed.pushRange(window, header.dataStart, header.dataEnd, time);
  }

  #takeChunk(file: ByteWindow, at: number): boolean | Promise<boolean> {
    const chunk = this.chunkAt(file, at);
    if (chunk) return this.#chunks.walk(file, chunk).then(() => true);
    const compression = this.#header.text("compression");
    if (compression === undefined || this.#header.find("size", 4) < 0) return false;
    this.#view.warn("unsupported", `a chunk is left out, as its compression "${compression}" is unknown`);
    return true;
  }

  // A recorder fills in a chunk's sizes when it closes it. Where it died first, they are 0 and the data follows.
  #isOpenChunk(file: ByteWindow, at: number): boolean {
    const chunk = this.chunkAt(file, at);
    if (!chunk?.codec || chunk.dataEnd > chunk.dataStart || chunk.dataStart + 4 > file.size) return false;
    return file.has(at, chunk.dataStart + 4) && file.uint32(chunk.dataStart) > MOST_HEADER_BYTES;
  }
}
