// Reads a chunk: a record that holds other records, perhaps compressed.
import { LIMITS, PjError, type SourceView, unwrap } from "@pj/base";
import { type Codec, decompress, decompressCutOff } from "../decompress/decompress.js";
import { ByteWindow } from "../records/byte-window.js";
import { walkRecords } from "../records/read-records.js";
import { type ChunkedFormat, type ChunkHeader, ChunksAhead } from "./chunks-ahead.js";

/** A function of its own, so that the closure, which lazy objects keep, cannot hold a chunk in memory. */
function unpacker(codec: Codec, statedBytes: number): (stored: Uint8Array) => Uint8Array {
  return (stored) => unwrap(decompress(codec, stored, statedBytes));
}

/** Reads the chunks of one file. */
export class ChunkWalker {
  readonly #format: ChunkedFormat;
  readonly #view: SourceView;
  readonly #ahead: ChunksAhead;

  constructor(format: ChunkedFormat, view: SourceView) {
    this.#format = format;
    this.#view = view;
    this.#ahead = new ChunksAhead(format, view);
  }

  /** Reads the records in a chunk. If they cannot be had or fail `passesCrc`, it warns instead. */
  async walk(file: ByteWindow, header: ChunkHeader, passesCrc?: (records: Uint8Array) => boolean): Promise<void> {
    const [{ byteOffset, dataStart, dataEnd, codec, statedBytes }, view] = [header, this.#view];
    const chunk = `the chunk at byte ${byteOffset}`;
    const overLimit = (): PjError => new PjError("limit", `${chunk} is over the limit of 1 GiB; write smaller chunks`);
    if (dataEnd - dataStart > LIMITS.blockBytes) throw overLimit();
    view.progress(byteOffset, file.size);
    await file.load(byteOffset, dataEnd);
    const records = await this.#ahead.recordsOf(file, header);
    if (!records.ok && records.error.code === "limit") throw overLimit();
    if (!records.ok || passesCrc?.(records.value) === false)
      return view.warn("corrupt", `${chunk} is left out: ${records.ok ? "it fails its CRC" : records.error.message}`);
    const unpack = codec && unpacker(codec, statedBytes);
    const range = { source: file.stored.source, byteOffset: dataStart, byteLength: dataEnd - dataStart, unpack };
    const cutAt = await walkRecords(ByteWindow.onChunk(range, records.value, byteOffset), this.#format, view);
    if (cutAt !== undefined) view.warn("corrupt", `${chunk} is damaged; its last record runs past its end`);
  }

  /** Reads the whole records in what is left of a chunk in which the file ends. */
  async walkCutOff(file: ByteWindow, { byteOffset, dataStart, codec }: ChunkHeader): Promise<void> {
    const dataEnd = Math.min(file.size, dataStart + LIMITS.blockBytes);
    await file.load(dataStart, dataEnd);
    const stored = file.bytes(dataStart, dataEnd);
    const unpack = codec && decompressCutOff.bind(undefined, codec);
    const range = { source: file.stored.source, byteOffset: dataStart, byteLength: stored.length, unpack };
    await walkRecords(ByteWindow.onChunk(range, unpack?.(stored) ?? stored, byteOffset), this.#format, this.#view);
  }
}
