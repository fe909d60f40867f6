// Has the chunks that come next decompressed on other cores, while the reader decodes the present one.
import { ok, type Result, type SourceView } from "@pj/base";
import { type Codec, decompress } from "../decompress/decompress.js";
import type { ByteWindow } from "../records/byte-window.js";
import type { RecordFormat } from "../records/read-records.js";

/** What the record of a chunk says about the records in it. */
export interface ChunkHeader {
  /** Where the chunk's own record starts. */
  readonly byteOffset: number;
  /** Where in the file its stored records start, and end. */
  readonly dataStart: number;
  readonly dataEnd: number;
  /** `undefined` if they are not compressed. */
  readonly codec: Codec | undefined;
  /** The size of the records when decompressed. */
  readonly statedBytes: number;
}

/** A record format whose files hold chunks. */
export interface ChunkedFormat extends RecordFormat {
  /** The header of the chunk at `at`, if one starts there. */
  chunkAt(file: ByteWindow, at: number): ChunkHeader | undefined;
}

/** Starting threads costs about this much, so they are asked for once decompressing here has cost as much. */
const PATIENCE_MS = 40;
const MOST_CHUNKS_AHEAD = 4;
const MOST_BYTES_AHEAD = 32 << 20;

/** Decompresses the chunks of one file, which are asked for in its order. The bytes are the same whoever does the work. */
export class ChunksAhead {
  readonly #format: ChunkedFormat;
  readonly #elsewhere: SourceView["decompressElsewhere"];
  /** By where their chunks start. */
  readonly #started = new Map<number, Promise<Uint8Array | undefined>>();
  /** When the first chunk was asked for, and how much of the time since has gone into decompressing here. */
  #firstAtMs: number | undefined;
  #spentMs = 0;

  constructor(format: ChunkedFormat, view: SourceView) {
    this.#format = format;
    this.#elsewhere = view.decompressElsewhere;
  }

  /** The records of a chunk that is in the window. What has failed elsewhere is done again here, which finds the reason. */
  async recordsOf(file: ByteWindow, chunk: ChunkHeader): Promise<Result<Uint8Array>> {
    const { byteOffset, dataStart, dataEnd, codec, statedBytes } = chunk;
    if (!codec) return ok(file.bytes(dataStart, dataEnd));
    const started = this.#started.get(byteOffset);
    for (const at of this.#started.keys()) if (at <= byteOffset) this.#started.delete(at);
    if (this.#elsewhere && this.#spentMs >= PATIENCE_MS) this.#startAfter(file, dataEnd);
    const records = await started;
    if (records) return ok(records);
    const startMs = performance.now();
    this.#firstAtMs ??= startMs;
    const own = decompress(codec, file.bytes(dataStart, dataEnd), statedBytes);
    this.#spentMs += performance.now() - startMs;
    return own;
  }

  /** It looks only at what has been fetched anyway. */
  #startAfter(file: ByteWindow, start: number): void {
    const format = this.#format;
    const isMostOfTheWork = 2 * this.#spentMs > performance.now() - this.#firstAtMs!;
    let [at, chunkCount, byteCount]: [number | undefined, number, number] = [start, 0, 0];
    while (at !== undefined && at + format.headerBytes <= file.size && file.has(at, at + format.headerBytes)) {
      const chunk = format.chunkAt(file, at);
      if (chunk?.codec) {
        const { codec, dataStart, dataEnd, statedBytes } = chunk;
        const isTooFar = ++chunkCount > MOST_CHUNKS_AHEAD || (byteCount += statedBytes) > MOST_BYTES_AHEAD;
        if (isTooFar || !file.has(at, dataEnd)) return;
        const block = { codec, packed: file.bytes(dataStart, dataEnd), statedBytes };
        if (!this.#started.has(at)) this.#started.set(at, this.#elsewhere!(block, isMostOfTheWork));
      }
      at = format.endOf(file, at);
    }
  }
}
