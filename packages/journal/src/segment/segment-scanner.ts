// Walks through a segment that may be torn or damaged.
import { type ByteSource, viewOf } from "@pj/base";
import { OPCODE } from "@pj/mcap/records";
import type { Crc32 } from "../ports.js";
import { CHUNK_HEADER_BYTES, chunkHeaderAt, type ChunkSurvey, surveyChunk } from "./chunk.js";
import { PREAMBLE } from "./outline.js";

const READ_BYTES = 2 ** 21;

/** A chunk that has passed its CRC. */
export interface ValidChunk {
  readonly byteOffset: number;
  readonly records: Uint8Array;
  readonly crc: number;
  readonly survey: ChunkSurvey;
  readonly firstOffset: bigint;
  readonly endOffset: bigint;
}

/** Finds the valid chunks of a segment in turn, passing over damage. It trusts nothing that lies outside them. */
export class SegmentScanner {
  /** Where the next chunk belongs. */
  byteOffset: number = PREAMBLE.length;
  /** The offset that it should start with. */
  nextOffset: bigint;
  readonly #crc32: Crc32;
  #file: ByteSource;
  #window: Uint8Array = new Uint8Array(0);
  #windowAt = 0;
  /** The end of the last valid chunk's records. */
  #searchFrom = 0;

  constructor(file: ByteSource, firstOffset: bigint, crc32: Crc32) {
    this.#file = file;
    this.nextOffset = firstOffset;
    this.#crc32 = crc32;
  }

  /** Goes on in a newer state of the file. What was read ahead is dropped, as it may have been half written. */
  refresh(file: ByteSource): void {
    this.#file = file;
    this.#window = new Uint8Array(0);
  }

  async next(): Promise<ValidChunk | undefined> {
    const chunk = (await this.#chunkAt(this.byteOffset)) ?? (await this.#search());
    if (!chunk) return undefined;
    this.#searchFrom = chunk.byteOffset + CHUNK_HEADER_BYTES + chunk.records.length;
    this.byteOffset = this.#searchFrom + chunk.survey.indexBytes;
    this.nextOffset = chunk.endOffset;
    return chunk;
  }

  /** Whether the file ends before the next chunk does. */
  async isCutShort(): Promise<boolean> {
    const bytes = await this.bytes(this.byteOffset, CHUNK_HEADER_BYTES);
    if (bytes.length < CHUNK_HEADER_BYTES) return true;
    const header = chunkHeaderAt(viewOf(bytes), 0);
    return header !== undefined && this.byteOffset + CHUNK_HEADER_BYTES + header.recordBytes > this.#file.size;
  }

  /** Gives fewer bytes only at the end of the file. */
  async bytes(at: number, byteLength: number): Promise<Uint8Array> {
    const left = this.#file.size - at;
    if (left <= 0) return new Uint8Array(0);
    if (at < this.#windowAt || at + Math.min(left, byteLength) > this.#windowAt + this.#window.length) {
      this.#window = await this.#file.read(at, Math.min(left, Math.max(byteLength, READ_BYTES)));
      this.#windowAt = at;
    }
    return this.#window.subarray(at - this.#windowAt, at - this.#windowAt + byteLength);
  }

  async #chunkAt(byteOffset: number): Promise<ValidChunk | undefined> {
    const header = chunkHeaderAt(viewOf(await this.bytes(byteOffset, CHUNK_HEADER_BYTES)), 0);
    if (!header || byteOffset + CHUNK_HEADER_BYTES + header.recordBytes > this.#file.size) return undefined;
    const records = (await this.bytes(byteOffset, CHUNK_HEADER_BYTES + header.recordBytes)).subarray(
      CHUNK_HEADER_BYTES,
    );
    const survey = this.#crc32(records) === header.crc ? surveyChunk(records) : undefined;
    if (!survey) return undefined;
    const missing = BigInt.asIntN(32, BigInt(survey.firstSequence) - this.nextOffset);
    if (missing < 0n) return undefined;
    const firstOffset = this.nextOffset + missing;
    const endOffset = firstOffset + BigInt(survey.messageCount);
    return { byteOffset, records, crc: header.crc, survey, firstOffset, endOffset };
  }

  async #search(): Promise<ValidChunk | undefined> {
    for (let from = this.#searchFrom; ;) {
      const bytes = await this.bytes(from, READ_BYTES / 2);
      if (bytes.length < CHUNK_HEADER_BYTES) return undefined;
      const view = viewOf(bytes);
      let at = bytes.indexOf(OPCODE.chunk);
      while (at >= 0 && !chunkHeaderAt(view, at)) at = bytes.indexOf(OPCODE.chunk, at + 1);
      if (at < 0) {
        from += bytes.length - CHUNK_HEADER_BYTES + 1;
        continue;
      }
      const chunk = await this.#chunkAt(from + at);
      if (chunk) return chunk;
      // All of a bad chunk is skipped, as a payload in it may itself hold a chunk.
      from += at + CHUNK_HEADER_BYTES + chunkHeaderAt(view, at)!.recordBytes;
    }
  }
}
